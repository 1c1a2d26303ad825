#include "core/lessons/steps.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/lessons/controls.h"

namespace plab {

Setup setupOf(const LessonStep& step) {
    Setup setup = step.setup;
    setup.view.plot = step.plot;
    setup.view.timeline = step.timeline;
    sweepIfShown(setup);
    return setup;
}

Setup asStep(Setup setup) {
    setup.view.plot = ViewSettings{}.plot;
    setup.view.timeline.reset();
    setup.guesses.clear();
    return setup;
}

Setup asStart(const Setup& setup) {
    return asStep(settingsOf(setup));
}

DocumentContents atStep(DocumentContents contents, int number) {
    const std::vector<LessonStep>& steps = contents.lesson.steps;
    if (number < 1 || number > std::ssize(steps)) {
        throw InputError(
            "The step", std::to_string(number),
            steps.empty() ? "left out: this is not a lesson" : "from 1 to " + countText(std::ssize(steps)));
    }
    Setup reached = setupOf(steps[number - 1]);
    if (reached.experiment.classes == contents.experiment.classes &&
        reached.experiment.source == contents.experiment.source) {
        reached.guesses = contents.guesses;
    }
    contents.setup() = std::move(reached);
    contents.place = {number};
    return contents;
}

std::optional<SweepRecord> comingSweep(const DocumentContents& contents) {
    if (currentStep(contents) == nullptr) {
        return std::nullopt;
    }
    const std::vector<LessonStep>& steps = contents.lesson.steps;
    const auto found = std::find_if(steps.begin() + contents.place.step, steps.end(),
                                    [](const LessonStep& step) { return step.plot == "sweep"; });
    return found != steps.end() ? setupOf(*found).swept : std::nullopt;
}

void recaptureStep(DocumentContents& contents) {
    LessonStep& step = contents.lesson.steps.at(contents.place.step - 1);
    contents.view.drawing.clear();
    contents.view.plot = step.plot;
    contents.place.exploring = false;
    sweepIfShown(contents);
    step.setup = asStep(contents);
    step.spelling.reset();

    const Settings<Setup> offered = controlsOf(contents.experiment);
    std::erase_if(step.controls, [&offered](const std::string& path) { return !isOffered(path, offered); });
}

void captureStep(DocumentContents& contents, const LessonStep& step) {
    Lesson& lesson = contents.lesson;
    const int before = std::min(contents.place.step, static_cast<int>(lesson.steps.size()));
    lesson.steps.insert(lesson.steps.begin() + before, step);
    renumberSteps(contents, [before](int number) { return number + static_cast<int>(number > before); });
    contents.place.step = before + 1;
    recaptureStep(contents);
    if (lesson.steps.size() == 1) {
        lesson.start = asStart(contents);
    }
}

void moveStep(DocumentContents& contents, int from, int to) {
    std::vector<LessonStep>& steps = contents.lesson.steps;
    const LessonStep moved = steps.at(from - 1);
    steps.erase(steps.begin() + from - 1);
    steps.insert(steps.begin() + to - 1, moved);
    renumberSteps(contents, [from, to](int number) {
        if (number == from) {
            return to;
        }
        const int without = number > from ? number - 1 : number;
        return without >= to ? without + 1 : without;
    });
}

void renumberSteps(DocumentContents& contents, const std::function<int(int)>& newNumber) {
    contents.place.step = newNumber(contents.place.step);
    for (SetAside& aside : contents.setAside) {
        aside.step = newNumber(aside.step);
        aside.comesBack = aside.comesBack && aside.step > 0;
    }
}

}  // namespace plab
