#include "core/experiment/lesson_validation.h"

#include <fmt/format.h>

#include "core/analysis/score_list.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/checks.h"
#include "core/experiment/validation.h"

namespace plab {

void checkGuesses(const Experiment& experiment) {
    for (int i = 0; const Guess& guess : experiment.guesses) {
        const std::string prefix = fmt::format("guesses.{}.", i++);
        if (!findNamed(experiment.classes, guess.className) ||
            std::ranges::count(experiment.guesses, guess.className, &Guess::className) > 1) {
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

void checkLesson(const Lesson& lesson) {
    checkCount("lesson.steps", lesson.steps.size(), 0, limits::steps);
    for (int i = 0; const LessonStep& step : lesson.steps) {
        const std::string prefix = fmt::format("lesson.steps.{}.", i++);
        checkLine(prefix + "title", step.title);
        for (auto [key, text] : {std::pair("text", step.text), std::pair("question", step.question)}) {
            std::ranges::replace(text, '\n', ' ');
            checkLine(prefix + key, text, limits::stepText);
        }
        checkCount(prefix + "controls", step.controls.size(), 0, limits::stepControls);
        checkRange(prefix + "timeline", step.timeline.value_or(0), {0, 100});
        checkCount(prefix + "scores", step.scores.size(), 0, static_cast<int>(scoreList().size()));
        std::ranges::for_each(step.scores, scoreInfo);
    }
}

}  // namespace plab
