#include "core/io/table_json.h"

#include <QDir>
#include <QFileInfo>

#include <map>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/table_edits.h"
#include "core/experiment/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/io/json_writing.h"
#include "core/io/table_files.h"

namespace plab {
namespace {

/// Also turns the spellings that people expect, such as ";" and true, into the settings' own.
Json withChanges(Json object, const std::vector<Assignment>& changes) {
    const ObjectReader check(object, "table");  // Refuses anything but an object
    for (const auto& [key, text] : changes) {
        const bool isPath = key.ends_with("file") && text != "null" && !text.starts_with('"');
        object[key] = jsonOrText(text, isPath);
        if (key.ends_with("file")) {
            object.erase(key == "file" ? "text" : "test_text");
        }
    }
    static const std::map<std::string, const char*> aliases{
        {R"(",")", "comma"}, {R"(";")", "semicolon"}, {R"("\t")", "tab"},  {R"("\\t")", "tab"},
        {R"("|")", "bar"},   {R"(" ")", "spaces"},    {R"(".")", "point"}, {"true", "yes"},
        {"false", "no"},     {"null", "auto"}};
    for (const char* key : {"separator", "decimal", "header"}) {
        if (const auto alias = aliases.find(object.value(key, Json()).dump()); alias != aliases.end()) {
            object[key] = alias->second;
        }
    }
    return object;
}

ColumnRef readColumn(const Json& value, const std::string& field) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (!value.is_number_integer() || value < 1 || value > limits::tableColumns) {
        throw InputError(field, briefJson(value), "a column's name, or its number from 1");
    }
    return value.get<int>();
}

QString resolved(const QString& path, const QString& folder) {
    return path.startsWith(":/") ? path : QDir::cleanPath(QDir(folder).absoluteFilePath(path));
}

/// Where the document says; or beside the document, as when both were sent in one message; or among the
/// examples.
std::string locate(const QString& written, const QString& folder, const char* key) {
    const QString wanted = resolved(written, folder);
    const QString name = QFileInfo(QString(written).replace('\\', '/')).fileName();
    for (const QString& path : {wanted, resolved(name, folder), ":/examples/" + name}) {
        if (QFileInfo(path).isFile()) {
            return path.toStdString();
        }
    }
    throw TableMissing(wanted.toStdString(), key);
}

TableFile readFileField(ObjectReader& reader, const char* key, const char* textKey,
                        const TableContext& context) {
    TableFile file;
    std::string text;
    for (const auto& [field, target] : {std::pair(key, &file.path), std::pair(textKey, &text)}) {
        if (reader.findSet(field) != nullptr) {
            reader.read(field, *target);
        }
    }
    for (const TableFile& known : context.known != nullptr
                                      ? std::vector{context.known->source.file, context.known->source.test}
                                      : std::vector<TableFile>()) {
        if (known.path == file.path && (text.empty() || (known.text && *known.text == text))) {
            return known;
        }
    }
    const QString folder = QString::fromStdString(context.folder);
    if (!text.empty()) {
        const QString name = file.path.empty() ? "table.csv" : QString::fromStdString(file.path);
        return {resolved(name, folder).toStdString(), Shared(std::move(text))};
    }
    return {file.path.empty() ? "" : locate(QString::fromStdString(file.path), folder, key), {}};
}

}  // namespace

Experiment readTable(const Json& object, const TableContext& context) {
    const Json changed = withChanges(object, context.changes);
    ObjectReader reader(changed, "table");
    TableSource source{readFileField(reader, "file", "text", context),
                       readFileField(reader, "test_file", "test_text", context)};
    if (source.file.path.empty()) {
        throw InputError("table.file is missing, but must be the path of a table");
    }
    reader.read(ReadingOptions::settings(), source.reading);
    if (const Json* label = reader.findSet("label")) {
        source.label = readColumn(*label, "table.label");
    }
    if (reader.findSet("inputs") != nullptr) {
        for (const Json& input : *reader.list("inputs", 1, limits::tableColumns)) {
            source.inputs.push_back(readColumn(input, "an entry of table.inputs"));
        }
    }
    TableSpec wanted;
    reader.read(tableSettings(), wanted);
    const Json* priors = reader.findSet("priors");
    const Json* checksum = reader.findSet("checksum");
    reader.finish();

    const bool isKnown = context.known != nullptr && context.known->source == source &&
                         context.known->source.file.text == source.file.text;
    TableSpec table = isKnown ? *context.known
                              : tableSpecOf(loadTable(source.file, source.reading, context.checkpoint),
                                            source, context.checkpoint);
    table.heldOut = wanted.heldOut;
    table.isEmbedded = reader.findSet("text") != nullptr || source.file.path.starts_with(':');
    if (checksum != nullptr && *checksum != table.checksum && context.onChanged) {
        context.onChanged(table);
    }
    Experiment experiment = experimentFor(std::move(table));
    if (priors != nullptr) {
        for (std::size_t c = 0; const double prior : readNumbers(
                                    *priors, "table.priors", static_cast<int>(experiment.classes.size()))) {
            experiment.classes[c++].prior = prior;
        }
    }
    return experiment;
}

Json tableJson(const Experiment& experiment, const std::string& folder) {
    const TableSpec& table = *experiment.table;
    const TableSource& source = table.source;
    const auto pathJson = [&folder](const TableFile& file) {
        const QString path = QString::fromStdString(file.path);
        if (folder.empty() || path.isEmpty()) {
            return path.isEmpty() ? Json() : Json(file.path);
        }
        return Json((path.startsWith(':')
                         ? QFileInfo(path).fileName()
                         : QDir(QDir(QString::fromStdString(folder)).absolutePath()).relativeFilePath(path))
                        .toStdString());
    };
    const auto columnJson = [](const ColumnRef& ref) {
        return std::visit([](const auto& held) { return Json(held); }, ref);
    };
    Json object{{"file", pathJson(source.file)},
                {"test_file", pathJson(source.test)},
                {"label", columnJson(source.label.value())},
                {"inputs", listOf(source.inputs, columnJson)}};
    object = withSettings(withSettings(object, ReadingOptions::settings(), source.reading), tableSettings(),
                          table);
    object["priors"] = hasOwnPriors(experiment) ? listOf(worldPriors(experiment), jsonNumber) : Json();
    object["checksum"] = table.checksum;
    object["text"] = table.isEmbedded ? Json(*source.file.text) : Json();
    object["test_text"] = table.isEmbedded && source.test.text ? Json(*source.test.text) : Json();
    return object;
}

}  // namespace plab
