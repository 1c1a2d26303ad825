#include "core/document/document_validation.h"

#include <fmt/format.h>

#include "core/base/checks.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/score_headings.h"
#include "core/experiment/source/source.h"
#include "core/experiment/validation.h"

namespace plab {
namespace {

void checkGuesses(const Setup& setup) {
    const Experiment& experiment = setup.experiment;
    if (!hasTruePosteriors(experiment) && !setup.guesses.empty()) {
        throw InputError("guesses need known likelihoods, which a table does not have");
    }
    for (int i = 0; const Guess& guess : setup.guesses) {
        const std::string prefix = fmt::format("guesses.{}.", i++);
        if (!findNamed(experiment.classes, guess.className) ||
            std::ranges::count(setup.guesses, guess.className, &Guess::className) > 1) {
            throw InputError(prefix + "class", inQuotes(guess.className),
                             "one of " + joined(namesOf(experiment.classes)) + ", each at most once");
        }
        checkCount(prefix + "x", guess.points.size(), 1, limits::guessPoints);
        for (const auto& [x, y] : guess.points) {
            checkRange("An entry of " + prefix + "x", x, {-1e3 * limits::magnitude, 1e3 * limits::magnitude});
            checkRange("An entry of " + prefix + "y", y, {0, 1});
        }
        if (!std::ranges::is_sorted(guess.points)) {
            throw InputError(prefix + "x must run from left to right");
        }
    }
}

/// A student must be able to see the score as they work.
void checkGoal(const Goal& goal, const Experiment& experiment) {
    const ScoreInfo& info = scoreInfo(goal.score);
    if (info.member == &Scores::priorDivergence || !isComputed(info, experiment)) {
        throw InputError("This step does not compute the score " + inQuotes(info.heading) +
                         ", so it cannot be its goal");
    }
}

void checkLesson(const Lesson& lesson) {
    checkCount("lesson.steps", lesson.steps.size(), 0, limits::steps);
    for (int i = 0; const LessonStep& step : lesson.steps) {
        const std::string prefix = fmt::format("lesson.steps.{}.", i++);
        checkLine(prefix + "title", step.title);
        for (auto [key, text] : {std::pair("text", step.text), std::pair("question", step.question),
                                 std::pair("equation", step.equation), std::pair("answer", step.answer)}) {
            std::ranges::replace(text, '\n', ' ');
            checkLine(prefix + key, text, limits::stepText);
        }
        checkCount(prefix + "controls", step.controls.size(), 0, limits::stepControls);
        checkRange(prefix + "timeline", step.timeline.value_or(0), {0, 100});
        checkCount(prefix + "scores", step.scores.size(), 0, static_cast<int>(scoreList().size()));
        std::ranges::for_each(step.scores, scoreInfo);
        if (step.goal) {
            withErrorsFrom(prefix + "goal", [&step] { checkGoal(*step.goal, step.setup.experiment); });
        }
    }
}

void checkPlane(const PlaneChoice& plane, const Experiment& experiment) {
    if (plane.pair && !isPairOf(*plane.pair, experiment)) {
        throw InputError(
            "view.pair", fmt::format("[{}, {}]", plane.pair->front(), plane.pair->back()),
            fmt::format("two different inputs from 0 to {}, of a table or of a problem with more than two",
                        inputCount(experiment) - 1));
    }
    for (const std::array<double, 2>& end : plane.slice.value_or(Slice{})) {
        for (const double value : end) {
            checkRange("An entry of view.slice", value, {-1e3 * limits::magnitude, 1e3 * limits::magnitude});
        }
    }
}

void checkView(const ViewSettings& view) {
    checkRange("view.timeline", view.timeline.value_or(0), {0, 100});
    checkSettings(viewSettings(), view, "view.");
    for (const double input : view.probe) {
        checkRange("An entry of view.probe", input, {-1e3 * limits::magnitude, 1e3 * limits::magnitude});
    }
    for (const std::optional<Interval>& range : {view.range, view.secondRange}) {
        if (range && !isDrawable(*range)) {
            throw InputError("A range of the view", fmt::format("[{}, {}]", range->low, range->high),
                             "two numbers, the second clearly above the first");
        }
    }
}

}  // namespace

bool isDrawable(Interval range) {
    const double reach = std::max(std::abs(range.low), std::abs(range.high));
    return reach <= 1e3 * limits::magnitude &&
           range.length() >= std::max(0.1 / limits::magnitude, 0.1 * limits::relativeWidth * reach);
}

void validate(const DocumentContents& contents) {
    checkLine("title", contents.title);
    checkLine("hand_in.student", contents.handIn.student);
    validate(contents.experiment);
    checkView(contents.view);
    checkPlane(contents.view.plane, contents.experiment);
    checkGuesses(contents);
    validate(contents.figure);
    for (int i = 0; const InputName& input : contents.inputs) {
        checkLine(fmt::format("inputs.{}.name", i), input.name);
        checkLine(fmt::format("inputs.{}.unit", i++), input.unit);
    }
    for (const Pin& pin : contents.pins) {
        checkPlane(pin.plane, pin.experiment);
    }
    checkLesson(contents.lesson);
}

}  // namespace plab
