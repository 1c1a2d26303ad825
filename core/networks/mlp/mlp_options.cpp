#include "core/networks/mlp/mlp_options.h"

#include "core/base/limits.h"

namespace plab {
namespace {

std::optional<Choice> choiceFor(Cost cost) {
    switch (cost) {
        case Cost::SquaredError:
            return Choice{"squared-error", "Squared error"};
        case Cost::CrossEntropy:
            return Choice{"cross-entropy", "Cross-entropy"};
        case Cost::NormalizedLikelihood:
            return Choice{"normalized-likelihood", "Normalized likelihood"};
        case Cost::Minkowski:
            return Choice{"minkowski", "Minkowski"};
        case Cost::Focal:
            return Choice{"focal", "Focal"};
    }
    return std::nullopt;
}

std::vector<Choice> costChoices() {
    std::vector<Choice> choices;
    while (const std::optional<Choice> next = choiceFor(static_cast<Cost>(choices.size()))) {
        choices.push_back(*next);
    }
    return choices;
}

}  // namespace

Settings<MlpOptions> MlpOptions::settings() {
    using Self = MlpOptions;
    Settings<Self> all{
        bindSetting(
            &Self::hidden,
            {.key = "hidden",
             .label = "Hidden nodes",
             .help =
                 "Nodes in each hidden layer, such as 24 or 8, 8. With none, the network has a single layer.",
             .allowed = {1, limits::nodes},
             .slider = Slider::Logarithmic,
             .usual = {1, 128},
             .prominent = true}),
        bindSetting(&Self::step,
                    {.key = "step",
                     .label = "Step size",
                     .help = "How far each pattern moves the weights against the gradient of the cost.",
                     .allowed = {1e-12, limits::magnitude},
                     .slider = Slider::Logarithmic,
                     .usual = {1e-4, 1},
                     .prominent = true}),
        bindSetting(
            &Self::cost,
            {.key = "cost",
             .label = "Cost",
             .help = "Squared error (eq. 2.2) and cross-entropy (eq. 2.16) use sigmoid outputs; normalized "
                     "likelihood (eq. 2.23) uses softmax. Those three give posteriors. The Minkowski and "
                     "focal costs do not.",
             .choices = costChoices(),
             .prominent = true}),
        bindSetting(&Self::exponent,
                    {.key = "exponent",
                     .label = "Exponent",
                     .help = "The r of the cost |output − target|^r. Only with 2 are the outputs posteriors. "
                             "With less they are too sure, and with more too timid.",
                     .allowed = {1, 8},
                     .slider = Slider::Linear,
                     .usual = {1, 5},
                     .prominent = true}),
        bindSetting(&Self::focus, {.key = "focus",
                                   .label = "Focus",
                                   .help = "How much less a sample counts as it becomes easy. With 0 the "
                                           "cost is cross-entropy. With more, the outputs are too timid.",
                                   .allowed = {0, 8},
                                   .slider = Slider::Linear,
                                   .usual = {0, 5},
                                   .prominent = true}),
        bindSetting(&Self::optimizer, {.key = "optimizer",
                                       .label = "Optimizer",
                                       .help = "The paper's backpropagation after every pattern, or L-BFGS "
                                               "on the whole training set, which is more accurate.",
                                       .choices = {{"backprop", "Backpropagation"}, {"lbfgs", "L-BFGS"}}}),
        bindSetting(&Self::iterations, {.key = "iterations",
                                        .label = "Iterations",
                                        .help = "The most iterations of L-BFGS.",
                                        .allowed = {1, 100'000},
                                        .slider = Slider::Logarithmic,
                                        .usual = {1, 2000}}),
        bindSetting(&Self::weightPrior, {.key = "weight_prior",
                                         .label = "Weight prior",
                                         .help = "For L-BFGS, a weight decay of this divided by the number "
                                                 "of samples, which keeps it from fitting noise. Type auto "
                                                 "to have it chosen by cross-validation on the training set.",
                                         .allowed = {0, 1e6},
                                         .slider = Slider::Logarithmic,
                                         .usual = {0.001, 100},
                                         .unset = automatic}),
        bindSetting(
            &Self::triesSquares,
            {.key = "try_squares",
             .label = "Try squared inputs",
             .help = "With more than two inputs, the cross-validation of an automatic prior also tries "
                     "adding the square of each. They help where classes differ in their spread."}),
        bindSetting(&Self::earlyStopping,
                    {.key = "early_stopping",
                     .label = "Early stopping",
                     .help = "The share of the training set that is kept for validation. The network keeps "
                             "the weights that had the least squared error on it.",
                     .allowed = {0, 0.9},
                     .slider = Slider::Linear,
                     .usual = {0, 0.5}}),
        bindSetting(&Self::momentum, {.key = "momentum",
                                      .label = "Momentum",
                                      .help = "The share of the previous change that is added to the next.",
                                      .allowed = {0, 1},
                                      .slider = Slider::Linear,
                                      .usual = {0, 1}}),
        bindSetting(&Self::schedule,
                    {.key = "schedule",
                     .label = "Schedule",
                     .help = "Keep the step size, or let it fall to zero by the end of training.",
                     .choices = {{"constant", "Constant step"}, {"linear", "Step falls to zero"}}}),
        bindSetting(&Self::passes, {.key = "passes",
                                    .label = "Passes",
                                    .help = "How many times the training set is shown.",
                                    .allowed = {0, 1e6},
                                    .slider = Slider::Logarithmic,
                                    .usual = {1, 5000}}),
        bindSetting(&Self::minPresentations,
                    {.key = "min_presentations",
                     .label = "Least updates",
                     .help = "The fewest updates in all, one for each sample shown, so that a small "
                             "training set need not mean short training.",
                     .allowed = {0, 2e9},
                     .slider = Slider::Logarithmic,
                     .usual = {1000, 1e6}}),
        bindSetting(&Self::activation,
                    {.key = "activation",
                     .label = "Activation",
                     .help = "The nonlinearity of the hidden nodes.",
                     .choices = {{"sigmoid", "Sigmoid"}, {"tanh", "tanh"}, {"relu", "ReLU"}}}),
        bindSetting(
            &Self::weightDecay,
            {.key = "weight_decay",
             .label = "Weight decay",
             .help =
                 "Adds half this times the sum of the squared weights, biases aside, to each pattern's cost.",
             .allowed = {0, 100},
             .slider = Slider::Logarithmic,
             .usual = {1e-6, 0.1}}),
        bindSetting(
            &Self::initialWeights,
            {.key = "initial_weights",
             .label = "Initial weights",
             .help =
                 "Spread the first layer's transitions over the data, or start from small random weights, "
                 "which can stall on a straight line.",
             .choices = {{"spread", "Spread over the data"}, {"small", "Small and random"}}}),
        bindSetting(&Self::initialSlope,
                    {.key = "initial_slope",
                     .label = "Initial slope",
                     .help = "How steep spread nodes start, per standard deviation of the input.",
                     .allowed = {0.01, 1000},
                     .slider = Slider::Logarithmic,
                     .usual = {0.5, 100}}),
    };
    const auto onlyFor = [&all]<class Kind>(Kind Self::*choice, Kind wanted,
                                            const std::vector<std::string>& keys) {
        for (Setting<Self>& setting : all) {
            if (std::ranges::count(keys, setting.info.key) > 0) {
                setting.applies = [=](const Self& options) { return options.*choice == wanted; };
            }
        }
    };
    onlyFor(&Self::weightPrior, std::optional<double>(), {"try_squares"});
    onlyFor(&Self::cost, Cost::Minkowski, {"exponent"});
    onlyFor(&Self::cost, Cost::Focal, {"focus"});
    onlyFor(&Self::optimizer, Optimizer::Backprop,
            {"step", "momentum", "schedule", "passes", "min_presentations"});
    onlyFor(&Self::optimizer, Optimizer::Lbfgs, {"iterations", "weight_prior"});
    return all;
}

}  // namespace plab
