#pragma once

#include <array>
#include <optional>

#include "core/analysis/reliability.h"
#include "core/analysis/score_list.h"
#include "core/base/names.h"
#include "core/experiment/source/table_spec.h"
#include "core/networks/families.h"
#include "core/problem/component.h"
#include "core/problem/data_spec.h"

namespace plab {

/// Priors are relative.
struct ClassSpec {
    std::string name;
    double prior = 1;
    int colour = 0;  ///< Its place in the palette, kept when other classes come and go

    bool operator==(const ClassSpec&) const = default;
};

/// The source is where the samples come from. What differs between the two is in `source/source.h`.
using Source = std::variant<KnownProblem, TableSpec>;

struct TrainingSettings {
    int samples = 8000;
    std::vector<double> priors;  ///< Relative; empty for the world's
    double labelNoise = 0;
    double smoothing = 0;
    int repeatConfused = 0;
    std::uint32_t dataDraw = 0;
    std::uint32_t weightsDraw = 0;
    ClassMatrix noiseByClass;  ///< The chance of each label, in place of `labelNoise`; usually empty
    Targets targets = Targets::Labels;
    KeptRange keep;
    bool operator==(const TrainingSettings&) const = default;
};

struct NetworkSpec {
    std::string name;
    NetworkOptions options;
    bool shown = true;
    int line = 0;             ///< Its line style, kept when other networks come and go
    std::vector<int> inputs;  ///< Those that it sees, from 0 and in order; empty for all
    bool operator==(const NetworkSpec&) const = default;
};

/// An output whose target is 1 for a set of classes (eq. 2.14–2.15).
struct OutputSpec {
    std::string name;
    std::vector<int> classes;  ///< In increasing order

    bool operator==(const OutputSpec&) const = default;
};

/// §4.3: a sequence of classes, each of which gives one input.
struct WordSpec {
    std::string name;
    std::vector<int> classes;

    bool operator==(const WordSpec&) const = default;
};

enum class AssumedPriors : std::uint8_t { Training, World, Estimated };

struct DecisionSettings {
    double rejectBelow = 0;
    AssumedPriors priors = AssumedPriors::Training;
    std::vector<std::vector<double>>
        loss;  ///< [true class][decided class]; empty for a loss of 1 on every error
    double temperature = 1;
    bool fitTemperature = false;
    int heldOut = 5000;
    int testSamples = 0;
    int bins = 10;
    EqualIn binning = EqualIn::Width;
    std::optional<double> rejectCost;  ///< In place of `rejectBelow`
    std::optional<int> positive;       ///< The class that screening scores are about; empty for the usual one

    std::optional<double> coverage;  ///< Prediction sets are to hold the true class so often.

    /// With losses, the largest output does not tell where a decision is in doubt.
    bool rejectsByCost() const { return rejectCost || (!loss.empty() && rejectBelow == 0); }
    bool operator==(const DecisionSettings&) const = default;
};

enum class DrawsShown : std::uint8_t { Band, Curves };

struct DrawsSettings {
    int count = 1;
    DrawsShown show = DrawsShown::Band;

    bool operator==(const DrawsSettings&) const = default;
};

/// A path and its values, written as for `--set`.
struct SweepAxis {
    std::string path;
    std::vector<std::string> values;

    bool operator==(const SweepAxis&) const = default;
};

/// It is 0 for none, and otherwise one more than a place in `scoreList()`.
enum class SecondScore : std::uint8_t {};

struct SweepSettings {
    std::vector<SweepAxis> vary;
    int repeats = 10;
    TrainingLength hold = TrainingLength::AsSet;
    ScoreIndex score{};
    std::optional<double> target;  ///< Of that score
    SecondScore secondScore{};

    /// Takes the settings that only say what to plot, and so need no new runs.
    void plotLike(const SweepSettings& other) {
        score = other.score;
        target = other.target;
        secondScore = other.secondScore;
    }
    bool operator==(const SweepSettings&) const = default;
};

/// The model: the classes, the networks, and how they are trained and judged. It knows nothing of how it
/// is shown.
struct Experiment {
    std::uint32_t seed = 1;
    std::vector<ClassSpec> classes{{"Class 1", 1, 0}, {"Class 2", 1, 1}};
    Source source = KnownProblem{{{{Gaussian{-1, 1}}}, {{Gaussian{1, 1}}}}};
    std::vector<OutputSpec> outputs;  ///< Empty for one output for each class
    TrainingSettings training;
    std::vector<NetworkSpec> networks{
        {"MLP", MlpOptions{}}, {"RBF", RbfOptions{}, true, 1}, {"GMDH", GmdhOptions{}, true, 2}};
    DecisionSettings decision;
    DrawsSettings draws;
    SweepSettings sweep;
    std::vector<WordSpec> words;

    bool operator==(const Experiment&) const = default;
};

/// Returns null unless its source is a table.
template <class AnyExperiment>
auto* tableOf(AnyExperiment& experiment) {
    return std::get_if<TableSpec>(&experiment.source);
}

/// These two are for code that only ever meets the one kind of source.
template <class AnyExperiment>
auto&& ownTable(AnyExperiment&& experiment) {
    return std::get<TableSpec>(std::forward<AnyExperiment>(experiment).source);
}
template <class AnyExperiment>
auto& ownProblem(AnyExperiment& experiment) {
    return std::get<KnownProblem>(experiment.source);
}

inline int inputCount(const Experiment& experiment) {
    return static_cast<int>(
        std::visit([](const auto& source) { return source.inputCount(); }, experiment.source));
}

/// Whether the true posteriors can be computed.
inline bool hasTruePosteriors(const Experiment& experiment) {
    return std::holds_alternative<KnownProblem>(experiment.source);
}

/// The names of the networks that a wrapper is made of; null for any other network.
template <class Spec>
auto* membersOf(Spec& network) {
    using Names =
        std::conditional_t<std::is_const_v<Spec>, const std::vector<std::string>, std::vector<std::string>>;
    return std::visit(
        [](auto& options) -> Names* {
            if constexpr (requires { options.of; }) {
                return &options.of;
            } else {
                return nullptr;
            }
        },
        network.options);
}

/// Whether it is a wrapper that takes a list of members, and not just one.
template <class Spec>
bool takesSeveralMembers(const Spec& network) {
    return familyOf(network.options).wrapping.mostMembers > 1;
}

/// Whether it is a wrapper that is fitted on held-out samples.
template <class Spec>
bool needsHeldOut(const Spec& network) {
    return familyOf(network.options).wrapping.needsHeldOut;
}

/// Whether any network has members whose spread stands for its doubt.
inline bool hasMemberSpread(const Experiment& experiment) {
    return std::ranges::any_of(experiment.networks, [](const NetworkSpec& network) {
        return familyOf(network.options).wrapping.hasSpread;
    });
}

/// Returns the network whose settings are trained for this one: its member if it trains copies, and otherwise
/// itself.
inline const NetworkSpec& originalOf(const Experiment& experiment, const NetworkSpec& network) {
    if (familyOf(network.options).trainCopies == nullptr) {
        return network;
    }
    return experiment.networks[findNamed(experiment.networks, membersOf(network)->front()).value()];
}

/// Whether it is made from the outputs of networks that are trained for themselves. An ensemble trains its
/// own.
template <class Spec>
bool isDerived(const Spec& network) {
    return familyOf(network.options).derive != nullptr;
}

/// Returns null unless the network's outputs are given, by the table or by a file.
template <class Spec>
auto* givenOf(Spec& network) {
    return std::get_if<GivenOptions>(&network.options);
}

/// Returns null unless the network is a user's script.
template <class Spec>
auto* scriptOf(Spec& network) {
    return std::get_if<ScriptOptions>(&network.options);
}

inline bool hasScript(const Experiment& experiment) {
    return std::ranges::any_of(experiment.networks,
                               [](const NetworkSpec& network) { return scriptOf(network) != nullptr; });
}

/// Whether its outputs are in a file of their own.
template <class Spec>
bool hasOutputsFile(const Spec& network) {
    return givenOf(network) != nullptr && !givenOf(network)->file.empty();
}

/// Returns the path of the file that a network reads, or null if it reads none.
template <class Spec>
auto* linkedFileOf(Spec& network) {
    using Text = std::conditional_t<std::is_const_v<Spec>, const std::string, std::string>;
    return std::visit(
        [](auto& options) -> Text* {
            if constexpr (requires { options.file; }) {
                return options.file.empty() ? nullptr : &options.file;
            } else {
                return nullptr;
            }
        },
        network.options);
}

/// Whether the network's outputs are given, or are made from some that are.
inline bool restsOnGiven(const Experiment& experiment, const NetworkSpec& network) {
    const auto isGiven = [&](const NetworkSpec& other) {
        return std::ranges::count(*membersOf(network), other.name) > 0 && restsOnGiven(experiment, other);
    };
    return membersOf(network) == nullptr ? givenOf(network) != nullptr
                                         : std::ranges::any_of(experiment.networks, isGiven);
}

/// Whether it learns from the training rows, and so needs some, and inputs.
inline bool isTrained(const NetworkSpec& network) {
    return membersOf(network) == nullptr && givenOf(network) == nullptr;
}

/// Whether it is a known problem with more inputs than a map can show.
inline bool hasManyKnownInputs(const Experiment& experiment) {
    return hasTruePosteriors(experiment) && inputCount(experiment) > 2;
}

/// After inputs have gone, networks see those of theirs that are left, or all.
inline void forgetLostInputs(Experiment& experiment) {
    const int count = inputCount(experiment);
    experiment.training.keep.limitTo(count);
    for (NetworkSpec& network : experiment.networks) {
        std::erase_if(network.inputs, [count](int input) { return input >= count; });
        network.inputs.resize(std::ssize(network.inputs) == count ? 0 : network.inputs.size());
    }
}

inline bool isOneOfM(const Experiment& experiment) {
    return experiment.outputs.empty();
}

inline std::vector<std::string> outputNames(const Experiment& experiment) {
    return isOneOfM(experiment) ? namesOf(experiment.classes) : namesOf(experiment.outputs);
}

/// A set of classes gets a colour that no class has.
inline int outputColour(const Experiment& experiment, int output) {
    return isOneOfM(experiment)
               ? experiment.classes.at(output).colour
               : std::ranges::max(experiment.classes, {}, &ClassSpec::colour).colour + 1 + output;
}

}  // namespace plab
