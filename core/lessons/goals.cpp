#include "core/lessons/goals.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/lessons/controls.h"
#include "core/lessons/own_work.h"

namespace plab {
namespace {

std::optional<std::size_t> bestNetworkFor(const Goal& goal, const SceneScores& scores) {
    const auto member = scoreInfo(goal.score).member;
    std::optional<std::size_t> best;
    double leastShortfall = 0;
    for (std::size_t i = 0; i < scores.networks.size(); ++i) {
        if (const std::optional<double> value = scores.networks[i].*member) {
            const double shortfall = goal.isLeast ? -*value : *value;
            if (!best || shortfall < leastShortfall) {
                best = i;
                leastShortfall = shortfall;
            }
        }
    }
    return best;
}

}  // namespace

std::string goalText(const Goal& goal) {
    const ScoreInfo& info = scoreInfo(goal.score);
    return fmt::format("{} at {} {}", info.heading, goal.isLeast ? "least" : "most",
                       info.isProportion ? shortText(100 * goal.bound, 6) + "%" : shortText(goal.bound, 6));
}

std::string verdictText(GoalVerdict verdict) {
    constexpr std::array words{"", "missed", "met", "other settings"};
    return words.at(static_cast<std::size_t>(verdict));
}

Experiment fixedPartOf(Setup setup, const LessonStep& step) {
    if (std::ranges::count(step.controls, ownModelControl) > 0) {
        const auto isOwn = [](const NetworkSpec& network) { return linkedFileOf(network) != nullptr; };
        const std::vector<NetworkSpec>& networks = setup.experiment.networks;
        while (std::ranges::any_of(networks, isOwn)) {
            removeNetwork(setup.experiment,
                          static_cast<int>(std::ranges::find_if(networks, isOwn) - networks.begin()));
        }
    }
    Experiment fixed = withControlsAtRest(std::move(setup), step).experiment;
    // These change no score of the run itself.
    fixed.sweep = {};
    for (NetworkSpec& network : fixed.networks) {
        network.shown = true;
        network.line = 0;
    }
    return fixed;
}

GoalVerdict verdictOn(const Goal& goal, const Scores& scores) {
    const std::optional<double> value = scores.*scoreInfo(goal.score).member;
    if (!value) {
        return GoalVerdict::Unjudged;
    }
    return (goal.isLeast ? *value >= goal.bound : *value <= goal.bound) ? GoalVerdict::Met
                                                                        : GoalVerdict::Missed;
}

GoalStanding standingAt(const LessonStep& step, const Setup& setup, const Scene& scene,
                        const SceneScores& scores) {
    if (!step.goal) {
        return {};
    }
    const Goal& goal = *step.goal;
    if (fixedPartOf(setup, step) != fixedPartOf(step.setup, step)) {
        return {
            GoalVerdict::OtherSettings,
            "This does not count, since you changed a setting that the step does not offer. Click Reset."};
    }
    const std::optional<std::size_t> best = bestNetworkFor(goal, scores);
    if (!best || tickOf(scene) != tickAt(step.timeline.value_or(100))) {
        return {GoalVerdict::Unjudged,
                fmt::format("Goal: {}. It is judged once training has ended.", goalText(goal))};
    }
    const Scores& own = scores.networks[*best];
    const GoalVerdict verdict = verdictOn(goal, own);
    return {verdict,
            fmt::format("{}: {}. {} has {}.", verdict == GoalVerdict::Met ? "Goal met" : "Goal not yet met",
                        goalText(goal), scene.experiment.networks[*best].name,
                        scoreInfo(goal.score).plainText(own))};
}

}  // namespace plab
