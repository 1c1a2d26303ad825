#include "core/experiment/pin.h"

#include "core/base/text.h"
#include "core/experiment/input_space.h"
#include "core/experiment/scene.h"
#include "core/experiment/sections.h"
#include "core/networks/timeline.h"

namespace plab {
namespace {

template <class Owner>
void addDifferences(std::vector<std::string>& words, const Settings<Owner>& settings, const Owner& pinned,
                    const Owner& now) {
    for (const Setting<Owner>& setting : settings) {
        if (const SettingValue value = setting.get(pinned);
            value != setting.get(now) && setting.info.key != "reject_below") {
            std::string text = settingText(value);
            std::erase_if(text, [](char letter) { return letter == '"' || letter == '[' || letter == ']'; });
            words.push_back(setting.info.label + " " + text);
        }
    }
}

}  // namespace

PinnedCurvesPtr pinnedCurves(const Pin& pin, const Scene& scene) {
    const InputSpace space(pin.experiment, pin.plane);
    PinnedCurves curves{pin, space.keptGrid(), std::vector<Matrix>(scene.networks.size())};
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        if (pin.experiment.networks[i].shown && scene.networks[i].isCurrent()) {
            curves.outputs[i] = scene.hasCurrentSpread() && pin.tick == lastTick
                                    ? scene.spread->networks[i].median
                                    : scene.networks[i].predictor()(space.inputsAt(curves.grid));
        }
    }
    return std::make_shared<const PinnedCurves>(std::move(curves));
}

std::string pinLabel(const Pin& pin, const Pin& present) {
    const Experiment& now = present.experiment;
    std::vector<std::string> words;
    for (const Section& section : sections()) {
        if (section.changesScores) {
            addDifferences(words, *section.settings, pin.experiment, now);
        }
    }
    for (const NetworkSpec& pinned : pin.experiment.networks) {
        const std::optional<int> same = findNamed(now.networks, pinned.name);
        if (same && now.networks[*same].options.index() == pinned.options.index()) {
            addDifferences(words, familyOf(pinned.options).settings, pinned.options,
                           now.networks[*same].options);
        }
    }
    if (worldPriors(pin.experiment) != worldPriors(now) ||
        dataSpec(pin.experiment).likelihoods != dataSpec(now).likelihoods ||
        pin.experiment.table != now.table) {
        words.emplace_back(pin.experiment.table ? "earlier table" : "earlier classes");
    }
    if (pin.experiment.training.priors != now.training.priors) {
        words.emplace_back("earlier class mix");
    }
    if (pin.plane != present.plane) {
        words.emplace_back("earlier slice");
    }
    if (pin.tick != present.tick) {
        words.push_back("at " + percentText(static_cast<double>(pin.tick) / lastTick, 0));
    }
    return words.empty() ? "Pinned" : "Pinned: " + joined(words);
}

}  // namespace plab
