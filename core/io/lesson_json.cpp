#include "core/io/lesson_json.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/lesson_validation.h"
#include "core/io/document_json.h"
#include "core/io/lessons.h"

namespace plab {
namespace {

Json stepJson(const LessonStep& step) {
    Json changes = Json::object();
    for (const Assignment& change : step.changes) {
        changes[change.path] = Json::parse(change.value);
    }
    return {{"title", step.title},
            {"text", step.text},
            {"question", step.question},
            {"set", changes},
            {"plots", split(step.plot, '/')},
            {"controls", step.controls},
            {"scores", step.scores},
            {"timeline", step.timeline ? jsonNumber(*step.timeline) : Json("play")}};
}

LessonStep readStep(ObjectReader reader) {
    LessonStep step;
    reader.read("title", step.title);
    reader.read("text", step.text);
    reader.read("question", step.question);
    if (const Json* changes = reader.find("set")) {
        reader.object("set");  // Refuses anything but an object
        for (const auto& change : changes->items()) {
            step.changes.push_back({change.key(), change.value().dump()});
        }
    }
    std::vector<std::string> rows;
    reader.read("plots", rows, limits::stepPlots);
    step.plot = rows.empty() ? step.plot : joined(rows, "/");
    reader.read("controls", step.controls, limits::stepControls);
    reader.read("scores", step.scores, 100);
    if (const Json* timeline = reader.find("timeline")) {
        if (!timeline->is_number() && *timeline != "play") {
            throw InputError(reader.pathOf("timeline"), briefJson(*timeline),
                             "\"play\", or a percentage of the timeline");
        }
        step.timeline = timeline->is_number() ? std::optional(timeline->get<double>()) : std::nullopt;
    }
    reader.finish();
    return step;
}

}  // namespace

Json guessJson(const Guess& guess) {
    Json object{{"class", guess.className}, {"x", Json::array()}, {"y", Json::array()}};
    for (const auto& [x, y] : guess.points) {
        object["x"].push_back(jsonNumber(x));
        object["y"].push_back(jsonNumber(y));
    }
    return object;
}

std::vector<Guess> readGuesses(ObjectReader& root) {
    std::vector<Guess> guesses;
    const Json* list = root.list("guesses", 0, limits::classes);
    for (const Json& object : list != nullptr ? *list : Json::array()) {
        ObjectReader reader(object, fmt::format("guesses.{}", guesses.size()));
        Guess& guess = guesses.emplace_back();
        reader.read("class", guess.className);
        const std::vector<double> xs = reader.numbers("x", 1, limits::guessPoints);
        const auto count = static_cast<int>(xs.size());
        for (const double y : reader.numbers("y", count, count)) {
            guess.points.push_back({xs[guess.points.size()], y});
        }
        reader.finish();
    }
    return guesses;
}

Json lessonJson(const Experiment& experiment) {
    const Lesson& lesson = experiment.lesson;
    const bool hasMoved = !lesson.steps.empty() && lesson.start != startText(experiment);
    Json object{{"start", hasMoved ? Json::parse(lesson.start) : Json()}, {"steps", Json::array()}};
    for (const LessonStep& step : lesson.steps) {
        object["steps"].push_back(stepJson(step));
    }
    return object;
}

void readLesson(ObjectReader& reader, Experiment& experiment) {
    Lesson& lesson = experiment.lesson;
    const Json* start = reader.findSet("start");
    const Json* steps = reader.list("steps", 0, limits::steps);
    reader.finish();
    if (steps == nullptr || steps->empty()) {
        return;
    }
    for (const Json& step : *steps) {
        lesson.steps.push_back(readStep({step, fmt::format("lesson.steps.{}", lesson.steps.size())}));
    }
    checkLesson(lesson);
    std::string where = "lesson.start";
    try {
        lesson.start = startText(start != nullptr ? withTableOf(experiment, *start) : experiment);
        for (int number = 1; number <= std::ssize(lesson.steps); ++number) {
            where = fmt::format("lesson.steps.{}", number - 1);
            atStep(experiment, number);
        }
    } catch (const InputError& error) {
        throw InputError("In " + where + ": " + error.what());
    }
}

}  // namespace plab
