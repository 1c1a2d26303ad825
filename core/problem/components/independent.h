#pragma once

#include "core/base/shared.h"
#include "core/problem/components/shape_parts.h"
#include "core/problem/variates.h"

namespace plab {

struct Component;

/// The product of its factors, which take the inputs in turn. In a document each has one input.
class Independent {
public:
    Independent();
    explicit Independent(std::vector<Component> factors);

    static constexpr ShapeName name{"independent", "Independent", 0};
    /// Its numbers are those of its factors.
    ShapeFields fields() const { return {}; }
    const std::vector<Component>& factors() const { return *factors_; }

    Index inputCount() const { return inputs_; }
    /// A single factor is given as itself.
    Component marginal(Index first, Index count) const;
    Independent placed(Placement where, Index input) const;
    Array logDensities(const Matrix& points) const;
    void sample(SampleSlots slots) const;

    bool operator==(const Independent& other) const;

private:
    Shared<std::vector<Component>> factors_;
    Index inputs_ = 0;
};

}  // namespace plab
