#include "core/base/text.h"
#include "core/networks/knn/knn_options.h"
#include "core/networks/knn/neighbour_search.h"

#include <algorithm>

namespace plab {
namespace {

/// N^(4 / (4 + D)) is the order of the best k (Fukunaga and Hostetler, 1973). With many inputs that alone
/// gives too few votes for a probability.
Index usualNeighbours(const TrainingSet& data) {
    const auto samples = static_cast<double>(data.size());
    return std::lround(std::max(std::pow(samples, 4 / (4 + static_cast<double>(data.inputCount()))) / 4,
                                std::sqrt(samples)));
}

/// A tree visits about 2^D times as many samples as it finds, each at several times the cost of a scan.
std::unique_ptr<NeighbourSearch> searchFor(const TrainingSetPtr& data, Index k,
                                           const ProgressCallback& onProgress) {
    if (data->inputCount() == 1) {
        return searchAlongLine(data, k, onProgress);
    }
    const double visited = static_cast<double>(std::max<Index>(k, 32)) * std::pow(2, data->inputCount());
    const bool scans = data->inputCount() > 3 && 4 * visited > static_cast<double>(data->size()) &&
                       data->standardInputs.lpNorm<Eigen::Infinity>() < farthestToScan;
    return (scans ? searchByScanning : searchInTree)(data, k, onProgress);
}

class KnnModel final : public Model, public Inspectable {
public:
    KnnModel(TrainingSetPtr data, std::optional<int> k, const ProgressCallback& onProgress)
        : data_(std::move(data)),
          k_(std::min(k ? *k : usualNeighbours(*data_), data_->size())),
          search_(searchFor(data_, k_, onProgress)) {}

    Matrix predict(const Matrix& inputs) const override {
        return search_->meanTargets(data_->standardiser.apply(inputs));
    }

    bool consultsSamples() const override { return true; }
    Anatomy anatomy(const Matrix& inputs) const override {
        return {.caption = "it has no nodes, only its samples", .responses = Matrix(0, inputs.cols())};
    }

    OutputTerms outputTerms(const Matrix& /*inputs*/, int /*output*/) const override {
        return {.outputCaption = {"The output", "the share of the " + countText(k_, "vote")}};
    }
    Parameters parameters() const override {
        return withScaling(data_->standardiser, {{"k", static_cast<double>(k_)}});
    }

    /// The numbers that it keeps in memory.
    Index parameterCount() const override { return data_->size() * (2 * data_->inputCount() + 2); }
    std::string topology() const override {
        return "k = " + countText(k_) + (k_ == data_->size() ? ", every sample" : "");
    }

private:
    TrainingSetPtr data_;
    Index k_;
    std::unique_ptr<NeighbourSearch> search_;
};

}  // namespace

std::unique_ptr<Trainer> KnnOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingSubsets(std::move(data),
                            [wanted = k](const TrainingSetPtr& seen, const ProgressCallback& onProgress) {
                                return std::make_shared<KnnModel>(seen, wanted, onProgress);
                            });
}

}  // namespace plab
