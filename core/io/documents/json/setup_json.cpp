#include "core/io/documents/json/setup_json.h"

#include <fmt/format.h>

#include "core/base/checks.h"
#include "core/base/text.h"
#include "core/document/document_validation.h"
#include "core/io/documents/json/figure_json.h"
#include "core/io/text/json_writing.h"
#include "core/plots/catalogue.h"

namespace plab {
namespace {

void readHeader(ObjectReader& root) {
    root.choice("format", {formatName});
    const Json* version = root.find("version");
    if (!version || (version->is_number() && *version >= 1 && *version <= formatVersion &&
                     *version == version->get<int>())) {
        return;
    }
    if (version->is_number_integer() && *version > formatVersion) {
        throw InputError(fmt::format(
            "version is {}, so a newer Posterior Lab saved this document. This one reads versions 1 to {}",
            briefJson(*version), formatVersion));
    }
    throw InputError("version", briefJson(*version),
                     fmt::format("from 1 to {}{}", formatVersion, remarkOnQuotes(*version)));
}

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

Json withPlane(Json object, const PlaneChoice& plane) {
    const Slice ends = plane.slice.value_or(Slice{});
    object["slice"] = plane.slice ? numbersOrNull({ends[0][0], ends[0][1], ends[1][0], ends[1][1]}) : Json();
    object["pair"] = plane.pair ? Json(*plane.pair) : Json();
    return object;
}

PlaneChoice readPlane(ObjectReader& reader) {
    PlaneChoice plane;
    if (const Json* slice = reader.findSet("slice")) {
        const std::vector<double> ends = readNumbers(*slice, reader.pathOf("slice"), 4);
        plane.slice = {{{ends[0], ends[1]}, {ends[2], ends[3]}}};
    }
    if (const Json* pair = reader.findSet("pair")) {
        const std::vector<double> inputs = readNumbers(*pair, reader.pathOf("pair"), 2);
        const auto whole = [](double input) {
            return input == std::floor(input) && std::abs(input) < 1e6 ? static_cast<int>(input) : -1;
        };
        plane.pair = {whole(inputs[0]), whole(inputs[1])};
    }
    return plane;
}

Json viewJson(const ViewSettings& view, const LessonPlace& place) {
    const auto nameJson = [](const std::string& name) { return name.empty() ? Json() : Json(name); };

    const Json object{{"class", nameJson(view.onlyClass)},
                      {"network", nameJson(view.network)},
                      {"drawing", nameJson(view.drawing)},
                      {"plot", view.plot},
                      {"timeline", view.timeline ? jsonNumber(*view.timeline) : Json()},
                      {"range", rangeJson(view.range)},
                      {"range2", rangeJson(view.secondRange)},
                      {"probe", numbersOrNull(view.probe)},
                      {"scores", view.scores}};
    return withSettings(withSettings(withPlane(object, view.plane), viewSettings(), view), placeSettings(),
                        place);
}

/// One of `names`, or nothing for null.
std::string readReference(ObjectReader& reader, const std::string& key,
                          const std::vector<std::string>& names) {
    return reader.findSet(key) ? names[reader.choice(key, names)] : std::string();
}

void readView(ObjectReader reader, DocumentContents& contents) {
    const Experiment& experiment = contents.experiment;
    ViewSettings& view = contents.view;
    view.onlyClass = readReference(reader, "class", outputNames(experiment));
    view.network = readReference(reader, "network", namesOf(experiment.networks));
    view.range = readRange(reader, "range");
    view.secondRange = readRange(reader, "range2");
    view.plane = readPlane(reader);
    if (reader.findSet("probe") != nullptr) {
        view.probe = reader.numbers("probe", 1, limits::knownInputs);
    }
    view.drawing = readReference(reader, "drawing", namesOf(experiment.classes));
    reader.read("plot", view.plot);
    plotInfo(view.plot);
    reader.read("scores", view.scores, static_cast<int>(scoreList().size()));
    withErrorsFrom("view.scores", [&view] { std::ranges::for_each(view.scores, scoreInfo); });
    if (reader.findSet("timeline") != nullptr) {
        reader.read("timeline", view.timeline.emplace());
    }
    reader.read(viewSettings(), view);
    reader.read(placeSettings(), contents.place);
    reader.finish();
}

Experiment readSettings(const Json* settings, TableReader& tables, const Experiment& outer) {
    if (settings == nullptr) {
        return outer;
    }
    ObjectReader reader(*settings, "");
    Experiment experiment = readExperiment(reader, tables, &outer);
    reader.finish();
    return experiment;
}

/// Returns null if they are the outer ones.
Json settingsJson(const Experiment& experiment, TableWriter& tables, const Experiment& outer) {
    Json settings;
    if (experiment != outer) {
        writeExperiment(settings, experiment, tables, &outer);
    }
    return settings;
}

Pin readPin(ObjectReader reader, TableReader& tables, const Experiment& outer) {
    double timeline = 100;
    reader.read("timeline", timeline);
    checkRange("timeline", timeline, {0, 100});
    Pin pin{readSettings(reader.findSet("settings"), tables, outer), tickAt(timeline), readPlane(reader)};
    reader.finish();
    return pin;
}

SweepRecord readSwept(ObjectReader reader, TableReader& tables, const Experiment& outer) {
    SweepRecord record{readSettings(reader.findSet("settings"), tables, outer)};
    checkCount("sweep.vary", record.experiment.sweep.vary.size(), 0, limits::plottedAxes);
    if (reader.findSet("runs") != nullptr) {
        double runs = 0;
        reader.read("runs", runs);
        SettingInfo{.key = "runs", .allowed = {1, limits::sweepRuns}, .type = SettingType::Integer}.check(
            runs, "");
        record.runs = static_cast<int>(runs);
    }
    reader.finish();
    return record;
}

}  // namespace

void writeResults(Json& fields, const Setup& setup, TableWriter& tables) {
    fields["pins"] = listOf(setup.pins, [&](const Pin& pin) {
        // A pin's settings are always spelt out, since its purpose is to stay while the others change.
        Json object = withPlane({{"timeline", jsonNumber(percentOfTimeline(pin.tick))}}, pin.plane);
        writeExperiment(object["settings"], pin.experiment, tables, &setup.experiment);
        return object;
    });
    const std::optional<SweepRecord>& swept = setup.swept;
    fields["sweep_results"] =
        swept ? Json{{"runs", swept->runs ? Json(*swept->runs) : Json()},
                     {"settings", settingsJson(swept->experiment, tables, setup.experiment)}}
              : Json();
}

void readResults(ObjectReader& reader, Setup& setup, TableReader& tables) {
    if (const Json* pins = reader.list("pins", 0, limits::pins)) {
        setup.pins.clear();
        for (int i = 0; const Json& pin : *pins) {
            tables.readIfPossible(fmt::format("pins.{}", i++), [&] {
                setup.pins.push_back(readPin({pin, ""}, tables, setup.experiment));
            });
        }
    }
    if (const Json* swept = reader.findSet("sweep_results")) {
        tables.readIfPossible("sweep_results", [&] {
            setup.swept = readSwept({*swept, ""}, tables, setup.experiment);
        });
    }
}

void writeSetup(Json& fields, const Setup& setup, const LessonPlace& place, TableWriter& tables,
                const Experiment* outer) {
    writeExperiment(fields, setup.experiment, tables, outer);
    fields["guesses"] = listOf(setup.guesses, guessJson);
    fields["view"] = viewJson(setup.view, place);
    writeFigure(fields, setup);
    writeResults(fields, setup, tables);
}

DocumentContents readSetup(ObjectReader& reader, TableReader& tables, const Experiment* outer) {
    readHeader(reader);
    DocumentContents contents;
    reader.read("title", contents.title);
    contents.experiment = readExperiment(reader, tables, outer);
    readView(reader.object("view"), contents);
    contents.guesses = readGuesses(reader);
    readFigure(reader, contents);
    readResults(reader, contents, tables);
    validate(contents);
    return contents;
}

}  // namespace plab
