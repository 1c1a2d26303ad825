#include "core/experiment/work.h"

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
