#include "core/networks/class_moments.h"
#include "core/networks/gaussian/gaussian_options.h"
#include "core/networks/gaussian/weighted_gaussian.h"

#include <array>

namespace plab {
namespace {

ModelPtr fitGaussians(Covariance kind, const TrainingSet& data, const ProgressCallback& onProgress) {
    constexpr std::array words{"full covariances", "a shared covariance", "diagonal covariances"};
    const ClassMoments moments(
        data, onProgress,
        kind == Covariance::Diagonal ? ClassMoments::Extent::Variances : ClassMoments::Extent::Covariances);
    std::vector<WeightedGaussians> classes(moments.means.size());
    for (std::size_t c = 0; c < classes.size(); ++c) {
        onProgress(static_cast<double>(c) / static_cast<double>(classes.size()));
        if (moments.means[c].size() == 0) {
            continue;
        }
        // Only where it is singular does a shared covariance depend on the class.
        if (kind == Covariance::Shared && !classes[0].empty() && !classes[0][0].wasSingular()) {
            classes[c].push_back(classes[0][0].movedTo(moments.means[c]));
        } else {
            const Index needed = kind == Covariance::Full ? data.inputCount() + 2 : 3;
            const bool hasFew = std::ssize(data.rowsOf(static_cast<int>(c))) < needed;
            classes[c].emplace_back(1, moments.means[c],
                                    kind == Covariance::Shared ? moments.pooled : moments.covariances[c],
                                    WeightedGaussian::FlatWidth([&](const Vector& axis) {
                                        return moments.widthForFlat(axis, hasFew);
                                    }));
        }
    }
    return std::make_shared<GaussianMixtureModel>(
        data, std::move(classes), words.at(static_cast<std::size_t>(kind)), moments.ignoresDirections);
}

}  // namespace

std::unique_ptr<Trainer> GaussianOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingSubsets(
        std::move(data), [kind = covariance](const TrainingSetPtr& seen, const ProgressCallback& onProgress) {
            return fitGaussians(kind, *seen, onProgress);
        });
}

}  // namespace plab
