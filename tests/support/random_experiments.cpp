#include "tests/support/random_experiments.h"

#include <cmath>

#include "core/edits/edits.h"
#include "core/experiment/validation.h"
#include "tests/support/dice.h"

namespace plab::testing {
namespace {

Component randomComponent(Dice& dice, bool isPlanar) {
    const Shape drawn = Drawn({0, 1}, {dice.real(0, 1), 1, 0, dice.real(0, 1)});
    const Shape kind = isPlanar ? Gaussian{} : dice.oneOf<Shape>({Gaussian{}, Uniform{}, Laplace{}, drawn});
    Component component{placed(kind, {dice.real(-4, 4), std::exp(dice.real(-1.5, 1))}), dice.real(0.1, 1)};
    if (isPlanar) {
        const Placement first = placement(component.shape);
        component.shape = Gaussian{{first.centre, dice.real(-4, 4)},
                                   {first.width, std::exp(dice.real(-1, 1))},
                                   dice.real(-0.9, 0.9)};
    }
    return component;
}

}  // namespace

Experiment randomExperiment(std::uint32_t seed) {
    Dice dice(seed);
    Experiment experiment{.seed = seed, .classes = {}, .source = KnownProblem(), .networks = {}};
    const bool isPlanar = dice.chance(0.25);
    const int classes = dice.whole(2, 4);
    for (int c = 0; c < classes; ++c) {
        experiment.classes.push_back({"C." + std::to_string(c), dice.real(0.05, 1), c});
        Mixture& mixture = ownProblem(experiment).likelihoods.emplace_back();
        for (int k = dice.whole(1, 3); k > 0; --k) {
            mixture.push_back(randomComponent(dice, isPlanar));
        }
    }
    experiment.training = {.samples = dice.whole(20, 600),
                           .labelNoise = dice.oneOf({0.0, 0.0, 0.1}),
                           .smoothing = dice.oneOf({0.0, 0.0, 0.1})};
    experiment.decision = {.rejectBelow = dice.oneOf({0.0, 0.7}),
                           .priors = static_cast<AssumedPriors>(dice.whole(0, 2)),
                           .temperature = dice.oneOf({1.0, 1.0, 2.0}),
                           .heldOut = 200};
    experiment.training.priors.assign(dice.chance(0.3) ? classes : 0, 1);
    for (int changes = dice.whole(0, 3); changes > 0; --changes) {
        setLoss(experiment, dice.whole(0, classes - 1), dice.whole(0, classes - 1), dice.real(0, 9));
    }
    addNetwork(experiment, "MLP",
               MlpOptions{.hidden = std::vector(dice.whole(0, 2), dice.whole(1, 9)),
                          .cost = static_cast<Cost>(dice.whole(0, 4)),
                          .passes = 2,
                          .minPresentations = 1000});
    addNetwork(experiment, "RBF", RbfOptions{.nodes = dice.whole(1, 8)});
    addNetwork(experiment, "GMDH", GmdhOptions{.maxLayers = dice.whole(1, 3)});
    if (dice.chance(0.3)) {
        addNetwork(experiment, "Both",
                   CombinationOptions{{"MLP", "RBF"}, static_cast<CombiningRule>(dice.whole(0, 2))});
    }
    addNetwork(
        experiment, "Conventional",
        dice.oneOf<NetworkOptions>({GaussianOptions{static_cast<Covariance>(dice.whole(0, 2))},
                                    MixtureOptions{2}, ParzenOptions{}, KnnOptions{}, LogisticOptions{1}}));
    validate(experiment);
    return experiment;
}

Experiment inOtherUnits(Experiment experiment, double scale, double shift) {
    for (Mixture& mixture : ownProblem(experiment).likelihoods) {
        for (Component& component : mixture) {
            const Placement where = placement(component.shape);
            component.shape = placed(component.shape, {scale * where.centre + shift, scale * where.width});
        }
    }
    return experiment;
}

}  // namespace plab::testing
