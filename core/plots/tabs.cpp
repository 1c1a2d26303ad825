#include "core/plots/tabs.h"

#include "core/analysis/score_list.h"
#include "core/experiment/training_spec.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/stacks.h"

namespace plab {

namespace {

TabInfo posteriorsTab(const Experiment& experiment) {
    TabInfo tab{"Posteriors",
                "overview",
                {"posterior_rms", "error", "sum_deviation", "log_loss"},
                {TabControl::Classes, TabControl::Unpin},
                {{"Outputs Against the Truth", "agreement", hasTruePosteriors},
                 {"Uncertainty",
                  inputCount(experiment) == 1 ? "posteriors/uncertainty" : "uncertainty",
                  hasMemberSpread,
                  {"aleatoric", "epistemic", "band_coverage", "log_loss"}}}};
    if (!hasTruePosteriors(experiment)) {
        tab.scores = {"error", "log_loss", "ece"};
    }
    if (!experiment.decision.loss.empty() || experiment.decision.rejectCost) {
        tab.scores.insert(tab.scores.begin() + 2, "risk");
    } else if (experiment.decision.rejectBelow > 0) {
        tab.scores.insert(tab.scores.begin() + 2, "reject_rate");
    }
    if (inputCount(experiment) > 1 && !hasManyKnownInputs(experiment)) {
        tab.controls.insert(TabControl::MapKind);
    }
    return tab;
}

TabInfo rejectionTab(const Experiment& experiment) {
    const ExperimentTest hasMaps = [](const Experiment& own) { return inputCount(own) > 1; };
    const std::vector<std::string> ofRejection{experiment.decision.rejectsByCost() ? "risk" : "error",
                                               "reject_rate", "accepted_error"};
    const std::vector<std::string> ofSets{"coverage", "set_size", "undercovered", "error"};
    // The tab itself shows the sets while there is a coverage, so their plot needs no entry in its menu.
    const ExperimentTest never = [](const Experiment&) { return false; };
    TabInfo tab{"Rejection",
                "rejection",
                experiment.decision.coverage && isOneOfM(experiment) ? ofSets : ofRejection,
                {TabControl::Classes, TabControl::Decisions, TabControl::Sets},
                {{"Only the Prediction Sets", "prediction-sets", never, ofSets},
                 {"The Map of Decisions", "decision-map", hasMaps, ofRejection}}};
    if (hasMaps(experiment)) {
        tab.controls.insert(TabControl::Network);
    }
    return tab;
}

/// Returns the tab's scores, the most wanted first.
std::vector<std::string> scoresOfTab(const DocumentContents& contents) {
    const TabInfo tab = tabInView(contents);
    const auto other = std::ranges::find(tab.others, contents.view.plot, &OtherView::plot);
    std::vector<std::string> keys =
        other != tab.others.end() && !other->scores.empty() ? other->scores : tab.scores;
    if (hasRareClass(contents.experiment)) {
        std::ranges::replace(keys, "posterior_rms", "posterior_rms_balanced");
    }
    return keys;
}

}  // namespace

std::vector<TabInfo> tabList(const Experiment& experiment) {
    const std::set ofOneNetwork{TabControl::Classes, TabControl::Network};
    return {posteriorsTab(experiment),
            {"Learning", "learning", {"posterior_rms", "squared_error", "error", "log_loss"}, ofOneNetwork},
            {"Decisions",
             "risk",
             {"risk", "sensitivity", "specificity"},
             {TabControl::Classes, TabControl::Network, TabControl::Confusion, TabControl::Decisions},
             {{"Words",
               "words",
               [](const Experiment& own) { return !own.words.empty(); },
               {"word_error_raw", "word_error", "error"}}}},
            rejectionTab(experiment),
            {"Calibration",
             "calibration",
             {"posterior_rms", "ece", "log_loss", "squared_error"},
             {TabControl::Classes, TabControl::Network, TabControl::Decisions},
             {{"Top Label, Recalibration and Brier Score",
               "repair",
               nullptr,
               {"top_label_ece", "calibration_loss", "grouping_loss", "ece", "squared_error"}},
              {"Outputs in the Triangle", "triangle",
               [](const Experiment& own) { return own.classes.size() == 3; }}}},
            {"Sweeps", sweepPlotId, {}, {TabControl::Sweep}},
            {"Network", "inside", {"posterior_rms", "error", "log_loss", "ece"}, ofOneNetwork}};
}

int tabOf(const std::string& plot) {
    const std::string first = rowsOfStack(plot)[0][0];
    static const std::vector<TabInfo> tabs = tabList();
    for (int index = 0; const TabInfo& tab : tabs) {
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
            return scoreInfo(key).needsTruth() && !showsTruth(contents);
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
