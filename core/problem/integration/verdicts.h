#pragma once

#include <functional>
#include <vector>

#include "core/base/interval.h"
#include "core/base/matrix.h"

// What a classifier decides, and where.
namespace plab {

struct Verdict {
    int decided = -1;  ///< The class, or −1 where the posterior is undefined
    bool rejected = false;

    bool operator==(const Verdict&) const = default;
};

/// It decides at D × N inputs.
using Decider = std::function<std::vector<Verdict>(const Matrix& inputs)>;

/// Joint probabilities, true class × decided class.
struct Confusion {
    explicit Confusion(Index classes = 0) : accepted(Matrix::Zero(classes, classes)), rejected(accepted) {}

    /// `masses` has each true class's.
    template <class Masses>
    void add(const Verdict& verdict, const Masses& masses) {
        if (verdict.decided >= 0) {
            (verdict.rejected ? rejected : accepted).col(verdict.decided) += masses;
        }
    }
    Matrix all() const { return accepted + rejected; }

    Matrix accepted;
    Matrix rejected;
};

struct Region {
    Interval range;
    Verdict verdict;
};

/// The stretches of one verdict between the ends of `grid`, an increasing list of inputs whose verdicts are
/// given. Each boundary is narrowed to a ten-millionth of the grid's step.
std::vector<Region> regionsOf(const Decider& decide, const std::vector<double>& grid,
                              const std::vector<Verdict>& verdicts);

/// Neighbouring rejected regions become one, whichever class each would have been.
std::vector<Region> withRejectionsJoined(const std::vector<Region>& regions);

}  // namespace plab
