#include "core/experiment/sections.h"

#include <limits>

namespace plab {
namespace {

constexpr Interval anySeed{0, std::numeric_limits<std::uint32_t>::max()};

template <class Part>
Settings<Experiment> settingsWithin(Part Experiment::*part, const Settings<Part>& settings) {
    return liftSettings<Experiment>(settings, [part](auto& experiment) -> auto& { return experiment.*part; });
}

}  // namespace

const Settings<Experiment>& rootSettings() {
    static const Settings<Experiment> settings{
        bindSetting(&Experiment::seed, {.key = "seed",
                                        .label = "Seed",
                                        .help = "Decides the samples, the initial weights and the shuffling.",
                                        .allowed = anySeed}),
    };
    return settings;
}

const Settings<Experiment>& trainingSettings() {
    using Self = TrainingSettings;
    static const Settings<Experiment> settings = settingsWithin(
        &Experiment::training,
        {
            bindSetting(&Self::samples, {.key = "samples",
                                         .label = "Samples",
                                         .help = "The size of the training set, all classes together.",
                                         .allowed = {1, limits::samples},
                                         .slider = Slider::Logarithmic,
                                         .usual = {10, 200'000},
                                         .prominent = true}),
            bindSetting(&Self::dataDraw,
                        {.key = "data_draw",
                         .label = "Data draw",
                         .help = "Which of the seed's training sets is used. New data adds one.",
                         .allowed = anySeed}),
            bindSetting(
                &Self::weightsDraw,
                {.key = "weights_draw",
                 .label = "Weights draw",
                 .help = "Which of the seed's initial weights and shufflings are used. New weights adds one.",
                 .allowed = anySeed}),
        });
    return settings;
}

const Settings<Experiment>& decisionSettings() {
    using Self = DecisionSettings;
    static const Settings<Experiment> settings = settingsWithin(
        &Experiment::decision,
        {
            bindSetting(
                &Self::rejectBelow,
                {.key = "reject_below",
                 .label = "Reject below",
                 .help = "An input is rejected when its largest output is under this. 0 rejects nothing.",
                 .allowed = {0, 1},
                 .slider = Slider::Linear,
                 .usual = {0, 1},
                 .prominent = true}),
        });
    return settings;
}

const Settings<ClassSpec>& classSettings() {
    static const Settings<ClassSpec> settings{bindSetting(
        &ClassSpec::colour, {.key = "colour",
                             .label = "Colour",
                             .help = "The class's place in the palette; if left out, its place in the list.",
                             .allowed = {0, limits::classes - 1}})};
    return settings;
}

const Settings<NetworkSpec>& networkSettings() {
    static const Settings<NetworkSpec> settings{
        bindSetting(&NetworkSpec::shown,
                    {.key = "shown", .label = "Shown", .help = "Whether the plots show the network."}),
        bindSetting(&NetworkSpec::line,
                    {.key = "line",
                     .label = "Line style",
                     .help = "The network's line style; if left out, the first unused one.",
                     .allowed = {0, limits::networks - 1}})};
    return settings;
}

const std::vector<Section>& sections() {
    static const std::vector<Section> all{
        {"", &rootSettings()}, {"training.", &trainingSettings()}, {"decision.", &decisionSettings()}};
    return all;
}

}  // namespace plab
