#include <algorithm>
#include <bit>
#include <boost/sort/spreadsort/integer_sort.hpp>

#include "core/networks/knn/neighbour_search.h"

namespace plab {
namespace {

/// A whole number that rises with x. Boost's `float_sort` needs none, but overflows where both signs occur.
std::uint64_t orderedBits(double x) {
    constexpr std::uint64_t zero = std::uint64_t{1} << 63U;
    const auto size = std::bit_cast<std::uint64_t>(std::abs(x));
    return x < 0 ? zero - size : zero + size;
}

/// Sorted along the input, a point's neighbours are one stretch of samples, whose votes are the difference of
/// two running sums.
class LineSearch final : public NeighbourSearch {
public:
    LineSearch(TrainingSetPtr set, Index count, const ProgressCallback& onProgress)
        : NeighbourSearch(std::move(set), count), sorted_(data->size()) {
        for (Index n = 0; n < data->size(); ++n) {
            sorted_[n] = {data->standardInputs(n), n};
        }
        onProgress(0.2);
        boost::sort::spreadsort::integer_sort(
            sorted_.begin(), sorted_.end(),
            [](const Placed& sample, unsigned bits) { return orderedBits(sample.first) >> bits; },
            std::less());
        onProgress(0.8);
        Vector votes = noVotes();
        running_.resize(votes.size(), data->size() / stride + 1);
        for (Index n = 0; n <= data->size(); ++n) {
            if (n % stride == 0) {
                running_.col(n / stride) = votes;
            }
            if (n < data->size()) {
                addVote(votes, sorted_[n].second);
            }
        }
    }

    Matrix meanTargets(const Matrix& points) const override {
        Matrix outputs(data->outputCount(), points.cols());
        for (Index n = 0; n < points.cols(); ++n) {
            if (n % 1024 == 0) {
                CancelScope::stopIfCancelled();
            }
            outputs.col(n) = std::isfinite(points(n) * points(n)) ? meanAt(points(n)) : meanOfAll();
        }
        return outputs;
    }

private:
    using Placed = std::pair<double, Index>;
    static constexpr Index stride = 32;  ///< Between the running sums that are kept

    Vector votesBefore(Index end) const {
        Vector votes = running_.col(end / stride);
        for (Index n = end - end % stride; n < end; ++n) {
            addVote(votes, sorted_[n].second);
        }
        return votes;
    }

    Vector meanAt(double x) const {
        const auto squareTo = [x](const Placed& sample) { return (sample.first - x) * (sample.first - x); };
        const auto firstThatIsNot = [this](auto end, const auto& holds) {
            return std::partition_point(sorted_.begin(), end, holds) - sorted_.begin();
        };
        const auto within = [&](double square) {
            return std::pair(firstThatIsNot(sorted_.end(),
                                            [&](const Placed& sample) {
                                                return sample.first < x && squareTo(sample) >= square;
                                            }),
                             firstThatIsNot(sorted_.end(), [&](const Placed& sample) {
                                 return sample.first < x || squareTo(sample) < square;
                             }));
        };
        const Index first = firstThatIsNot(sorted_.end() - k, [&](const Placed& sample) {
            return x - sample.first > sorted_[&sample - sorted_.data() + k].first - x;
        });
        const double last = std::max(squareTo(sorted_[first]), squareTo(sorted_[first + k - 1]));
        const auto [sureFrom, sureTo] = within(last * (1 - tie));
        const auto [from, to] = within(last * (1 + tie) + std::numeric_limits<double>::min());
        const Vector sure = votesBefore(sureTo) - votesBefore(sureFrom);
        return meanOf(sure, sureTo - sureFrom, votesBefore(to) - votesBefore(from) - sure,
                      to - from - (sureTo - sureFrom));
    }

    std::vector<Placed> sorted_;
    Matrix running_;
};

}  // namespace

std::unique_ptr<NeighbourSearch> searchAlongLine(TrainingSetPtr data, Index k,
                                                 const ProgressCallback& onProgress) {
    return std::make_unique<LineSearch>(std::move(data), k, onProgress);
}

}  // namespace plab
