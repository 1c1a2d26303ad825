#pragma once

#include "core/base/interval.h"
#include "core/base/matrix.h"
#include "core/networks/parameters.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace plab {

// What a network is made of, for the plots that look inside it.

/// The responses of its inner nodes.
struct Anatomy {
    std::string caption;
    Matrix responses;          ///< Nodes × N
    std::vector<int> layers;   ///< Each node's layer, from 0
    std::vector<int> outputs;  ///< The one output that each node serves; empty if all serve all
    Interval range{0, 1};      ///< Of the responses worth showing
};

/// An input, a node of the anatomy, or an output.
struct Unit {
    enum class Kind : std::uint8_t { Input, Node, Output };

    Kind kind = Kind::Node;
    int index = 0;

    static Unit input(Index index) { return {Kind::Input, static_cast<int>(index)}; }
    static Unit node(Index index) { return {Kind::Node, static_cast<int>(index)}; }
    static Unit output(Index index) { return {Kind::Output, static_cast<int>(index)}; }

    bool operator<(const Unit& other) const {
        return kind != other.kind ? kind < other.kind : index < other.index;
    }
    bool operator==(const Unit&) const = default;
};

struct Link {
    Unit from;
    Unit to;
    std::optional<double> weight;  ///< Empty where a value is passed on as it is
};

/// Links each of the first `sources` units of one kind to each of the first `targets` of another.
inline void linkAll(std::vector<Link>& links, Unit (*from)(Index), Index sources, Unit (*to)(Index),
                    Index targets) {
    for (Index i = 0; i < sources * targets; ++i) {
        links.push_back({from(i / targets), to(i % targets)});
    }
}

/// How one output is built from terms, at N inputs.
struct OutputTerms {
    /// What the sum of the terms estimates, if it is not the output itself.
    enum class Sum : std::uint8_t { Output, LogOdds, Density };
    struct Caption {
        std::string title;
        std::string detail;  ///< Goes on from the title, and is left out of a narrow plot
    };

    Caption termsCaption;
    Matrix terms;                 ///< Terms × N; none for a classifier that has no such parts
    std::vector<Unit> sources;    ///< Of each term
    std::vector<double> weights;  ///< The same; empty if the terms are not weighted

    Sum kind = Sum::Output;
    Caption sumCaption;
    Array sum;  ///< Unless it is the output
    Caption outputCaption;
};

/// A model may show its insides by implementing this too. Whatever it leaves out is shown as empty.
class Inspectable {
public:
    virtual ~Inspectable() = default;

    virtual Anatomy anatomy(const Matrix& inputs) const {
        return {.caption = "it has no nodes to show", .responses = Matrix(0, inputs.cols())};
    }
    /// Without links from the inputs, a diagram joins each input to all that has no other source.
    virtual std::vector<Link> links() const { return {}; }
    virtual OutputTerms outputTerms(const Matrix& /*inputs*/, int /*output*/) const {
        return {.outputCaption = {"The output"}};
    }
    virtual Parameters parameters() const { return {}; }
};

}  // namespace plab
