#include "core/io/documents/json/lesson_json.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/document_validation.h"
#include "core/io/documents/json/json_assignments.h"
#include "core/io/text/json_writing.h"
#include "core/lessons/controls.h"
#include "core/lessons/steps.h"
#include "core/plots/catalogue.h"

namespace plab {
namespace {

/// What `set` changes: all but the table, the pins and a sweep's results, which have fields of their own.
Json settableJson(const Setup& setup) {
    Json fields;
    TableWriter unused;
    writeSetup(fields, settingsOf(setup), {}, unused, &setup.experiment);
    return fields;
}

/// A section's fields change one by one. A list changes whole, since its entries refer to each other.
std::vector<Assignment> changesBetween(const Json& from, const Json& to) {
    std::vector<Assignment> changes;
    for (const auto& section : to.items()) {
        const Json old = from.value(section.key(), Json());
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

Json stepJson(const LessonStep& step, const Setup& start, TableWriter& tables) {
    Json changes = Json::object();
    for (const Assignment& change :
         step.spelling ? *step.spelling : changesBetween(settableJson(start), settableJson(step.setup))) {
        changes[change.path] = Json::parse(change.value);
    }
    Json object{{"title", step.title},
                {"text", step.text},
                {"question", step.question},
                {"equation", step.equation},
                {"set", changes},
                {"plots", split(step.plot, '/')},
                {"controls", step.controls},
                {"scores", step.scores},
                {"for_teacher", step.isForTeacher},
                {"timeline", step.timeline ? jsonNumber(*step.timeline) : Json("play")}};
    if (step.goal) {
        object["goal"] = {{"score", step.goal->score},
                          {step.goal->isLeast ? "at_least" : "at_most", step.goal->bound}};
    }
    if (!step.answer.empty()) {
        object["answer"] = step.answer;
    }
    object["table"] = tables.write(step.setup.experiment, &start.experiment);
    writeResults(object, step.setup, tables);
    return object;
}

Goal readGoal(ObjectReader reader) {
    Goal goal{.isLeast = reader.find("at_least") != nullptr};
    if (goal.isLeast == (reader.find("at_most") != nullptr)) {
        throw InputError("A goal needs either " + reader.pathOf("at_most") + " or at_least, and not both");
    }
    reader.read("score", goal.score);
    reader.read(goal.isLeast ? "at_least" : "at_most", goal.bound);
    reader.finish();
    return goal;
}

LessonStep readWords(ObjectReader& reader) {
    LessonStep step;
    reader.read("title", step.title);
    reader.read("text", step.text);
    reader.read("question", step.question);
    reader.read("equation", step.equation);
    reader.read("for_teacher", step.isForTeacher);
    reader.read("answer", step.answer);
    if (reader.findSet("goal") != nullptr) {
        step.goal = readGoal(reader.object("goal"));
    }
    step.spelling.emplace();
    if (const Json* changes = reader.find("set")) {
        reader.object("set");  // Refuses anything but an object
        for (const auto& change : changes->items()) {
            step.spelling->push_back({change.key(), change.value().dump()});
        }
    }
    std::vector<std::string> rows;
    reader.read("plots", rows, limits::stepPlots);
    if (!rows.empty()) {
        step.plot = joined(rows, "/");
    }
    reader.read("controls", step.controls, limits::stepControls);
    reader.read("scores", step.scores, 100);
    if (const Json* timeline = reader.find("timeline")) {
        if (!timeline->is_number() && *timeline != "play") {
            throw InputError(reader.pathOf("timeline"), briefJson(*timeline),
                             "\"play\", or a percentage of the timeline");
        }
        step.timeline = timeline->is_number() ? std::optional(timeline->get<double>()) : std::nullopt;
    }
    return step;
}

void checkControls(const LessonStep& step, const Experiment& reached) {
    const Settings<Setup> offered = controlsOf(reached);
    for (const std::string& path : step.controls) {
        if (!isOffered(path, offered)) {
            throw InputError("The control", inQuotes(path),
                             "new-data, own-model, or the path of a setting such as training.samples or "
                             "classes.NAME.prior");
        }
    }
}

/// The lesson's start as a document, with the table that the step has, if any.
Json baseOf(const Setup& start, const std::vector<Assignment>& changes, const Json* ownTable) {
    Json base = settableJson(start);
    if (ownTable != nullptr) {
        base.erase("classes");
        base["table"] = *ownTable;
    } else if (std::ranges::count(changes, "classes", &Assignment::path) == 0) {
        base["table"] = TableWriter().describe(start.experiment);
    }
    return base;
}

void readStepSetup(ObjectReader& reader, LessonStep& step, const Setup& start, TableReader& tables) {
    for (const Assignment& change : *step.spelling) {
        if (change.path.starts_with("lesson") || change.path.starts_with("table")) {
            throw InputError(
                "The path", inQuotes(change.path),
                "a setting: a step cannot change the lesson, and its table is a field of its own");
        }
    }
    Json fields = baseOf(start, *step.spelling, reader.findSet("table"));
    assignAll(fields, *step.spelling, tables);
    ObjectReader changed(fields, "");
    DocumentContents reached = readSetup(changed, tables);
    changed.finish();
    readResults(reader, reached, tables);
    validate(reached);
    step.setup = asStep(reached);
    checkControls(step, step.setup.experiment);
    plotInfo(step.plot);
}

Setup readStart(Json object, const DocumentContents& contents, TableReader& tables) {
    if (object.is_object()) {
        // A whole document may have been pasted here.
        for (const char* key : {"lesson", "handout"}) {
            object.erase(key);
        }
    }
    ObjectReader reader(object, "");
    const DocumentContents start = readSetup(reader, tables, &contents.experiment);
    reader.finish();
    return asStart(start);
}

}  // namespace

Json lessonJson(const DocumentContents& contents, TableWriter& tables) {
    const Lesson& lesson = contents.lesson;
    Json start;
    if (!lesson.steps.empty() && lesson.start != asStart(contents)) {
        writeSetup(start, lesson.start, {}, tables, &contents.experiment);
    }
    return {{"start", start}, {"steps", listOf(lesson.steps, [&](const LessonStep& step) {
                                   return stepJson(step, lesson.start, tables);
                               })}};
}

void readLesson(ObjectReader reader, DocumentContents& contents, TableReader& tables) {
    Lesson& lesson = contents.lesson;
    const Json* start = reader.findSet("start");
    const Json* steps = reader.list("steps", 0, limits::steps);
    reader.finish();
    if (steps == nullptr || steps->empty()) {
        return;
    }
    std::optional<Setup> base;
    tables.readIfPossible("lesson.start", [&] {
        base = start == nullptr ? asStart(contents) : readStart(*start, contents, tables);
    });
    for (std::size_t i = 0; base && i < steps->size(); ++i) {
        const std::string path = fmt::format("lesson.steps.{}", i);
        ObjectReader fields(steps->at(i), path);
        LessonStep step = readWords(fields);
        tables.readIfPossible(path, [&] {
            readStepSetup(fields, step, *base, tables);
            fields.finish();
            lesson.start = *base;
            lesson.steps.push_back(step);
        });
    }
}

}  // namespace plab
