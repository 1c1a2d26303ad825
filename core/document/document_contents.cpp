#include "core/document/document_contents.h"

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
    const auto ownSweep = [](const Setup& setup) {
        const bool isOfItsOwnAccord =
            setup.swept &&
            (setup.swept == SweepRecord{withSweptAxes(setup)} ||
             (setup.experiment.sweep.vary.empty() && !setup.swept->experiment.sweep.vary.empty()));
        return isOfItsOwnAccord ? std::nullopt : setup.swept;
    };
    return one.experiment == other.experiment && one.pins == other.pins && ownSweep(one) == ownSweep(other) &&
           one.inputs == other.inputs && one.figure == other.figure;
}

void setAside(DocumentContents& contents, bool comesBack) {
    std::erase_if(contents.setAside, [&contents](const SetAside& aside) {
        const bool isAnotherSteps = aside.comesBack && aside.step != contents.place.step;
        return !isAnotherSteps && hasSameContent(aside.setup, contents) &&
               aside.setup.guesses == contents.guesses;
    });
    if (std::ssize(contents.setAside) >= limits::setAside) {
        throw InputError(
            fmt::format("There is no room to set these changes aside, since {} are kept already. "
                        "Forget those under Edit → Changes Set Aside, or undo these",
                        limits::setAside));
    }
    contents.setAside.push_back({contents.place.step, contents.setup(), comesBack});
}

const LessonStep* reachedStep(const DocumentContents& contents) {
    const int step = contents.place.step;
    return step < 1 || step > std::ssize(contents.lesson.steps) ? nullptr : &contents.lesson.steps[step - 1];
}

const LessonStep* currentStep(const DocumentContents& contents) {
    return contents.place.exploring ? nullptr : reachedStep(contents);
}

std::vector<std::string> scriptsIn(const DocumentContents& contents) {
    std::vector<std::string> paths;
    forEachExperiment(contents, [&paths](const Experiment& experiment) {
        for (const NetworkSpec& network : experiment.networks) {
            if (const ScriptOptions* script = scriptOf(network);
                script != nullptr && std::ranges::count(paths, script->file) == 0) {
                paths.push_back(script->file);
            }
        }
    });
    return paths;
}

std::vector<TableSpec> tablesIn(const DocumentContents& contents) {
    std::vector<TableSpec> tables;
    forEachTable(contents, [&tables](const TableSpec& table, const Experiment&) { tables.push_back(table); });
    return tables;
}

}  // namespace plab
