#include "core/plots/tabs.h"

#include "core/analysis/score_list.h"
#include "core/experiment/training_spec.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/stacks.h"

namespace plab {

namespace {

/// The tab's own, in the forms that suit the experiment, the most wanted first.
std::vector<std::string> scoresOfTab(const DocumentContents& contents) {
    const Experiment& experiment = contents.experiment;
    const TabInfo tab = tabList().at(tabOf(contents.view.plot));
    if (contents.view.plot == "words") {
        return {"word_error_raw", "word_error", "error"};
    }
    std::vector<std::string> keys = tab.scores;
    if (tab.plot == "overview" && !hasTruth(experiment)) {
        keys = {"error", "log_loss", "ece"};
    }
    if (tab.plot == "overview" && (!experiment.decision.loss.empty() || experiment.decision.rejectCost)) {
        keys.insert(keys.begin() + 2, "risk");
    } else if (tab.plot == "overview" && experiment.decision.rejectBelow > 0) {
        keys.insert(keys.begin() + 2, "reject_rate");
    }
    if (tab.plot == "rejection" && experiment.decision.rejectsByCost()) {
        keys.front() = "risk";
    }
    if (hasRareClass(experiment)) {
        std::ranges::replace(keys, "posterior_rms", "posterior_rms_balanced");
    }
    return keys;
}

}  // namespace

std::vector<TabInfo> tabList() {
    return {{"Posteriors",
             "overview",
             {"posterior_rms", "error", "sum_deviation", "log_loss"},
             false,
             {{"Outputs Against the Truth", "agreement", hasTruth}}},
            {"Learning", "learning", {"posterior_rms", "squared_error", "error", "log_loss"}, true},
            {"Decisions",
             "risk",
             {"risk", "sensitivity", "specificity"},
             true,
             {{"Words", "words", [](const Experiment& experiment) { return !experiment.words.empty(); }}}},
            {"Rejection",
             "rejection",
             {"error", "reject_rate", "accepted_error"},
             false,
             {{"The Map of Decisions", "decision-map",
               [](const Experiment& experiment) { return inputCount(experiment) > 1; }}}},
            {"Calibration",
             "calibration",
             {"posterior_rms", "ece", "log_loss", "squared_error"},
             true,
             {{"Top Label, Recalibration and Brier Score", "repair"},
              {"Outputs in the Triangle", "triangle",
               [](const Experiment& experiment) { return experiment.classes.size() == 3; }}}},
            {"Sweeps", "sweep", {}},
            {"Network", "inside", {"posterior_rms", "error", "log_loss", "ece"}, true}};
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
    const auto dropHidden = [&](std::vector<std::string>& keys) {
        std::erase_if(keys, [&](const std::string& key) {
            return scoreInfo(key).needsTruth() && (!contents.view.truth || !hasTruth(experiment));
        });
    };
    if (contents.view.plot == scoreTableId && !contents.view.scores.empty()) {
        std::vector<std::string> keys = contents.view.scores;
        dropHidden(keys);
        return keys;
    }
    std::vector<std::string> keys = step != nullptr ? step->scores : scoresOfTab(contents);
    if (keys.empty() && step != nullptr && !contents.guesses.empty()) {
        keys = {"posterior_rms"};
    }
    dropHidden(keys);
    if (step == nullptr && !keys.empty()) {
        keys.resize(std::min<std::size_t>(keys.size(), 3));
        if (tabOf(contents.view.plot) == 0 && experiment.draws.count > 1) {
            std::erase(keys, "sum_deviation");  // As in the plots, the split of the distance takes its place
            keys.insert(keys.end(), {"bias_squared", "variance"});
        }
        std::ranges::copy_if(contents.view.scores, std::back_inserter(keys),
                             [&keys](const std::string& key) { return std::ranges::count(keys, key) == 0; });
        dropHidden(keys);
    }
    return keys;
}

}  // namespace plab
