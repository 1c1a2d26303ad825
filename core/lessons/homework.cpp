#include "core/lessons/homework.h"

#include <algorithm>

#include "core/experiment/edits.h"
#include "core/experiment/table_edits.h"
#include "core/experiment/validation.h"
#include "core/lessons/controls.h"
#include "core/lessons/steps.h"

namespace plab {
namespace {

template <class Value>
void takeChange(Value& own, const Value& before, const Value& after) {
    if (before != after) {
        own = after;
    }
}

bool hasSameTable(const Experiment& one, const Experiment& other) {
    return one.table && other.table
               ? one.table->data == other.table->data && one.table->source.file == other.table->source.file
               : !one.table && !other.table;
}

/// What a step varies of the problem stays, unless the same thing has been changed.
Experiment withChangedProblem(Experiment own, const Experiment& before, const Experiment& after) {
    if (after.classes.size() != before.classes.size() || !hasSameTable(before, after)) {
        if (after.table) {
            replaceTable(own, *after.table);
        }
        own.table = after.table;
        own.classes = after.classes;
        own.outputs = after.outputs;
        own.training.priors = after.training.priors;
        own.decision.loss = after.decision.loss;
        own.decision.positive = after.decision.positive;
    } else {
        for (int c = 0; c < std::ssize(after.classes); ++c) {
            if (after.classes[c].name != before.classes[c].name) {
                renameClass(own, c, after.classes[c].name);
            }
            takeChange(own.classes[c].prior, before.classes[c].prior, after.classes[c].prior);
            takeChange(own.classes[c].likelihood, before.classes[c].likelihood, after.classes[c].likelihood);
        }
        takeChange(own.table, before.table, after.table);
        takeChange(own.decision.loss, before.decision.loss, after.decision.loss);
        takeChange(own.decision.positive, before.decision.positive, after.decision.positive);
    }
    validate(own);
    return own;
}

bool changeProblem(Setup& setup, const Setup& before, const Setup& after) {
    const auto sharesProblem = [&before](const Experiment& own) {
        return namesOf(own.classes) == namesOf(before.experiment.classes);
    };
    if (!sharesProblem(setup.experiment)) {
        return false;
    }
    changeExperiment(setup, withChangedProblem(setup.experiment, before.experiment, after.experiment));
    takeChange(setup.inputs, before.inputs, after.inputs);
    std::vector<Experiment*> results(setup.swept ? 1 : 0, setup.swept ? &setup.swept->experiment : nullptr);
    for (Pin& pin : setup.pins) {
        results.push_back(&pin.experiment);
        pin.plane = setup.view.plane;
    }
    for (Experiment* own : results) {
        if (sharesProblem(*own)) {
            *own = withChangedProblem(*own, before.experiment, after.experiment);
        }
    }
    return true;
}

/// Controls go by the names of classes.
void followClasses(LessonStep& step, const Experiment& before) {
    const Experiment& after = step.setup.experiment;
    for (std::size_t c = 0; after.classes.size() == before.classes.size() && c < after.classes.size(); ++c) {
        std::ranges::replace(step.controls, "classes." + before.classes[c].name + ".prior",
                             "classes." + after.classes[c].name + ".prior");
    }
    const Settings<Setup> offered = controlsOf(after);
    std::erase_if(step.controls, [&offered](const std::string& path) { return !isOffered(path, offered); });
}

}  // namespace

bool hasChangedProblem(const Work& work) {
    const LessonStep* step = reachedStep(work);
    const auto problemOf = [](const Setup& setup) {
        const Experiment& own = setup.experiment;
        return std::tie(own.classes, own.table, own.decision.loss, own.decision.positive, setup.inputs);
    };
    return step != nullptr && problemOf(work) != problemOf(step->setup);
}

int changeProblemInEveryStep(Work& work) {
    const Setup before = work.lesson.steps.at(work.place.step - 1).setup;
    changeProblem(work.lesson.start, before, work);
    int changed = 0;
    for (LessonStep& step : work.lesson.steps) {
        step.spelling.reset();
        if (changeProblem(step.setup, before, work)) {
            followClasses(step, before.experiment);
            ++changed;
        }
    }
    return changed;
}

Work handoutOf(const Work& master) {
    Work handout{settingsOf(master), master.title};
    handout.isHandout = true;
    for (const LessonStep& step : master.lesson.steps) {
        if (!step.isForTeacher) {
            handout.lesson.steps.push_back(step);
            handout.lesson.steps.back().spelling.reset();
        }
    }
    if (!master.lesson.steps.empty()) {
        handout.setup() =
            handout.lesson.steps.empty() ? master.lesson.start : asStart(handout.lesson.steps.front().setup);
    }
    if (!handout.lesson.steps.empty()) {
        handout.lesson.start = handout.setup();
    }
    return handout;
}

}  // namespace plab
