#include "core/experiment/differences.h"

#include "core/experiment/sections.h"
#include "core/experiment/source/source.h"
#include "core/experiment/training_spec.h"

namespace plab {
namespace {

template <class Owner>
void addDifferences(std::vector<std::string>& words, const Settings<Owner>& settings, const Owner& earlier,
                    const Owner& now) {
    for (const Setting<Owner>& setting : settings) {
        if (const SettingValue value = setting.get(earlier);
            value != setting.get(now) && !setting.info.key.starts_with("reject_")) {
            std::string text = settingText(value);
            std::erase_if(text, [](char letter) { return letter == '"' || letter == '[' || letter == ']'; });
            words.push_back(setting.info.label + " " + text);
        }
    }
}

}  // namespace

std::vector<std::string> differencesOf(Experiment earlier, Experiment now) {
    for (Experiment* each : {&earlier, &now}) {
        each->training.samples = trainingSize(*each);  // A table may have fewer
    }
    std::vector<std::string> words;
    for (const Section& section : sections()) {
        if (section.changesScores) {
            addDifferences(words, *section.settings, earlier, now);
        }
    }
    for (const NetworkSpec& network : earlier.networks) {
        const std::optional<int> same = findNamed(now.networks, network.name);
        if (same && now.networks[*same].options.index() == network.options.index()) {
            addDifferences(words, settingsOf(network.options, OwnSettings::All), network.options,
                           now.networks[*same].options);
        }
    }
    const bool hasOtherSource = likelihoodsOf(now).empty() ? earlier.source != now.source
                                                           : likelihoodsOf(earlier) != likelihoodsOf(now);
    if (worldPriors(earlier) != worldPriors(now) || hasOtherSource) {
        words.emplace_back(phrasesFor(earlier).earlier);
    }
    if (earlier.training.priors != now.training.priors) {
        words.emplace_back("earlier class shares");
    }
    if (earlier.training.noiseByClass != now.training.noiseByClass) {
        words.emplace_back("earlier label noise");
    }
    if (earlier.training.keep != now.training.keep) {
        words.emplace_back(earlier.training.keep.isAll() ? "all inputs kept" : "earlier kept range");
    }
    return words;
}

}  // namespace plab
