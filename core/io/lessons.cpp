#include "core/io/lessons.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/figures/catalogue.h"
#include "core/io/assignments.h"
#include "core/io/document_json.h"
#include "core/io/documents.h"
#include "core/lessons/controls.h"

namespace plab {
namespace {

bool isOffered(const std::string& path, const Settings<Experiment>& offered) {
    return path == newDataControl ||
           std::ranges::any_of(offered, [&path](const auto& setting) { return setting.info.key == path; });
}

void checkControls(const LessonStep& step, const Experiment& reached) {
    const Settings<Experiment> offered = controlsOf(reached);
    for (const std::string& path : step.controls) {
        if (!isOffered(path, offered)) {
            throw InputError(
                "The control", inQuotes(path),
                "new-data, or the path of a setting such as training.samples or classes.NAME.prior");
        }
    }
}

/// A section's fields change one by one. A list changes whole, since its entries refer to each other.
std::vector<Assignment> changesBetween(const Json& from, const Json& to) {
    std::vector<Assignment> changes;
    for (const auto& section : to.items()) {
        const Json& old = from.at(section.key());
        if (!old.is_object() || !section.value().is_object()) {
            if (old != section.value()) {
                changes.push_back({section.key(), section.value().dump()});
            }
            continue;
        }
        for (const auto& field : section.value().items()) {
            if (old.value(field.key(), Json()) != field.value()) {
                changes.push_back({section.key() + "." + field.key(), field.value().dump()});
            }
        }
    }
    return changes;
}

}  // namespace

std::vector<std::string> lessonNames() {
    std::vector<std::string> names = exampleNames();
    std::erase_if(names, [](const std::string& name) { return !name.starts_with(lessonPrefix); });
    return names;
}

std::string startText(Experiment experiment) {
    experiment.title.clear();
    if (experiment.table) {
        experiment.table->isEmbedded = false;
    }
    experiment.lesson = {};
    experiment.guesses.clear();
    ViewSettings& view = experiment.view;
    view.plot = ViewSettings{}.plot;
    view.timeline.reset();
    view.step = 0;
    view.exploring = false;
    Json settings = toJson(experiment);
    for (const char* key : {"format", "version", "title", "table", "guesses", "lesson"}) {
        settings.erase(key);
    }
    return settings.dump();
}

Experiment withTableOf(const Experiment& experiment, Json settings) {
    if (settings.is_object()) {
        settings.erase("lesson");
        settings["table"] = experiment.table ? tableJson(experiment, {}) : Json();
    }
    return fromJson(settings, TableContext::of(experiment));
}

Experiment atStep(const Experiment& experiment, int number) {
    const Lesson& lesson = experiment.lesson;
    if (number < 1 || number > std::ssize(lesson.steps)) {
        throw InputError("The step", std::to_string(number),
                         lesson.steps.empty() ? "left out: this is not a lesson"
                                              : "from 1 to " + countText(std::ssize(lesson.steps)));
    }
    const LessonStep& step = lesson.steps[number - 1];
    for (const Assignment& change : step.changes) {
        if (change.path.starts_with("lesson") || change.path.starts_with("table")) {
            throw InputError("The path", inQuotes(change.path),
                             "a setting: a step cannot change the lesson or the table");
        }
    }
    Experiment reached = withAssignments(withTableOf(experiment, Json::parse(lesson.start)), step.changes);
    checkControls(step, reached);
    reached.title = experiment.title;
    reached.lesson = lesson;
    reached.view.plot = plotInfo(step.plot).id;
    reached.view.timeline = step.timeline;
    reached.view.step = number;
    reached.view.exploring = false;
    if (namesOf(reached.classes) == namesOf(experiment.classes)) {
        reached.guesses = experiment.guesses;
    }
    return reached;
}

void recaptureStep(Experiment& experiment, int number) {
    LessonStep& step = experiment.lesson.steps.at(number - 1);
    step.changes = changesBetween(Json::parse(experiment.lesson.start), Json::parse(startText(experiment)));
    step.plot = experiment.view.plot;
    const Settings<Experiment> offered = controlsOf(experiment);
    std::erase_if(step.controls, [&offered](const std::string& path) { return !isOffered(path, offered); });
    experiment.view.step = number;
    experiment.view.exploring = false;
}

void captureStep(Experiment& experiment, const LessonStep& step) {
    Lesson& lesson = experiment.lesson;
    if (lesson.steps.empty()) {
        lesson.start = startText(experiment);
    }
    const int before = std::min(experiment.view.step, static_cast<int>(lesson.steps.size()));
    lesson.steps.insert(lesson.steps.begin() + before, step);
    experiment.view.plot = step.plot;
    recaptureStep(experiment, before + 1);
}

void removeStep(Experiment& experiment, int number) {
    std::vector<LessonStep>& steps = experiment.lesson.steps;
    steps.erase(steps.begin() + number - 1);
    if (steps.empty()) {
        experiment.lesson = {};
        experiment.view.step = 0;
    } else {
        experiment = atStep(experiment, std::max(1, number - 1));
    }
}

}  // namespace plab
