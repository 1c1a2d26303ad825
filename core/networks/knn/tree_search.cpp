#include <array>
#include <numeric>
#include <span>

#include "core/base/spare_threads.h"
#include "core/networks/knn/neighbour_search.h"

namespace plab {
namespace {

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

/// A k-d tree whose leaves hold their samples input by input, so that a vector instruction measures several
/// at once. The libraries' trees measure one at a time, which takes several times as long.
class TreeSearch final : public NeighbourSearch {
public:
    TreeSearch(TrainingSetPtr set, Index count, const ProgressCallback& onProgress)
        : NeighbourSearch(std::move(set), count), leafSize_(k > 200 ? 128 : 32), order_(data->size()) {
        const Index leaves = (data->size() + leafSize_ - 1) / leafSize_;
        leaves_.setConstant(leafSize_, leaves * data->inputCount(), std::numeric_limits<double>::infinity());
        lows_.resize(data->inputCount(), 2 * leaves - 1);
        highs_.resizeLike(lows_);
        std::iota(order_.begin(), order_.end(), 0);
        build({0, 0, leaves}, onProgress);
    }

    Matrix meanTargets(const Matrix& points) const override {
        constexpr Index pointsAtOnce = 256;
        const std::vector<Index> order = nearOrder(points);
        Matrix outputs(data->outputCount(), points.cols());
        forEachBlockOnAllCores(points.cols(), pointsAtOnce, [&](Index first, Index count) {
            answer(points, std::span(order).subspan(first, count), outputs);
        });
        return outputs;
    }

private:
    /// The nodes lie in the order of a walk, so a node's place and its leaves give its children's.
    struct Node {
        Index place;
        Index firstLeaf;
        Index leaves;

        Node left() const { return {place + 1, firstLeaf, leaves / 2}; }
        Node right() const { return {place + 2 * (leaves / 2), firstLeaf + leaves / 2, leaves - leaves / 2}; }
    };

    void build(Node node, const ProgressCallback& onProgress) {
        const Matrix& all = data->standardInputs;
        const Index first = node.firstLeaf * leafSize_;
        const auto own =
            std::span(order_).subspan(first, std::min(node.leaves * leafSize_, data->size() - first));
        auto low = lows_.col(node.place);
        auto high = highs_.col(node.place);
        low = high = all.col(own.front());
        for (const Index n : own) {
            low = low.cwiseMin(all.col(n));
            high = high.cwiseMax(all.col(n));
        }
        if (node.leaves == 1) {
            leaves_.block(0, node.firstLeaf * all.rows(), std::ssize(own), all.rows()) =
                all(Eigen::indexing::all, std::vector(own.begin(), own.end())).transpose();
            return;
        }
        if (constexpr Index many = 64; node.leaves > many) {
            onProgress(static_cast<double>(first) / static_cast<double>(data->size()));
        }
        Index widest = 0;
        (high - low).maxCoeff(&widest);
        std::ranges::nth_element(own, own.begin() + node.left().leaves * leafSize_, {},
                                 [&](Index n) { return all(widest, n); });
        build(node.left(), onProgress);
        build(node.right(), onProgress);
    }

    double squaredDistanceTo(Node node, const double* point) const {
        double sum = 0;
        for (Index d = 0; d < lows_.rows(); ++d) {
            const double outside =
                point[d] - std::min(std::max(point[d], lows_(d, node.place)), highs_(d, node.place));
            sum += outside * outside;
        }
        return sum;
    }

    void search(Node node, const double* point, Neighbours& neighbours) const {
        if (node.leaves == 1) {
            const kernels::Leaf leaf{&leaves_(0, node.firstLeaf * lows_.rows()),
                                     static_cast<std::size_t>(leafSize_),
                                     static_cast<std::size_t>(lows_.rows())};
            neighbours.take(
                kernels::gatherNear(leaf, point, neighbours.roomFor(leafSize_, node.firstLeaf * leafSize_)));
            return;
        }
        std::array children{std::pair(squaredDistanceTo(node.left(), point), node.left()),
                            std::pair(squaredDistanceTo(node.right(), point), node.right())};
        if (children[1].first < children[0].first) {
            std::swap(children[0], children[1]);
        }
        for (const auto& [distance, child] : children) {
            if (distance < neighbours.reach()) {
                search(child, point, neighbours);
            }
        }
    }

    /// Each search first tries a little more than the reach that the one before it needed.
    void answer(const Matrix& points, std::span<const Index> wanted, Matrix& outputs) const {
        const double margin =
            std::pow(1.2 + 3 / std::sqrt(static_cast<double>(k)), 2 / static_cast<double>(points.rows()));
        Neighbours neighbours(k, tie);
        const auto findsAll = [&](Index n, double reach) {
            neighbours.restart(reach);
            search({0, 0, leaves_.cols() / points.rows()}, points.col(n).data(), neighbours);
            return neighbours.prune() && neighbours.reach() <= reach;
        };
        double guess = 0;
        for (int done = 0; const Index n : wanted) {
            if (done++ % 8 == 0) {
                CancelScope::stopIfCancelled();
            }
            const bool isFound = findsAll(n, guess) ||
                                 findsAll(n, std::min(Neighbours::anywhere, margin * margin * guess)) ||
                                 findsAll(n, Neighbours::anywhere);
            guess = isFound ? std::min(Neighbours::anywhere, margin * neighbours.reach()) : 0;
            outputs.col(n) = isFound ? meanOver(neighbours, order_) : meanOfAll();
        }
    }

    Index leafSize_;
    std::vector<Index> order_;  ///< It lists the samples leaf by leaf.
    Matrix leaves_;  ///< Each leaf has a column for each input. The last is filled up with infinities.
    Matrix lows_;    ///< These two have the corners of each node's box.
    Matrix highs_;
};

}  // namespace

std::unique_ptr<NeighbourSearch> searchInTree(TrainingSetPtr data, Index k,
                                              const ProgressCallback& onProgress) {
    return std::make_unique<TreeSearch>(std::move(data), k, onProgress);
}

}  // namespace plab
