#pragma once

#include "core/networks/encoded_trainer.h"
#include "core/networks/mlp/mlp_options.h"

namespace plab {

/// Multinomial logistic regression, which is an MLP without hidden nodes.
struct LogisticOptions {
    std::optional<double> weightPrior;  ///< Empty to have it chosen
    bool squares = false;
    std::optional<Tuning> keptTuning;  ///< It is set only during a drag, and never saved.

    bool operator==(const LogisticOptions&) const = default;

    static constexpr FamilyName name{"logistic", "Logistic", "Logistic regression"};

    /// Two classes make one regression and its mirror image, and more share a softmax. Outputs for sets of
    /// classes need not sum to one, so
    /// each is a regression of its own.
    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const {
        const bool sumsToOne =
            data->outputCount() > 2 && (data->targetCodes.colwise().sum().array() - 1).isZero();
        const auto make = [&](TrainingSetPtr seen) {
            return asMlp(sumsToOne ? Cost::NormalizedLikelihood : Cost::CrossEntropy)
                .makeTrainer(std::move(seen), seed);
        };
        return squares ? onInputsAndSquares(*data, make) : make(std::move(data));
    }
    void keepTuning(const Tuning& tuning) {
        keptTuning = weightPrior ? std::nullopt : std::optional(Tuning{tuning.weightPrior});
    }
    double trainerBytes(const TrainingSizes& sizes) const {
        return asMlp(Cost::CrossEntropy).trainerBytes(sizes) +
               (squares ? 40 * sizes.samples * sizes.inputs : 0);
    }

    double uncertainWeights(TrainingSizes sizes) const {
        sizes.inputs *= squares ? 2 : 1;
        return asMlp(Cost::CrossEntropy).uncertainWeights(sizes);
    }

    static Settings<LogisticOptions> settings() {
        return {
            bindSetting(&LogisticOptions::weightPrior,
                        {.key = "weight_prior",
                         .label = "Weight prior",
                         .help = "Adds half this times the sum of the squared weights to the summed cost. "
                                 "Type auto to have it chosen by cross-validation on the training set.",
                         .allowed = {0, 1e6},
                         .slider = Slider::Logarithmic,
                         .usual = {0.001, 100},
                         .prominent = true,
                         .unset = automatic}),
            bindSetting(
                &LogisticOptions::squares,
                {.key = "squares",
                 .label = "Squared terms",
                 .help = "Adds the square of each input, so that one class can lie on both sides of another.",
                 .prominent = true})};
    }

private:
    MlpOptions asMlp(Cost cost) const {
        return {.hidden = {},
                .cost = cost,
                .optimizer = Optimizer::Lbfgs,
                .iterations = 400,
                .weightPrior = weightPrior,
                .keptTuning = keptTuning};
    }
};

}  // namespace plab
