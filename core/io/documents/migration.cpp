#include "core/io/documents/migration.h"

#include <QFileInfo>
#include <QString>
#include <algorithm>

#include "core/base/limits.h"
#include "core/edits/table_edits.h"
#include "core/io/documents/json/experiment_json.h"
#include "core/io/documents/json/setup_json.h"
#include "core/io/text/encoding.h"
#include "core/io/text/files.h"
#include "core/lessons/live_text.h"
#include "core/tables/input_summary.h"

namespace plab {
namespace {

/// Returns null unless the field is there and is an object or a list.
Json* partOf(Json& object, const char* key) {
    return object.is_object() && object.contains(key) && object[key].is_structured() ? &object[key] : nullptr;
}

template <class Visit>
void forEachEntry(Json& object, const char* key, const Visit& visit) {
    for (std::size_t i = 0;
         partOf(object, key) != nullptr && object[key].is_array() && i < object[key].size(); ++i) {
        if (object[key][i].is_object()) {
            visit(object[key][i]);
        }
    }
}

void fillIn(Json& object, const Json& defaults) {
    for (const auto& field : defaults.items()) {
        object.emplace(field.key(), Json(field.value()));
    }
}

/// Version 1 told a letter and its accent apart from the two as one character.
void composeAccentsIn(Json& names) {
    if (names.is_string()) {
        names = QString::fromStdString(names).normalized(QString::NormalizationForm_C).toStdString();
    }
    for (std::size_t i = 0; names.is_array() && i < names.size(); ++i) {
        composeAccentsIn(names[i]);
    }
}

/// Both versions took whatever was not Unicode for Windows-1252.
std::string formerEncodingOf(std::string_view bytes) {
    if (encodingOf(bytes, automatic) != "UTF-8") {
        return lowerCase(encodingOf(bytes, automatic));
    }
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
        (bytes[1] == 0) == (bytes[3] == 0)) {
        return bytes[0] == 0 ? "utf-16be" : "utf-16le";
    }
    return QByteArrayView(bytes).isValidUtf8() ? "utf-8" : "windows-1252";
}

Json networkDefaultsOfVersion1(const Json& kind, const TableTraits& table) {
    if (kind == "mlp") {
        return {
            {"hidden", {24}},          {"activation", "sigmoid"},
            {"optimizer", "backprop"}, {"weight_prior", 1},
            {"initial_slope", 2},      {"weight_decay", roundToDigits(std::min(0.1 / table.rows, 0.01), 1)}};
    }
    return kind == "rbf" ? Json{{"whiten", false}, {"width_factor", RbfOptions::widthAlongAxes(table)}}
                         : Json::object();
}

/// The classes or the table of an experiment, which those inside it may share.
struct FormerSource {
    Json lastClass = "Class 2";  ///< Null if it cannot be told
    std::optional<Experiment> withTable;
    bool hasRulesOfVersion1 = false;
    std::size_t classes = 2;

    void followRenaming(const std::string& path, const Json& name) {
        if (lastClass.is_string() && (path == "classes." + lastClass.get<std::string>() + ".name" ||
                                      path == "classes." + std::to_string(classes - 1) + ".name")) {
            lastClass = name;
        }
    }
};

FormerSource sourceWithClasses(const Json& classes) {
    const bool isList = classes.is_array() && !classes.empty() && classes.back().is_object();
    return {.lastClass = isList
                             ? classes.back().value("name", Json("Class " + std::to_string(classes.size())))
                             : Json(),
            .classes = classes.size()};
}

class Migration {
public:
    Migration(const TableContext& context, bool isOfVersion1)
        : context_(context), tables_(withoutCallbacks(context)), isOfVersion1_(isOfVersion1) {}

    void migrateDocument(Json& document) {
        const FormerSource root = migrateSetup(document, {});
        if (Json* lesson = partOf(document, "lesson")) {
            Json* start = partOf(*lesson, "start");
            if (start != nullptr && start->is_object() && isOfVersion1_) {
                start->erase("table");  // A lesson always had the document's
            }
            const FormerSource base =
                start != nullptr && start->is_object() ? migrateSetup(*start, root) : root;
            forEachEntry(*lesson, "steps", [&](Json& step) { migrateStep(step, base); });
        }
        forEachEntry(document, "set_aside", [&](Json& aside) { migrateSetup(aside, root); });
        document["version"] = formatVersion;
    }

    const std::vector<TableSpec>& tables() const { return tables_.known(); }

private:
    static TableContext withoutCallbacks(TableContext context) {
        context.onChanged = nullptr;
        return context;
    }

    /// Returns the encoding of the first file that either version would have taken.
    Json encodingOfFile(const Json& table, const std::string& prefix) const {
        if (!table.value(prefix + "file", Json()).is_string() ||
            table.value(prefix + "text", Json()).is_string()) {
            return nullptr;
        }
        const std::string written = table[prefix + "file"];
        std::vector<std::string> paths = namesakesOf(context_.folder, written);
        paths.insert(paths.begin(), pathFrom(context_.folder, written));
        if (context_.moved.contains(paths.front())) {
            paths.insert(paths.begin(), context_.moved.at(paths.front()));
        }
        for (const Assignment& change : isFirstTable_ ? context_.changes : std::vector<Assignment>()) {
            paths.insert(paths.begin(), change.path == prefix + "file" ? 1 : 0, change.value);
        }
        const auto found = std::ranges::find_if(
            paths, [](const std::string& path) { return QFileInfo(QString::fromStdString(path)).isFile(); });
        return found == paths.end() ? Json() : Json(formerEncodingOf(readFile(*found, limits::tableBytes)));
    }

    /// Text was no input, and a quoted NA was missing like any other.
    void writeOutReadingOfVersion1(Json& table, const GivenNeeds& given) {
        fillIn(table, {{"gaps", "drop"}});
        for (const char* key : {"label", "inputs"}) {
            composeAccentsIn(table[key]);
        }
        const auto dataOf = [&] { return ownTable(TableReader(tables_).read(table, given)).data; };
        if (table["inputs"].is_null()) {
            const Shared<TableData> data = dataOf();
            for (std::size_t d = 0; d < data->roles.inputs.size(); ++d) {
                if (!data->rows->columns[d].isCategory()) {
                    table["inputs"].push_back(data->roles.inputs[d] + 1);
                }
            }
        }
        const std::vector<std::string> marks{"NA",  "?",    "NaN", "nan",  "NAN",  "N/A",
                                             "n/a", "#N/A", "#NV", "NULL", "null", "<NA>"};
        const std::vector<std::string> labels = dataOf()->classLabels;
        if (table.value("missing", Json()).is_null() &&
            std::ranges::find_first_of(labels, marks) != labels.end()) {
            table["missing"] = marks;
        }
    }

    FormerSource migrateTable(Json& table, const Json* networks) {
        const Json rules = table.value("rules", Json(isOfVersion1_ ? "version-1" : "current"));
        FormerSource source{.lastClass = nullptr, .hasRulesOfVersion1 = rules == "version-1"};
        table.erase("rules");
        const GivenNeeds given = givenNeedsOf(networks);
        const bool hasGiven = !given.columns.empty() || !table.value("given", Json()).empty();
        fillIn(table, {{"count", nullptr}, {"configuration", hasGiven ? Json("all") : Json()}});
        try {
            const Json encoding = encodingOfFile(table, "");
            const Json testEncoding = encodingOfFile(table, "test_");
            fillIn(table, {{"encoding", encoding},
                           {"test_encoding", testEncoding == encoding ? Json() : testEncoding}});
            if (source.hasRulesOfVersion1) {
                writeOutReadingOfVersion1(table, given);
            }
            source.withTable = tables_.read(table, given);
            source.lastClass = source.withTable->classes.back().name;
        } catch (const std::runtime_error&) {
            source.withTable.reset();  // The reader reports it, or leaves the part out
        }
        isFirstTable_ = false;
        return source;
    }

    static void writeOutNetworks(Json& networks, const FormerSource& source) {
        for (std::size_t i = 0;
             source.hasRulesOfVersion1 && source.withTable && networks.is_array() && i < networks.size();
             ++i) {
            if (Json& network = networks[i]; network.is_object()) {
                fillIn(network, networkDefaultsOfVersion1(network.value("kind", Json("mlp")),
                                                          traitsOf(*source.withTable)));
            }
        }
    }

    /// Version 1 chose the inputs of its maps by their separation alone.
    static void writeOutPair(Json& holder, const FormerSource& source) {
        if (source.hasRulesOfVersion1 && source.withTable && holder.is_object() &&
            holder.value("pair", Json()).is_null()) {
            const TableData& data = *ownTable(*source.withTable).data;
            if (const std::array<int, 2> pair = bestPairOf(data, std::vector<int>(data.inputNames.size()));
                pair != data.bestPair) {
                holder["pair"] = pair;
            }
        }
    }

    FormerSource migrateExperiment(Json& fields, const FormerSource& outer) {
        FormerSource source = outer.withTable || outer.lastClass.is_null() ? outer : FormerSource();
        if (Json* table = partOf(fields, "table"); table != nullptr && table->is_object()) {
            source = migrateTable(*table, partOf(fields, "networks"));
        } else if (fields.contains("classes")) {
            source = sourceWithClasses(fields["classes"]);
        }
        if (source.hasRulesOfVersion1 && !fields.contains("networks")) {
            fields["networks"] = {{{"kind", "mlp"}}, {{"kind", "rbf"}}, {{"kind", "gmdh"}}};
        }
        if (Json* networks = partOf(fields, "networks")) {
            writeOutNetworks(*networks, source);
        }
        fields.emplace("decision", Json::object());
        if (fields["decision"].is_object() && source.lastClass.is_string()) {
            fillIn(fields["decision"], {{"positive", source.lastClass}});
        }
        return source;
    }

    void migrateResults(Json& holder, const FormerSource& outer) {
        const auto migrateSettings = [&](Json& result) {
            Json* settings = partOf(result, "settings");
            return settings != nullptr && settings->is_object() ? migrateExperiment(*settings, outer) : outer;
        };
        forEachEntry(holder, "pins", [&](Json& pin) { writeOutPair(pin, migrateSettings(pin)); });
        if (Json* swept = partOf(holder, "sweep_results")) {
            migrateSettings(*swept);
        }
    }

    FormerSource migrateSetup(Json& fields, const FormerSource& outer) {
        FormerSource source = migrateExperiment(fields, outer);
        fields.emplace("view", Json::object());
        writeOutPair(fields["view"], source);
        migrateResults(fields, source);
        return source;
    }

    void migrateStep(Json& step, const FormerSource& start) {
        step.emplace("set", Json::object());
        if (!step["set"].is_object()) {
            return;
        }
        FormerSource source = start;
        Json* table = partOf(step, "table");
        if (table != nullptr && table->is_object()) {
            source = migrateTable(*table, partOf(step["set"], "networks"));
        } else if (step["set"].contains("classes")) {
            source = sourceWithClasses(step["set"]["classes"]);
        }
        Json changes = Json::object();
        for (const auto& change : step["set"].items()) {
            const std::string& path = change.key();
            changes[path] = change.value();
            source.followRenaming(path, change.value());
            if (path == "networks") {
                writeOutNetworks(changes[path], source);
            } else if (path.starts_with("networks.") && path.ends_with(".kind") &&
                       source.hasRulesOfVersion1 && source.withTable) {
                const Json defaults = networkDefaultsOfVersion1(change.value(), traitsOf(*source.withTable));
                for (const auto& field : defaults.items()) {
                    changes[path.substr(0, path.rfind('.') + 1) + field.key()] = field.value();
                }
            }
            if ((path == "classes" || path == "decision") && source.lastClass.is_string()) {
                changes["decision.positive"] = source.lastClass;
            }
        }
        if (table != nullptr && source.lastClass.is_string()) {
            changes["decision.positive"] = source.lastClass;
        }
        step["set"] = changes;
        migrateResults(step, source);
    }

    const TableContext& context_;
    TableReader tables_;
    bool isOfVersion1_;
    bool isFirstTable_ = true;
};

}  // namespace

void keepTextsPlain(Lesson& lesson) {
    for (LessonStep& step : lesson.steps) {
        for (std::string* text : {&step.text, &step.question}) {
            const LiveText pieces =
                withNumbers(*text, step.setup, [](const std::string& name) { return "{" + name + "}"; });
            text->clear();
            for (const TextPiece& piece : pieces) {
                for (const char letter : piece.text) {
                    if (!piece.isNumber && (letter == '$' || letter == '*')) {
                        *text += '\\';
                    }
                    *text += letter;
                }
            }
        }
    }
}

bool needsMigration(const Json& document) {
    return document.is_object() &&
           (document.value("version", Json()) == 1 || document.value("version", Json()) == 2);
}

Json migrated(Json document, TableContext& context) {
    Migration migration(context, document["version"] == 1);
    migration.migrateDocument(document);
    context.known = migration.tables();
    return document;
}

}  // namespace plab
