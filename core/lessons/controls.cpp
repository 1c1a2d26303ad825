#include "core/lessons/controls.h"

#include <fmt/format.h>

#include <map>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/experiment/sections.h"
#include "core/runs/scene.h"
#include "core/sweeps/sweep_choices.h"

namespace plab {
namespace {

Setting<Experiment> lossSetting(const Experiment& experiment, int row, int column) {
    return {{.key = fmt::format("decision.loss.{}.{}", row, column),
             .label = fmt::format("Loss if {} is called {}", experiment.classes[row].name,
                                  experiment.classes[column].name),
             .help = "An entry of the loss matrix.",
             .allowed = {-limits::magnitude, limits::magnitude},
             .slider = Slider::Logarithmic,
             .usual = {0.1, 100}},
            [=](const Experiment& whole) { return decisionRule(whole).loss(row, column); },
            [=](Experiment& whole, const SettingValue& value) {
                setLoss(whole, row, column, std::get<double>(value));
            }};
}

Setting<Experiment> correlationSetting() {
    return {{.key = correlationPath,
             .label = "Correlation",
             .help = "Between the two inputs, within every component.",
             .allowed = {-limits::correlation, limits::correlation},
             .slider = Slider::Linear,
             .usual = {0, 0.99}},
            [](const Experiment& whole) { return correlationOf(likelihoodsOf(whole).front().front().shape); },
            [](Experiment& whole, const SettingValue& value) {
                for (Mixture& mixture : ownProblem(whole).likelihoods) {
                    for (Component& component : mixture) {
                        component.shape = withCorrelation(component.shape, std::get<double>(value));
                    }
                }
            }};
}

}  // namespace

Setting<Experiment> priorSetting(int index) {
    return {
        {.key = "prior",
         .label = "Prior",
         .help = "How common the class is. The other classes share the rest in their present proportions.",
         .allowed = {0, 1},
         .slider = Slider::Linear,
         .usual = {0, 1}},
        [index](const Experiment& whole) { return roundToDigits(priorProportion(whole, index), 3); },
        [index](Experiment& whole, const SettingValue& value) {
            setPriorProportion(whole, index, std::get<double>(value));
        }};
}

Settings<Setup> controlsOf(const Experiment& experiment) {
    Settings<Experiment> all;
    const auto add = [&all](const Settings<Experiment>& settings, const std::string& prefix,
                            const std::string& owner) {
        for (Setting<Experiment> setting : settings) {
            setting.info.key.insert(0, prefix);
            setting.info.label.insert(0, owner.empty() ? "" : owner + ": ");
            all.push_back(std::move(setting));
        }
    };
    for (const Section& section : sections()) {
        if (section.prefix != "sweep.") {
            add(section.settings == &trainingSettings() ? trainingSettingsFor(experiment) : *section.settings,
                section.prefix, "");
        }
    }
    const int classCount = static_cast<int>(experiment.classes.size());
    for (int c = 0; c < classCount; ++c) {
        add({priorSetting(c)}, "classes." + experiment.classes[c].name + ".", experiment.classes[c].name);
    }
    for (int i = 0; const NetworkSpec& network : experiment.networks) {
        add(liftSettings<Experiment>(
                settingsOf(network.options, OwnSettings::Written),
                [index = i++](auto& whole) -> auto& { return whole.networks.at(index).options; }),
            "networks." + network.name + ".", experiment.networks.size() > 1 ? network.name : "");
    }
    for (int i = 0; i < classCount * classCount; ++i) {
        if (i / classCount != i % classCount) {
            all.push_back(lossSetting(experiment, i / classCount, i % classCount));
        }
    }
    if (hasCorrelations(experiment)) {
        all.push_back(correlationSetting());
    }
    Settings<Setup> controls = withinSetup(all);
    for (Setting<Setup>& setting :
         liftSettings<Setup>(viewSettings(), [](auto& setup) -> auto& { return setup.view; })) {
        setting.info.key.insert(0, "view.");
        controls.push_back(std::move(setting));
    }
    return controls;
}

std::string controlGroup(const std::string& path) {
    static const std::map<std::string, std::string> bySection{{"classes", "Classes"},
                                                              {"decision", "Decisions"},
                                                              {"draws", "Repeated draws"},
                                                              {"view", "The view"},
                                                              {ownModelControl, "The student's own"}};
    const std::size_t dot = path.find('.');
    if (path.starts_with("networks.")) {
        const std::size_t end = std::min(path.rfind('.'), path.find(".parameters."));
        return "Network " + path.substr(dot + 1, end - dot - 1);
    }
    const auto found = bySection.find(path.substr(0, dot));
    return found != bySection.end() ? found->second : "Training data";
}

bool isOffered(const std::string& path, const Settings<Setup>& offered) {
    return path == newDataControl || path == ownModelControl ||
           std::ranges::any_of(offered, [&path](const auto& setting) { return setting.info.key == path; });
}

}  // namespace plab
