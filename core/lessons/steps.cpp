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

Work atStep(Work work, int number) {
    const std::vector<LessonStep>& steps = work.lesson.steps;
    if (number < 1 || number > std::ssize(steps)) {
        throw InputError(
            "The step", std::to_string(number),
            steps.empty() ? "left out: this is not a lesson" : "from 1 to " + countText(std::ssize(steps)));
    }
    Setup reached = setupOf(steps[number - 1]);
    if (reached.experiment.classes == work.experiment.classes && hasTruth(reached.experiment)) {
        reached.guesses = work.guesses;
    }
    work.setup() = std::move(reached);
    work.place = {number};
    return work;
}

void recaptureStep(Work& work) {
    LessonStep& step = work.lesson.steps.at(work.place.step - 1);
    work.view.drawing.clear();
    work.view.plot = step.plot;
    work.place.exploring = false;
    sweepIfShown(work);
    step.setup = asStep(work);
    step.spelling.reset();

    const Settings<Setup> offered = controlsOf(work.experiment);
    std::erase_if(step.controls, [&offered](const std::string& path) { return !isOffered(path, offered); });
}

void captureStep(Work& work, const LessonStep& step) {
    Lesson& lesson = work.lesson;
    const int before = std::min(work.place.step, static_cast<int>(lesson.steps.size()));
    lesson.steps.insert(lesson.steps.begin() + before, step);
    renumberSteps(work, [before](int number) { return number + static_cast<int>(number > before); });
    work.place.step = before + 1;
    recaptureStep(work);
    if (lesson.steps.size() == 1) {
        lesson.start = asStart(work);
    }
}

void moveStep(Work& work, int offset) {
    std::vector<LessonStep>& steps = work.lesson.steps;
    const int from = work.place.step;
    const int to = std::clamp(from + offset, 1, static_cast<int>(steps.size()));
    std::swap(steps.at(from - 1), steps.at(to - 1));
    renumberSteps(work,
                  [=](int number) { return number == from || number == to ? from + to - number : number; });
}

void renumberSteps(Work& work, const std::function<int(int)>& newNumber) {
    work.place.step = newNumber(work.place.step);
    for (SetAside& aside : work.setAside) {
        aside.step = newNumber(aside.step);
    }
}

}  // namespace plab
