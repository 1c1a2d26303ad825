#include "core/base/text.h"
#include "core/networks/knn/knn_options.h"

#include <algorithm>
#include <nanoflann.hpp>

namespace plab {
namespace {

/// The standardised samples, under the names that nanoflann calls.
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

    const Matrix& points;
    const ProgressCallback* whileBuilding;  ///< The library has no other way to be stopped
    mutable std::size_t reads = 0;
};
// NOLINTEND(readability-identifier-naming)

/// Gathers the k nearest samples, and any that tie with the farthest of them. The library's own set keeps
/// them sorted, which is slow for a large k, and breaks ties by the order of the samples.
class Neighbours {
public:
    using DistanceType = double;

    explicit Neighbours(std::size_t k) : k_(k), pruneAt_(k) {}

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

    /// The mean target of the k votes. Those that tie for the last places share the votes that are left.
    Vector meanTarget(const TrainingSet& data) {
        prune();
        const double nearer = found_[k_ - 1].squaredDistance * (1 - tie);
        const bool isSoft = data.softTargets.size() > 0;
        Matrix sums = Matrix::Zero(isSoft ? data.outputCount() : data.targetCodes.cols(),
                                   2);  // Of the sure, and of the tied
        std::array<double, 2> counts{};
        for (const Found& each : found_) {
            const int group = each.squaredDistance < nearer ? 0 : 1;
            ++counts.at(group);
            if (isSoft) {
                sums.col(group) += data.softTargets.col(each.sample);
            } else {
                ++sums(data.labels[each.sample], group);
            }
        }
        const auto votes = static_cast<double>(k_);
        const Vector mean = (sums.col(0) + (votes - counts[0]) / counts[1] * sums.col(1)) / votes;
        return isSoft ? mean : data.targetCodes * mean;
    }

private:
    /// Distances that differ by less than this share differ by rounding.
    static constexpr double tie = 1e-11;

    struct Found {
        double squaredDistance;
        std::uint32_t sample;
    };

    void prune() {
        const auto last = found_.begin() + static_cast<std::ptrdiff_t>(k_) - 1;
        std::ranges::nth_element(found_, last, {}, &Found::squaredDistance);
        reach_ = last->squaredDistance * (1 + tie) + std::numeric_limits<double>::min();
        found_.erase(std::remove_if(last + 1, found_.end(),
                                    [this](const Found& each) { return each.squaredDistance >= reach_; }),
                     found_.end());
        pruneAt_ = found_.size() * 3 / 2 + 1;
    }

    std::size_t k_;
    std::size_t pruneAt_;
    double reach_ = std::numeric_limits<double>::max();
    std::vector<Found> found_;
};

/// N^(4 / (4 + D)) is the order of the best k (Fukunaga and Hostetler, 1973). With many inputs that alone
/// gives too few votes for a probability.
Index usualNeighbours(const TrainingSet& data) {
    const auto samples = static_cast<double>(data.size());
    return std::lround(std::max(std::pow(samples, 4 / (4 + static_cast<double>(data.inputCount()))) / 4,
                                std::sqrt(samples)));
}

class KnnModel final : public Model {
public:
    KnnModel(TrainingSetPtr data, std::optional<int> k, const ProgressCallback& onProgress)
        : data_(std::move(data)),
          k_(std::min(k ? *k : usualNeighbours(*data_), data_->size())),
          cloud_{data_->standardInputs, &onProgress},
          tree_(static_cast<int>(data_->inputCount()), cloud_,
                nanoflann::KDTreeSingleIndexAdaptorParams(32)) {
        cloud_.whileBuilding = nullptr;
    }

    Matrix predict(const Matrix& inputs) const override {
        const Matrix standard = data_->standardiser.apply(inputs);
        Matrix outputs(outputCount(), inputs.cols());
        for (Index n = 0; n < inputs.cols(); ++n) {
            if (n % 8 == 0) {
                CancelScope::stopIfCancelled();
            }
            Neighbours neighbours(k_);
            tree_.findNeighbors(neighbours, standard.col(n).data(), {});
            outputs.col(n) = neighbours.full() ? neighbours.meanTarget(*data_)
                                               : data_->targetCodes * data_->classFrequencies();
        }
        return outputs;
    }

    bool consultsSamples() const override { return true; }
    Anatomy anatomy(const Matrix& inputs) const override {
        return {.caption = "it has no nodes, only its samples", .responses = Matrix(0, inputs.cols())};
    }
    std::vector<Link> links() const override {
        std::vector<Link> all;
        linkAll(all, Unit::input, data_->inputCount(), Unit::output, outputCount());
        return all;
    }
    Makeup makeup(const Matrix& /*inputs*/, int /*output*/) const override {
        return {.outputCaption = {"The output", "the share of the " + countText(k_, "vote")}};
    }
    Parameters parameters() const override {
        return withScaling(data_->standardiser, {{"k", static_cast<double>(k_)}});
    }
    Index outputCount() const override { return data_->outputCount(); }
    /// The numbers that it keeps in memory.
    Index parameterCount() const override { return data_->size() * (2 * data_->inputCount() + 2); }
    std::string topology() const override {
        return "k = " + countText(k_) + (k_ == data_->size() ? ", every sample" : "");
    }

private:
    TrainingSetPtr data_;
    Index k_;
    SampleCloud cloud_;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, SampleCloud>, SampleCloud> tree_;
};

}  // namespace

std::unique_ptr<Trainer> KnnOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingSubsets(std::move(data),
                            [wanted = k](const TrainingSetPtr& seen, const ProgressCallback& onProgress) {
                                return std::make_shared<KnnModel>(seen, wanted, onProgress);
                            });
}

}  // namespace plab
