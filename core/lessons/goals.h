#pragma once

#include "core/document/lesson.h"
#include "core/runs/scene.h"

namespace plab {

enum class GoalVerdict : std::uint8_t { Unjudged, Missed, Met, OtherSettings };

/// Returns words such as "Error at most 12%".
std::string goalText(const Goal& goal);

/// Returns the word for it in a table of marks.
std::string verdictText(GoalVerdict verdict);

/// Returns the experiment without whatever the step invites a student to change. Work keeps to its task if
/// this is the same for it as for the step itself.
Experiment fixedPartOf(Setup setup, const LessonStep& step);

/// Scores that lack the goal's are not judged.
GoalVerdict verdictOn(const Goal& goal, const Scores& scores);

struct GoalStanding {
    GoalVerdict verdict = GoalVerdict::Unjudged;
    std::string text;  ///< It is empty without a goal.
};

/// Says how the best network on screen stands against the step's goal.
GoalStanding standingAt(const LessonStep& step, const Setup& setup, const Scene& scene,
                        const SceneScores& scores);

}  // namespace plab
