#include "core/sweeps/sweep_choices.h"

#include <cmath>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/training_spec.h"

namespace plab {
namespace {

std::vector<std::string> valuesAcross(const SettingInfo& info, const SettingValue& present) {
    std::vector<std::string> values;
    if (info.type == SettingType::Text) {
        return {settingText(present)};
    }
    if (info.type == SettingType::Switch) {
        return {"false", "true"};
    }
    std::ranges::transform(info.choices, std::back_inserter(values), &Choice::key);
    const Interval range = info.slider == Slider::None ? Interval{1, 6} : info.usual;
    for (int i = 0; info.choices.empty() && i <= 5; ++i) {
        const double value = info.slider == Slider::Logarithmic
                                 ? roundToDigits(range.low * std::pow(range.high / range.low, i / 5.0), 1)
                                 : range.at(i / 5.0);
        values.push_back(shortText(info.offersWhole() ? std::round(value) : value));
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

bool trainsClassesEqually(const Experiment& experiment) {
    const std::vector<double> mix =
        experiment.training.priors.empty() ? worldPriors(experiment) : experiment.training.priors;
    return std::ranges::max(mix) <= 1.001 * std::ranges::min(mix);
}

SweepAxis sizesWithin(int rows) {
    SweepAxis axis{"training.samples", {std::to_string(rows)}};
    for (int size = rows / 2; size >= 8 && axis.values.size() < 6; size /= rows > 2000 ? 4 : 2) {
        axis.values.insert(axis.values.begin(), std::to_string(size));
    }
    return axis;
}

/// The counts start from the fewest that leave each network all that it sees.
SweepAxis inputCounts(const Experiment& experiment) {
    int fewest = 1;
    for (const NetworkSpec& network : experiment.networks) {
        fewest = std::max(fewest, network.inputs.empty() ? 1 : network.inputs.back() + 1);
    }
    SweepAxis axis{"input_count", {}};
    for (int count = fewest; count < limits::knownInputs || axis.values.empty(); count *= 2) {
        axis.values.push_back(std::to_string(count));
    }
    return axis;
}

/// Five values with this one in the middle.
std::vector<std::string> valuesAround(double value, double step, bool multiplies) {
    std::vector<std::string> values;
    for (const int i : {-2, -1, 0, 1, 2}) {
        values.push_back(shortText(multiplies ? value * std::pow(2, i) : value + i * step, 10));
    }
    return values;
}

/// Multiples of a positive number, or steps across a chance.
std::vector<std::string> valuesWithin(Interval allowed, double value) {
    std::vector<std::string> values =
        allowed.low == 0 ? valuesAround(0.5, 0.2, false) : valuesAround(value, 0, true);
    std::erase_if(
        values, [allowed](const std::string& text) { return !allowed.contains(parseNumber(text).value()); });
    return values;
}

void addShapeChoices(std::vector<SweepChoice>& choices, const Shape& shape, const std::string& label,
                     const std::string& prefix) {
    constexpr Index mostListed = 8;  // Inputs; the others' paths can be typed
    for (Index d = 0; d < std::min(mostListed, std::ssize(factorsOf(shape))); ++d) {
        addShapeChoices(choices, factorsOf(shape)[d].shape, label + "x" + std::to_string(d + 1) + " ",
                        prefix + "of." + std::to_string(d) + ".");
    }
    for (const ShapeField& field : fieldsOf(shape)) {
        if (field.role == ShapeField::Role::Number) {
            choices.push_back(
                {label + field.key, {prefix + field.key, valuesWithin(field.allowed, field.values[0])}});
        }
        const bool isList = field.values.size() > 1;
        for (Index d = 0; field.isByInput() && d < std::min(mostListed, std::ssize(field.values)); ++d) {
            choices.push_back({label + field.key + (isList ? " of x" + std::to_string(d + 1) : ""),
                               {prefix + field.key + (isList ? "." + std::to_string(d) : ""),
                                valuesAround(field.values[d], placement(shape, d).width / 2,
                                             field.role == ShapeField::Role::Width)}});
        }
        if (field.role == ShapeField::Role::Correlation) {
            choices.push_back({label + field.key,
                               {prefix + field.key, inputCount(shape) == 2 ? valuesAround(0, 0.4, false)
                                                                           : valuesAround(0.4, 0.2, false)}});
        }
    }
}

void addClassChoices(std::vector<SweepChoice>& choices, const ClassSpec& owner, const Mixture& mixture) {
    const std::string path = "classes." + owner.name;
    choices.push_back({owner.name + ": relative prior",
                       {path + ".prior", valuesAround(owner.prior > 0 ? owner.prior : 1, 0, true)}});
    for (std::size_t k = 0; k < mixture.size(); ++k) {
        const std::string label =
            owner.name + (mixture.size() > 1 ? ", component " + std::to_string(k + 1) : "") + ": ";
        const std::string prefix = path + ".likelihood." + std::to_string(k) + ".";
        addShapeChoices(choices, mixture[k].shape, label, prefix);
        if (mixture.size() > 1) {
            choices.push_back(
                {label + "weight",
                 {prefix + "weight", valuesAround(mixture[k].weight > 0 ? mixture[k].weight : 1, 0, true)}});
        }
    }
}

}  // namespace

std::vector<ReadySweep> readySweeps(const Experiment& experiment) {
    SweepAxis sizes{perClassPath, {"30", "100", "300", "1000", "3000", "10000", "30000"}};
    if (const std::optional<int> most = factsOf(experiment).mostSamples) {
        sizes = sizesWithin(*most);
    } else if (!trainsClassesEqually(experiment)) {
        sizes = {"training.samples", {"100", "300", "1000", "3000", "10000", "30000", "100000"}};
    }
    SweepAxis fewerSizes = sizes;
    fewerSizes.values.resize(std::min<std::size_t>(sizes.values.size(), 6));
    return {{"Training size", {sizes}},
            {"Network size", {{sizePath, {"1", "2", "3", "4", "6", "8", "12", "16", "24", "32", "64"}}}},
            {"Size × nodes", {fewerSizes, {sizePath, {"1", "2", "4", "8", "16", "32", "64"}}}, 5},
            {"Cost function",
             {{"networks.*.cost", {"squared-error", "cross-entropy", "normalized-likelihood"}}},
             20},
            {"Step × momentum",
             {{"networks.*.step", {"0.001", "0.002", "0.005", "0.01", "0.02", "0.05", "0.1", "0.2", "0.5"}},
              {"networks.*.momentum", {"0.05", "0.2", "0.4", "0.6", "0.8", "0.9", "1"}}},
             5},
            {"Correlation",
             {{correlationPath, {"0", "0.2", "0.4", "0.6", "0.8", "0.9", "0.95"}}},
             5,
             "error",
             hasCorrelations},
            {"Inputs", {inputCounts(experiment)}, 10, "error", hasTruePosteriors},
            {"Targets",
             {fewerSizes, {"training.targets", {"labels", "posteriors"}}},
             10,
             "posterior_rms",
             hasTruePosteriors}};
}

std::vector<SweepChoice> sweepChoices(const Experiment& experiment) {
    const std::vector<ReadySweep> ready = readySweeps(experiment);
    std::vector<SweepChoice> choices{
        {ready[0].vary[0].path == perClassPath ? "Samples per class" : "Samples", ready[0].vary[0]},
        {"Nodes (MLP and RBF)", ready[1].vary[0]},
        {"Cost (every MLP)", ready[3].vary[0]},
        {"Step size (every MLP)", ready[4].vary[0]},
        {"Momentum (every MLP)", ready[4].vary[1]}};
    if (tableOf(experiment)) {
        choices.push_back({"Share held out", {"table.held_out", {"0.1", "0.3", "0.5", "0.7", "0.9"}}});
    }
    if (hasCorrelations(experiment)) {
        choices.push_back({"Correlation (every class)", ready[5].vary[0]});
    }
    const auto addAll = [&](const auto& settings, const auto& owner, const std::string& label,
                            const std::string& prefix) {
        for (const auto& setting : settings) {
            const std::string path = prefix + setting.info.key;
            if (path == "input_count") {
                choices.push_back({setting.info.label, inputCounts(experiment)});
            } else if (path != ready[0].vary[0].path && path != "decision.test_samples") {
                choices.push_back(
                    {label + setting.info.label, {path, valuesAcross(setting.info, setting.get(owner))}});
            }
        }
    };
    for (const NetworkSpec& network : experiment.networks) {
        addAll(settingsOf(network.options, OwnSettings::All), network.options, network.name + ": ",
               "networks." + network.name + ".");
    }
    for (const Section& section : sections()) {
        if (section.changesScores) {
            Settings<Experiment> settings = *section.settings;
            std::erase_if(settings, [&](const auto& setting) {
                return setting.applies && !setting.applies(experiment);
            });
            addAll(settings, experiment, "", section.prefix);
        }
    }
    const std::vector<Mixture>& likelihoods = likelihoodsOf(experiment);
    for (std::size_t c = 0; c < experiment.classes.size(); ++c) {
        addClassChoices(choices, experiment.classes[c], likelihoods.empty() ? Mixture() : likelihoods[c]);
    }
    return choices;
}

std::string pathLabel(const Experiment& experiment, const std::string& path) {
    for (const SweepChoice& choice : sweepChoices(experiment)) {
        if (choice.axis.path == path) {
            return choice.label;
        }
    }
    return path == perClassPath ? "Samples ÷ " + countText(std::ssize(experiment.classes), "class") : path;
}

}  // namespace plab
