#include "core/networks/script/kept_answers.h"

#include "core/networks/given/point_lookup.h"

namespace plab {
namespace {

std::size_t hashOfInputs(const Matrix& inputs) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(inputs.data()), inputs.size() * sizeof(double)});
}

}  // namespace

void KeptAnswers::keep(const Matrix& inputs, const Matrix& outputs) {
    constexpr Index largestInputs = 500'000;
    constexpr Index mostNumbers = 8'000'000;  // 64 MB
    constexpr std::size_t mostEntries = 4000;
    Entry entry{hashOfInputs(inputs), inputs.size() <= largestInputs ? inputs : Matrix(), outputs};
    const std::scoped_lock lock(mutex_);
    size_ += entry.inputs.size() + entry.outputs.size();
    entries_.push_front(std::move(entry));
    while (entries_.size() > mostEntries || (entries_.size() > 1 && size_ > mostNumbers)) {
        size_ -= entries_.back().inputs.size() + entries_.back().outputs.size();
        entries_.pop_back();
    }
}

std::optional<Matrix> KeptAnswers::recall(const Matrix& inputs) const {
    std::unique_lock lock(mutex_);
    if (entries_.empty()) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(entries_, hashOfInputs(inputs), &Entry::hash);
    return found != entries_.end() && found->outputs.cols() == inputs.cols() ? std::optional(found->outputs)
                                                                             : std::nullopt;
}

std::optional<Matrix> KeptAnswers::atNearest(const Vector& point) const {
    std::optional<Matrix> found;
    double least = std::numeric_limits<double>::infinity();
    for (const Entry& entry : entries_) {
        Index nearest = 0;
        if (entry.inputs.size() > 0) {
            if (const double distance =
                    (entry.inputs.colwise() - point).colwise().squaredNorm().minCoeff(&nearest);
                distance < least) {
                least = distance;
                found = entry.outputs.col(nearest);
            }
        }
    }
    return found;
}

std::optional<Matrix> KeptAnswers::guess(const Matrix& inputs) {
    const std::scoped_lock lock(mutex_);
    if (entries_.empty()) {
        return std::nullopt;
    }
    if (inputs.cols() == 1) {
        return atNearest(inputs.col(0));
    }
    if (inputs.rows() > 2) {
        // No point is near among many inputs. As many points as before are the same plot's, which a drag has
        // moved a little.
        const auto alike = std::ranges::find(entries_, inputs.cols(),
                                             [](const Entry& entry) { return entry.outputs.cols(); });
        if (alike != entries_.end()) {
            return alike->outputs;
        }
        constexpr Index fewPoints = 100;
        if (inputs.cols() > fewPoints || entries_.front().inputs.size() == 0) {
            return std::nullopt;
        }
        // These narrow a boundary down, which any one answer leaves where it was.
        return entries_.front().outputs.col(0).replicate(1, inputs.cols());
    }
    const Entry& largest =
        *std::ranges::max_element(entries_, {}, [](const Entry& entry) { return entry.inputs.cols(); });
    if (largest.inputs.cols() > nearestCount_) {
        nearestCount_ = largest.inputs.cols();
        nearest_ = nearestAmong(largest.inputs, largest.outputs);
    }
    return nearest_ ? std::optional(nearest_(inputs)) : std::nullopt;
}

}  // namespace plab
