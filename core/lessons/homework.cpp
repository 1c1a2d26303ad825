#include "core/lessons/homework.h"

#include <algorithm>

#include "core/edits/edits.h"
#include "core/edits/table_edits.h"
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

/// What a step varies of the problem stays, unless the same thing has been changed.
Experiment withChangedProblem(Experiment own, const Experiment& before, const Experiment& after) {
    if (after.classes.size() != before.classes.size() || inputColumns(before) != inputColumns(after) ||
        dataSpec(before).rows() != dataSpec(after).rows()) {
        if (const TableSpec* table = tableOf(after)) {
            replaceTable(own, *table);
        }
        own.source = after.source;
        forgetLostInputs(own);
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
        }
        // The likelihoods go together, since a mix of two problems is one that nobody made.
        if (likelihoodsOf(own).empty() || likelihoodsOf(after).empty()) {
            takeChange(own.source, before.source, after.source);
        } else {
            takeChange(ownProblem(own).likelihoods, likelihoodsOf(before), likelihoodsOf(after));
        }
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

bool hasChangedProblem(const DocumentContents& contents) {
    const LessonStep* step = reachedStep(contents);
    const auto problemOf = [](const Setup& setup) {
        const Experiment& own = setup.experiment;
        return std::tie(own.classes, own.source, own.decision.loss, own.decision.positive, setup.inputs);
    };
    return step != nullptr && problemOf(contents) != problemOf(step->setup);
}

int changeProblemInEveryStep(DocumentContents& contents) {
    const Setup before = contents.lesson.steps.at(contents.place.step - 1).setup;
    changeProblem(contents.lesson.start, before, contents);
    for (SetAside& aside : contents.setAside) {
        aside.comesBack = false;  // It was a trial on the earlier problem.
    }
    int changed = 0;
    for (LessonStep& step : contents.lesson.steps) {
        step.spelling.reset();
        if (changeProblem(step.setup, before, contents)) {
            followClasses(step, before.experiment);
            ++changed;
        }
    }
    return changed;
}

DocumentContents handoutOf(const DocumentContents& master) {
    DocumentContents handout{settingsOf(master), master.title};
    handout.isHandout = true;
    for (const LessonStep& step : master.lesson.steps) {
        if (!step.isForTeacher) {
            handout.lesson.steps.push_back(step);
            handout.lesson.steps.back().spelling.reset();
            handout.lesson.steps.back().answer.clear();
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

std::vector<TableSpec> tablesBesideHandout(const DocumentContents& master) {
    std::vector<TableSpec> tables = tablesIn(handoutOf(master));
    std::erase_if(tables, [](const TableSpec& table) { return table.isEmbedded; });
    return tables;
}

}  // namespace plab
