#include <nanoflann.hpp>

#include "core/networks/knn/neighbour_search.h"

namespace plab {
namespace {

/// Standardised samples, under the names that nanoflann calls.
// NOLINTBEGIN(readability-identifier-naming)
struct SampleCloud {
    std::size_t kdtree_get_point_count() const { return points.cols(); }
    double kdtree_get_pt(std::size_t sample, std::size_t input) const {
        if (whileBuilding != nullptr && ++reads % 65'536 == 0) {
            (*whileBuilding)(0.5);
        }
        return points(static_cast<Index>(input), static_cast<Index>(sample));
    }
    template <class Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }

    Matrix points;
    const ProgressCallback* whileBuilding;  ///< The library has no other way to be stopped
    mutable std::size_t reads = 0;
};

struct SquaredDistance {
    using ElementType = double;
    using DistanceType = double;

    explicit SquaredDistance(const SampleCloud& cloud) : points(cloud.points) {}
    double evalMetric(const double* point, std::size_t sample, std::size_t inputs) const {
        const double* own = points.data() + sample * inputs;
        double sum = 0;
        for (std::size_t d = 0; d < inputs; ++d) {
            sum += accum_dist(point[d], own[d], d);
        }
        return sum;
    }
    double accum_dist(double one, double other, std::size_t /*input*/) const {
        return (one - other) * (one - other);
    }

    const Matrix& points;
};
// NOLINTEND(readability-identifier-naming)

/// Gathers the k nearest samples within a reach, and any that tie with the farthest of them. The library's
/// own set keeps them sorted, which is slow for a large k, and breaks ties by the order of the samples.
class Neighbours {
public:
    using DistanceType = double;
    struct Found {
        double squaredDistance;
        std::uint32_t sample;
    };

    Neighbours(std::size_t k, double tie) : k_(k), tie_(tie) {}

    void restart(double reach) {
        found_.clear();
        reach_ = reach;
        pruneAt_ = 2 * k_;
    }
    bool addPoint(double squaredDistance, std::uint32_t sample) {
        found_.push_back({squaredDistance, sample});
        if (found_.size() >= pruneAt_) {
            prune();
        }
        return true;
    }
    double worstDist() const { return reach_; }
    bool full() const { return found_.size() >= k_; }
    std::size_t size() const { return found_.size(); }
    void sort() const {}
    const std::vector<Found>& found() const { return found_; }

    /// Leaves the k-th nearest in its place. It must be `full`.
    void prune() {
        const auto last = found_.begin() + static_cast<std::ptrdiff_t>(k_) - 1;
        std::ranges::nth_element(found_, last, {}, &Found::squaredDistance);
        reach_ = last->squaredDistance * (1 + tie_) + std::numeric_limits<double>::min();
        found_.erase(std::remove_if(last + 1, found_.end(),
                                    [this](const Found& each) { return each.squaredDistance >= reach_; }),
                     found_.end());
        pruneAt_ = found_.size() * 3 / 2 + 1;
    }

private:
    std::size_t k_;
    double tie_;
    std::size_t pruneAt_ = 0;
    double reach_ = 0;
    std::vector<Found> found_;
};

/// Along Morton's curve through the first inputs, so that points which follow each other are mostly near.
std::vector<Index> nearOrder(const Matrix& standard) {
    const Index inputs = std::min<Index>(standard.rows(), 6);
    const Index bits = std::min<Index>(10, 30 / inputs);
    std::vector<std::uint64_t> keys(standard.cols());
    for (Index n = 0; n < standard.cols(); ++n) {
        keys[n] = n;
        for (Index d = 0; d < inputs; ++d) {
            const auto cell = static_cast<std::uint64_t>(
                std::fmin(std::fmax(standard(d, n) / 8 + 0.5, 0.0), 0.999) * static_cast<double>(1 << bits));
            for (Index bit = 0; bit < bits; ++bit) {
                keys[n] |= (cell >> bit & 1U) << (32 + bit * inputs + d);
            }
        }
    }
    CancelScope::stopIfCancelled();
    std::ranges::sort(keys);
    std::vector<Index> order(keys.size());
    std::ranges::transform(keys, order.begin(),
                           [](std::uint64_t key) { return static_cast<std::uint32_t>(key); });
    return order;
}

/// Samples and points are both taken in an order that keeps neighbours together in memory. Each search first
/// tries a little more than the reach that the one before it needed.
class TreeSearch final : public NeighbourSearch {
public:
    TreeSearch(TrainingSetPtr set, Index count, const ProgressCallback& onProgress)
        : NeighbourSearch(std::move(set), count),
          order_(nearOrder(data->standardInputs)),
          cloud_{data->standardInputs(Eigen::indexing::all, order_), &onProgress},
          tree_(static_cast<int>(data->inputCount()), cloud_, nanoflann::KDTreeSingleIndexAdaptorParams(32)) {
        cloud_.whileBuilding = nullptr;
    }

    Matrix meanTargets(const Matrix& points) const override {
        constexpr double anywhere = std::numeric_limits<double>::max();
        const double margin =
            std::pow(1.5 + 4 / std::sqrt(static_cast<double>(k)), 2 / static_cast<double>(points.rows()));
        Matrix outputs(data->outputCount(), points.cols());
        Neighbours neighbours(k, tie);
        const auto findsAll = [&](Index n, double reach) {
            neighbours.restart(reach);
            tree_.findNeighbors(neighbours, points.col(n).data(), {});
            if (neighbours.full()) {
                neighbours.prune();
            }
            return neighbours.full() && neighbours.worstDist() <= reach;
        };
        double guess = 0;
        for (int done = 0; const Index n : nearOrder(points)) {
            if (done++ % 4 == 0) {
                CancelScope::stopIfCancelled();
            }
            const bool isFound = findsAll(n, guess) || findsAll(n, anywhere);
            guess = isFound ? std::min(anywhere, margin * neighbours.worstDist()) : 0;
            outputs.col(n) = isFound ? meanOver(neighbours.found()) : meanOfAll();
        }
        return outputs;
    }

private:
    Vector meanOver(const std::vector<Neighbours::Found>& found) const {
        const double nearer = found[k - 1].squaredDistance * (1 - tie);
        Vector sure = noVotes();
        Vector tied = sure;
        Index sureCount = 0;
        for (const auto& [squaredDistance, sample] : found) {
            addVote(squaredDistance < nearer ? sure : tied, order_[sample]);
            sureCount += squaredDistance < nearer ? 1 : 0;
        }
        return meanOf(sure, sureCount, tied, std::ssize(found) - sureCount);
    }

    std::vector<Index> order_;
    SampleCloud cloud_;
    nanoflann::KDTreeSingleIndexAdaptor<SquaredDistance, SampleCloud> tree_;
};

}  // namespace

std::unique_ptr<NeighbourSearch> searchInTree(TrainingSetPtr data, Index k,
                                              const ProgressCallback& onProgress) {
    return std::make_unique<TreeSearch>(std::move(data), k, onProgress);
}

}  // namespace plab
