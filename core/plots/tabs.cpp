#include "core/plots/tabs.h"

#include "core/analysis/score_list.h"
#include "core/experiment/training_spec.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/stacks.h"

namespace plab {

std::vector<TabInfo> tabList() {
    return {
        {"Posteriors",
         "overview",
         {"posterior_rms", "posterior_rms_tails", "sum_deviation", "error", "reject_rate", "accepted_error"},
         false,
         {{"Outputs Against the Truth", "agreement", hasTruth}}},
        {"Learning",
         "learning",
         {"posterior_rms", "posterior_rms_tails", "squared_error", "log_loss", "error"},
         true},
        {"Decisions",
         "risk",
         {"posterior_rms", "error", "risk", "sensitivity", "specificity", "ppv", "npv", "auc"},
         true,
         {{"Words", "words", [](const Experiment& experiment) { return !experiment.words.empty(); }}}},
        {"Rejection", "rejection", {"error", "reject_rate", "accepted_error"}},
        {"Calibration",
         "calibration",
         {"posterior_rms", "ece", "log_loss", "squared_error", "sum_deviation", "negative_share"},
         true,
         {{"Top Label, Recalibration and Brier Score", "repair"},
          {"Outputs in the Triangle", "triangle",
           [](const Experiment& experiment) { return experiment.classes.size() == 3; }}}},
        {"Sweeps", "sweep", {}},
        {"Network", "inside", {"posterior_rms", "error", "log_loss"}, true}};
}

int tabOf(const std::string& plot) {
    const std::string first = rowsOfStack(plot)[0][0];
    for (int index = 0; const TabInfo& tab : tabList()) {
        const auto holds = [&first](const std::vector<std::string>& row) {
            return std::ranges::count(row, first) > 0;
        };
        const auto shows = [&](const std::string& own) {
            return own == first || std::ranges::any_of(plotInfo(own).rows, holds);
        };
        if (shows(tab.plot) || std::ranges::any_of(tab.others, shows, &OtherView::plot)) {
            return index;
        }
        ++index;
    }
    return 0;
}

std::vector<std::string> scoresInView(const DocumentContents& contents) {
    const Experiment& experiment = contents.experiment;
    const LessonStep* step = currentStep(contents);
    const int tab = tabOf(contents.view.plot);
    std::vector<std::string> keys = step != nullptr ? step->scores : tabList().at(tab).scores;
    if (step == nullptr && tab == 0 && experiment.draws.count > 1) {
        // As in the plots, the split of the distance takes the place of the sum.
        std::ranges::replace(keys, "posterior_rms_tails", "bias_squared");
        std::ranges::replace(keys, "sum_deviation", "variance");
    }
    if (step == nullptr && tab == 0 && !experiment.decision.loss.empty()) {
        std::ranges::replace(keys, "sum_deviation", "risk");
    }
    if (step == nullptr && tabList().at(tab).plot == "rejection" && experiment.decision.rejectsByCost()) {
        keys.insert(keys.begin(), "risk");
    }
    if (step == nullptr && hasRareClass(experiment) && std::ranges::count(keys, "posterior_rms") > 0) {
        std::erase(keys, "posterior_rms_tails");
        if (tab != 0) {
            std::erase(keys, "posterior_rms");
        }
        keys.insert(keys.begin(), "posterior_rms_balanced");
    }
    if (step == nullptr && contents.view.plot == "words") {
        keys = {"word_error_raw", "word_error", "error"};
    }
    if (keys.empty() && step != nullptr && !contents.guesses.empty()) {
        keys = {"posterior_rms"};
    }
    if (step == nullptr && tab == 0 && !hasTruth(experiment)) {
        keys.insert(keys.end(), {"log_loss", "ece"});
    }
    if (!contents.view.truth || !hasTruth(experiment)) {
        std::erase_if(keys, [](const std::string& key) { return scoreInfo(key).needsTruth(); });
    }
    return keys;
}

}  // namespace plab
