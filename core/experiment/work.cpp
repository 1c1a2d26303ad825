#include "core/experiment/work.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/limits.h"

namespace plab {

const Settings<LessonPlace>& placeSettings() {
    static const Settings<LessonPlace> settings{
        bindSetting(&LessonPlace::step,
                    {.key = "step",
                     .label = "Step",
                     .help = "The step of the lesson that was reached; 0 opens it at its first.",
                     .allowed = {0, limits::steps}}),
        bindSetting(&LessonPlace::exploring,
                    {.key = "exploring",
                     .label = "Exploring",
                     .help = "Whether the window shows every setting in place of the lesson's step."})};
    return settings;
}

bool hasSameContent(const Setup& one, const Setup& other) {
    return one.experiment == other.experiment && one.pins == other.pins && one.swept == other.swept &&
           one.inputs == other.inputs && one.figure == other.figure;
}

void setAside(Work& work) {
    std::erase_if(work.setAside, [&work](const SetAside& aside) {
        return hasSameContent(aside.setup, work) && aside.setup.guesses == work.guesses;
    });
    if (std::ssize(work.setAside) >= limits::setAside) {
        throw InputError(
            fmt::format("There is no room to set these changes aside, since {} are kept already. "
                        "Forget those under Edit → Changes Set Aside, or undo these",
                        limits::setAside));
    }
    work.setAside.push_back({work.place.step, work.setup()});
}

const LessonStep* reachedStep(const Work& work) {
    const int step = work.place.step;
    return step < 1 || step > std::ssize(work.lesson.steps) ? nullptr : &work.lesson.steps[step - 1];
}

const LessonStep* currentStep(const Work& work) {
    return work.place.exploring ? nullptr : reachedStep(work);
}

std::vector<TableSpec> tablesIn(const Work& work) {
    std::vector<TableSpec> tables;
    forEachExperiment(work, [&tables](const Experiment& experiment) {
        if (experiment.table) {
            tables.push_back(*experiment.table);
        }
    });
    return tables;
}

}  // namespace plab
