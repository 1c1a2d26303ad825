#include "core/experiment/sections.h"

#include <limits>

#include "core/analysis/correction.h"
#include "core/analysis/score_list.h"
#include "core/experiment/training_spec.h"

namespace plab {
namespace {

constexpr Interval anySeed{0, std::numeric_limits<std::uint32_t>::max()};

template <class Part>
Settings<Experiment> settingsWithin(Part Experiment::*part, const Settings<Part>& settings) {
    return liftSettings<Experiment>(settings, [part](auto& experiment) -> auto& { return experiment.*part; });
}

/// Marks the settings that need fresh samples, or the true posteriors.
Settings<Experiment> needingTruth(const std::vector<std::string>& keys, Settings<Experiment> settings) {
    for (Setting<Experiment>& setting : settings) {
        if (std::ranges::count(keys, setting.info.key) > 0) {
            setting.applies = hasTruePosteriors;
        }
    }
    return settings;
}

// Each of these two rules takes the other's place.
Setting<DecisionSettings> rejectBelowSetting() {
    Setting<DecisionSettings> setting =
        bindSetting(&DecisionSettings::rejectBelow,
                    {.key = "reject_below",
                     .label = "Reject below",
                     .help = "An input is rejected when its largest output is under this. 0 rejects nothing.",
                     .allowed = {0, 1},
                     .slider = Slider::Linear,
                     .usual = {0, 1},
                     .prominent = true});
    setting.set = [](DecisionSettings& decision, const SettingValue& value) {
        decision.rejectBelow = std::get<double>(value);
        if (decision.rejectBelow > 0) {
            decision.rejectCost = std::nullopt;
        }
    };
    return setting;
}

Setting<DecisionSettings> rejectCostSetting() {
    Setting<DecisionSettings> setting =
        bindSetting(&DecisionSettings::rejectCost,
                    {.key = "reject_cost",
                     .label = "Reject cost",
                     .help = "The loss of a rejection. An input is rejected where every decision is expected "
                             "to lose more. Type none to reject nothing.",
                     .allowed = {-limits::magnitude, limits::magnitude},
                     .slider = Slider::Logarithmic,
                     .usual = {0.01, 10},
                     .prominent = true,
                     .unset = noValue});
    setting.set = [set = setting.set](DecisionSettings& decision, const SettingValue& value) {
        set(decision, value);
        if (decision.rejectCost) {
            decision.rejectBelow = 0;
        }
    };
    return setting;
}

/// It takes the place of a matrix.
Setting<TrainingSettings> labelNoiseSetting() {
    Setting<TrainingSettings> setting =
        bindSetting(&TrainingSettings::labelNoise,
                    {.key = "label_noise",
                     .label = "Label noise",
                     .help = "The chance that a sample's label is replaced by another class's.",
                     .allowed = {0, 1},
                     .slider = Slider::Linear,
                     .usual = {0, 1}});
    setting.set = [](TrainingSettings& training, const SettingValue& value) {
        training.labelNoise = std::get<double>(value);
        training.noiseByClass.clear();
    };
    setting.applies = [](const TrainingSettings& training) { return training.noiseByClass.empty(); };
    return setting;
}

Setting<Experiment> inputCountSetting() {
    const Setting<KnownProblem> own =
        bindSetting(&KnownProblem::wantedInputs,
                    {.key = "input_count",
                     .label = "Inputs in use",
                     .help = "A smaller number keeps the first inputs. A larger one adds inputs of pure "
                             "noise. Type none for those that the classes have.",
                     .allowed = {1, limits::knownInputs},
                     .slider = Slider::Logarithmic,
                     .usual = {1, limits::knownInputs},
                     .unset = noValue});
    return {own.info,
            [own](const Experiment& whole) {
                return hasTruePosteriors(whole) ? own.get(ownProblem(whole))
                                                : SettingValue(std::string(noValue));
            },
            [own](Experiment& whole, const SettingValue& value) {
                if (hasTruePosteriors(whole)) {
                    own.set(ownProblem(whole), value);
                } else if (std::holds_alternative<double>(value)) {
                    throw InputError("input_count", settingText(value),
                                     "null with a table, whose inputs are table.inputs");
                }
            },
            hasTruePosteriors};
}

std::vector<Choice> scoreChoices(std::vector<Choice> choices = {}) {
    for (const ScoreInfo& info : scoreList()) {
        choices.push_back({info.key, info.heading});
    }
    return choices;
}

}  // namespace

const Settings<Experiment>& rootSettings() {
    static const Settings<Experiment> settings{
        bindSetting(&Experiment::seed, {.key = "seed",
                                        .label = "Seed",
                                        .help = "Decides the samples, the initial weights and the shuffling.",
                                        .allowed = anySeed}),
        inputCountSetting(),
    };
    return settings;
}

const Settings<Experiment>& trainingSettings() {
    using Self = TrainingSettings;
    static const Settings<Experiment> settings = needingTruth(
        {"repeat_confused", "targets"},
        settingsWithin(
            &Experiment::training,
            {
                bindSetting(&Self::samples, {.key = "samples",
                                             .label = "Samples",
                                             .help = "The size of the training set, all classes together.",
                                             .allowed = {1, limits::samples},
                                             .slider = Slider::Logarithmic,
                                             .usual = {10, 200'000},
                                             .prominent = true}),
                bindSetting(&Self::targets,
                            {.key = "targets",
                             .label = "Targets",
                             .help = "Train on each sample's label, or on the true posteriors at its input, "
                                     "which carry no chance (section 2.3). Classifiers that estimate "
                                     "likelihoods use the labels either way.",
                             .choices = {{"labels", "Labels"}, {"posteriors", "True posteriors"}}}),
                labelNoiseSetting(),
                bindSetting(&Self::smoothing, {.key = "smoothing",
                                               .label = "Smoothing",
                                               .help = "The share of each target that is taken from its "
                                                       "class and divided among the others.",
                                               .allowed = {0, 1},
                                               .slider = Slider::Linear,
                                               .usual = {0, 1}}),
                bindSetting(
                    &Self::repeatConfused,
                    {.key = "repeat_confused",
                     .label = "Repeat errors",
                     .help = "Extra copies of each often-confused pattern: one whose label is not the "
                             "most probable at its input. The paper warns against this.",
                     .allowed = {0, 20},
                     .slider = Slider::Linear,
                     .usual = {0, 10}}),
                bindSetting(&Self::dataDraw,
                            {.key = "data_draw",
                             .label = "Data draw",
                             .help = "Which of the seed's training sets is used. New data adds one.",
                             .allowed = anySeed}),
                bindSetting(
                    &Self::weightsDraw,
                    {.key = "weights_draw",
                     .label = "Weights draw",
                     .help =
                         "Which of the seed's initial weights and shufflings are used. New weights adds one.",
                     .allowed = anySeed}),
            }));
    return settings;
}

Settings<Experiment> trainingSettingsFor(const Experiment& experiment) {
    Settings<Experiment> settings = trainingSettings();
    Setting<Experiment>& samples = settings.front();
    samples.get = [](const Experiment& whole) { return static_cast<double>(trainingSize(whole)); };
    samples.set = [](Experiment& whole, const SettingValue& value) {
        const auto wanted = static_cast<int>(std::get<double>(value));
        whole.training.samples =
            wanted >= factsOf(whole).mostSamples.value_or(limits::samples) ? limits::samples : wanted;
    };
    if (const std::optional<int> most = factsOf(experiment).mostSamples) {
        samples.info.usual = {1, 1.8 * *most};
    }
    return settings;
}

const Settings<Experiment>& decisionSettings() {
    using Self = DecisionSettings;
    static const Settings<Experiment> settings = needingTruth(
        {"held_out", "test_samples"},
        settingsWithin(
            &Experiment::decision,
            {
                rejectBelowSetting(),
                rejectCostSetting(),
                bindSetting(&Self::coverage,
                            {.key = "coverage",
                             .label = "Coverage",
                             .help = "Gives each input a set of classes that holds the true one this often, "
                                     "on average. The Rejection tab shows the sets. Type none for no sets.",
                             .allowed = {0.01, 0.9999},
                             .slider = Slider::Linear,
                             .usual = {0.5, 0.99},
                             .prominent = true,
                             .unset = noValue}),
                bindSetting(
                    &Self::priors,
                    {.key = "priors",
                     .label = "Assume priors",
                     .help = "Use the raw outputs, or correct them to the world's priors or to priors "
                             "estimated from unlabelled inputs (section 4.1).",
                     .choices = {{"training", "As trained (raw)"},
                                 {"world", "Of the world"},
                                 {"estimated", "Estimated by EM"}},
                     .prominent = true}),
                bindSetting(&Self::temperature,
                            {.key = "temperature",
                             .label = "Temperature",
                             .help = "Above 1 it flattens the outputs, and below 1 it sharpens them.",
                             .allowed = Temperature::range,
                             .slider = Slider::Logarithmic,
                             .usual = {0.1, 10},
                             .prominent = true}),
                bindSetting(
                    &Self::fitTemperature,
                    {.key = "fit_temperature",
                     .label = "Fit the temperature on held-out data",
                     .help = "Gives each network the temperature with the least log loss on the held-out "
                             "samples, in place of the one set.",
                     .prominent = true}),
                bindSetting(
                    &Self::heldOut,
                    {.key = "held_out",
                     .label = "Held out",
                     .help = "Fresh samples of the world: labelled to recalibrate or to set a coverage, and "
                             "unlabelled to estimate priors.",
                     .allowed = {1, limits::heldOut},
                     .slider = Slider::Logarithmic,
                     .usual = {10, 20'000}}),
                bindSetting(&Self::bins, {.key = "bins",
                                          .label = "Bins",
                                          .help = "Of the reliability diagram and the calibration error.",
                                          .allowed = {2, 100},
                                          .slider = Slider::Linear,
                                          .usual = {2, 30}}),
                bindSetting(&Self::binning,
                            {.key = "binning",
                             .label = "Binning",
                             .help = "Bins of equal count suit rare events, whose outputs all lie near 0.",
                             .choices = {{"width", "Equal widths"}, {"count", "Equal counts"}}}),
                bindSetting(&Self::testSamples, {.key = "test_samples",
                                                 .label = "Test samples",
                                                 .help = "The size of the reliability diagram's test set. "
                                                         "With 0 it uses the exact distribution.",
                                                 .allowed = {0, limits::heldOut},
                                                 .slider = Slider::Logarithmic,
                                                 .usual = {10, 20'000}}),
            }));
    return settings;
}

const Settings<Experiment>& drawsSettings() {
    using Self = DrawsSettings;
    static const Settings<Experiment> settings = settingsWithin(
        &Experiment::draws,
        {
            bindSetting(&Self::count, {.key = "count",
                                       .label = "Draws",
                                       .help = "How many times each network is trained, each time on fresh "
                                               "samples and from fresh weights.",
                                       .allowed = {1, limits::draws},
                                       .slider = Slider::Logarithmic,
                                       .usual = {1, limits::draws}}),
            bindSetting(&Self::show, {.key = "show",
                                      .label = "Show",
                                      .help = "The draws' median with a 10–90% band, or their curves.",
                                      .choices = {{"band", "Band"}, {"curves", "Curves"}}}),
        });
    return settings;
}

const Settings<Experiment>& sweepSettings() {
    using Self = SweepSettings;
    static const Settings<Experiment> settings = settingsWithin(
        &Experiment::sweep,
        {
            bindSetting(&Self::repeats,
                        {.key = "repeats",
                         .label = "Repeats",
                         .help = "Runs of each combination of values, with seeds seed, seed + 1, and so on.",
                         .allowed = {1, limits::sweepRuns}}),
            bindSetting(&Self::hold,
                        {.key = "hold",
                         .label = "Hold",
                         .help = "What an MLP keeps as the training set grows: its own two settings, its "
                                 "passes alone, or the number of patterns that it is shown now.",
                         .choices = {{"as-set", "Training as set"},
                                     {"passes", "Passes fixed"},
                                     {"presentations", "Presentations fixed"}}}),
            bindSetting(&Self::score, {.key = "score",
                                       .label = "Plot",
                                       .help = "The score that the sweep's plot shows.",
                                       .choices = scoreChoices()}),
            bindSetting(&Self::secondScore, {.key = "second_score",
                                             .label = "With",
                                             .help = "Another score to show in the same plot.",
                                             .choices = scoreChoices({{noValue, "Nothing else"}})}),
            bindSetting(&Self::target, {.key = "target",
                                        .label = "Target",
                                        .help = "A value of the plotted score to reach. The plot names "
                                                "the smallest setting that does. A share of 5% is 0.05.",
                                        .allowed = {0, limits::magnitude},
                                        .unset = noValue}),
        });
    return settings;
}

const Settings<TableSpec>& tableSettings() {
    static const Settings<TableSpec> settings{bindSetting(
        &TableSpec::heldOut, {.key = "held_out",
                              .label = "Held out",
                              .help = "The share of each class's rows that is kept from training, to score "
                                      "the networks on. A test file takes its place.",
                              .allowed = {0.001, 1},
                              .slider = Slider::Linear,
                              .usual = {0.05, 0.95}})};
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
    static const std::vector<Section> all{{"", &rootSettings()},
                                          {"training.", &trainingSettings()},
                                          {"decision.", &decisionSettings()},
                                          {"draws.", &drawsSettings(), false},
                                          {"sweep.", &sweepSettings(), false}};
    return all;
}

}  // namespace plab
