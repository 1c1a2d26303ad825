#include "core/base/errors.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/mlp/mlp_shape.h"

namespace plab {

MlpOptions MlpOptions::recommended() {
    return {.activation = Activation::Tanh,
            .cost = Cost::NormalizedLikelihood,
            .initialSlope = 1,
            .optimizer = Optimizer::Lbfgs,
            .weightPrior = std::nullopt,
            .triesSquares = true};
}

void MlpOptions::suitTable(const TableTraits& /*table*/) {
    hidden = {12};
    initialSlope = 1;
    activation = Activation::Tanh;
    optimizer = Optimizer::Lbfgs;
    weightPrior.reset();
}

double MlpOptions::modelBytes(const TrainingSizes& sizes) const {
    const bool maySquare = triesSquares && !weightPrior && sizes.inputs > 2;
    const MlpShape shape(static_cast<Index>(sizes.inputs) * (maySquare ? 2 : 1), *this,
                         static_cast<Index>(sizes.outputs));
    return sizeof(double) * static_cast<double>(shape.weightCount);
}

double MlpOptions::trainerBytes(const TrainingSizes& sizes) const {
    const double weights = modelBytes(sizes) / sizeof(double);
    const double copies = (earlyStopping > 0 ? 1 : 0) + (triesSquares ? 3 : 0);
    const double ownSet = copies * sizes.samples * (16 * sizes.inputs + 9);
    return ownSet + (optimizer == Optimizer::Lbfgs
                         ? 400 * weights + 4 * sizes.samples * (2 * sizes.inputs + sizes.outputs)
                         : 50 * weights);
}

double MlpOptions::uncertainWeights(const TrainingSizes& sizes) const {
    const bool reachesPeak = cost != Cost::Minkowski && cost != Cost::Focal &&
                             optimizer == Optimizer::Lbfgs && earlyStopping == 0 &&
                             (weightPrior != 0 || weightDecay > 0);
    return reachesPeak ? modelBytes(sizes) / sizeof(double) : 0;
}

void MlpOptions::checkForSets(const std::string& prefix) const {
    if (kernels::hasSoftmax(cost)) {
        throw InputError(prefix + "cost", "\"normalized-likelihood\"",
                         "another cost while outputs are sets of classes, since softmax forces a sum of one");
    }
}

void MlpOptions::holdLength(TrainingLength held, int samples) {
    if (held == TrainingLength::Passes) {
        passes = std::max(1, passes);
        minPresentations = 0;
    } else if (held == TrainingLength::Presentations) {
        minPresentations = static_cast<int>(std::min<std::int64_t>(presentations(samples), 2'000'000'000));
        passes = 0;
    }
}

void MlpOptions::lengthen(int times) {
    if (optimizer == Optimizer::Backprop) {
        passes = static_cast<int>(std::min(1e6, 1.0 * passes * times));
        minPresentations = static_cast<int>(std::min(2e9, 1.0 * minPresentations * times));
    }
}

std::string MlpOptions::lengthNote(int fewest, int most) const {
    if (optimizer != Optimizer::Backprop) {
        return {};
    }
    const std::int64_t least = presentations(fewest);
    if (least == presentations(most)) {
        return " held at " + countText(least, "presentation");
    }
    return least == std::int64_t{passes} * fewest
               ? " held at " + countText(passes, "pass")
               : ": " + countText(passes, "pass") + ", at least " + countText(least, "presentation");
}

}  // namespace plab
