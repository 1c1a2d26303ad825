#include "core/experiment/source/source_kinds.h"
#include "core/experiment/training_spec.h"

namespace plab {

SourceFacts factsOf(const Experiment& experiment) {
    return std::visit([](const auto& source) { return factsOf(source); }, experiment.source);
}

std::vector<InputColumn> inputColumns(const Experiment& experiment) {
    return std::visit([](const auto& source) { return inputColumns(source); }, experiment.source);
}

InputSpace inputSpace(const Experiment& experiment, const PlaneChoice& plane) {
    return std::visit([&](const auto& source) { return inputSpace(source, plane); }, experiment.source);
}

DataSpec dataSpec(const Experiment& experiment) {
    DataSpec own =
        std::visit([&](const auto& source) { return dataSpec(source, experiment); }, experiment.source);
    const TrainingSettings& training = experiment.training;
    return {std::move(own.source),  own.counts,         {experiment.seed, training.dataDraw},
            training.labelNoise,    training.smoothing, training.repeatConfused,
            outputSets(experiment), Purpose::Samples,   own.hasHeavyTails,
            training.noiseByClass,  training.targets,   training.keep};
}

TruthSpec truthSpec(const Experiment& experiment) {
    return std::visit([&](const auto& source) { return truthSpec(source, experiment); }, experiment.source);
}

WorldSpec worldSpec(const Experiment& experiment, int count, std::optional<int> network) {
    return {truthSpec(experiment),
            {experiment.seed, experiment.training.dataDraw},
            count,
            network && restsOnGiven(experiment, experiment.networks.at(*network))};
}

WeightedPoints worldSamples(const WorldSpec& spec, Purpose purpose, HeldOutFor use) {
    return std::visit([&](const auto& source) { return worldSamples(source, spec, purpose, use); },
                      spec.truth.data.source);
}

void checkSource(const Experiment& experiment) {
    std::visit([&](const auto& source) { checkSource(source, experiment); }, experiment.source);
}

const std::vector<Mixture>& likelihoodsOf(const Experiment& experiment) {
    static const std::vector<Mixture> none;
    return hasTruePosteriors(experiment) ? ownProblem(experiment).likelihoods : none;
}

bool hasCorrelations(const Experiment& experiment) {
    const auto hasOne = [](const Shape* shape) { return hasField(*shape, ShapeField::Role::Correlation); };
    return hasTruePosteriors(experiment) && std::ranges::all_of(ownProblem(experiment).shapes(), hasOne);
}

bool isPairOf(std::array<int, 2> pair, const Experiment& experiment) {
    return factsOf(experiment).choosesPair && std::ranges::min(pair) >= 0 &&
           std::ranges::max(pair) < inputCount(experiment) && pair[0] != pair[1];
}

}  // namespace plab
