#include "core/problem/components/independent.h"

#include "core/problem/component.h"

namespace plab {

Independent::Independent() : Independent(std::vector<Component>(1)) {}

Independent::Independent(std::vector<Component> factors) : factors_(std::move(factors)) {
    for (const Component& factor : *factors_) {
        inputs_ += plab::inputCount(factor.shape);
    }
}

bool Independent::operator==(const Independent& other) const {
    return factors_ == other.factors_;
}

Component Independent::marginal(Index first, Index count) const {
    if (count == 1 && inputs_ == std::ssize(factors())) {
        return factors()[first];
    }
    std::vector<Component> kept;
    for (Index start = 0; const Component& factor : factors()) {
        const Index end = start + plab::inputCount(factor.shape);
        const Index from = std::max(first, start);
        if (const Index to = std::min(first + count, end); from < to) {
            kept.push_back({plab::marginal(factor.shape, from - start, to - from)});
        }
        start = end;
    }
    return kept.size() == 1 ? kept.front() : Component{Independent(std::move(kept))};
}

Independent Independent::placed(Placement where, Index input) const {
    std::vector<Component> moved = factors();
    moved.at(input).shape = plab::placed(moved.at(input).shape, where);
    return Independent(std::move(moved));
}

Array Independent::logDensities(const Matrix& points) const {
    Array logs = Array::Zero(points.cols());
    for (Index first = 0; const Component& factor : factors()) {
        const Index count = plab::inputCount(factor.shape);
        logs += plab::logDensities(factor.shape, points.middleRows(first, count));
        first += count;
    }
    return logs;
}

void Independent::sample(SampleSlots slots) const {
    for (const Component& factor : factors()) {
        plab::sample(factor.shape, slots);
        slots.firstInput += plab::inputCount(factor.shape);
    }
}

}  // namespace plab
