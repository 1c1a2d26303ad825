#include "core/io/documents/table_json.h"

#include <QDir>
#include <QFileInfo>

#include <map>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/table_edits.h"
#include "core/experiment/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/io/tables/table_files.h"
#include "core/io/text/files.h"
#include "core/io/text/json_writing.h"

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

std::vector<ColumnRef> readColumnList(ObjectReader& reader, const std::string& key) {
    std::vector<ColumnRef> columns;
    for (const Json& column :
         reader.findSet(key) != nullptr ? *reader.list(key, 0, limits::tableColumns) : Json::array()) {
        columns.push_back(readColumn(column, "an entry of table." + key));
    }
    return columns;
}

void readChoiceOfColumns(ObjectReader& reader, TableSource& source) {
    if (const Json* label = reader.findSet("label")) {
        source.label = readColumn(*label, "table.label");
    }
    source.inputs = readColumnList(reader, "inputs");
    source.marks = {readColumnList(reader, "categories"), readColumnList(reader, "given"),
                    reader.findSet("inputs") != nullptr && source.inputs.empty()};
}

ReadingOptions readOptions(ObjectReader& reader, Rules rules) {
    ReadingOptions options{.gaps = rules == Rules::Current ? Gaps::Fill : Gaps::Drop, .rules = rules};
    reader.read(ReadingOptions::settings(), options);
    reader.read(ReadingOptions::policies(), options);
    if (reader.findSet("missing") != nullptr) {
        for (options.missing.emplace(); const Json& mark : *reader.list("missing", 0, 100)) {
            if (!mark.is_string() && !mark.is_number()) {
                throw InputError("An entry of table.missing", briefJson(mark), "a text");
            }
            options.missing->push_back(mark.is_string() ? mark.get<std::string>() : mark.dump());
        }
    }
    return options;
}

QString resolved(const QString& path, const QString& folder) {
    return path.startsWith(":/") ? path : QDir::cleanPath(QDir(folder).absoluteFilePath(path));
}

/// Relative, unless no relative path leads there, as from one of Windows' servers to another.
QString seenFrom(const QString& path, const QString& folder) {
    const QString relative = QDir(QDir(folder).absolutePath()).relativeFilePath(path);
    return resolved(relative, folder).compare(resolved(path, folder), Qt::CaseInsensitive) == 0 ? relative
                                                                                                : path;
}

}  // namespace

/// Where the document says; or beside the document, as when both were sent in one message; or among the
/// examples.
std::string TableReader::locate(const std::string& written, const char* key) const {
    const QString folder = QString::fromStdString(context_.folder);
    const QString wanted = resolved(QString::fromStdString(written), folder);
    if (const auto found = context_.moved.find(wanted.toStdString()); found != context_.moved.end()) {
        return found->second;
    }
    const QString name = QString::fromStdString(fileNameOf(written));
    for (const QString& path : {wanted, resolved(name, folder), ":/examples/" + name}) {
        if (QFileInfo(path).isFile()) {
            return path.toStdString();
        }
    }
    throw TableMissing(wanted.toStdString(), key);
}

TableReader::NamedFile TableReader::readFileField(ObjectReader& reader, const char* key,
                                                  const char* textKey) {
    std::string path;
    std::string text;
    for (const auto& [field, target] : {std::pair(key, &path), std::pair(textKey, &text)}) {
        if (reader.findSet(field) != nullptr) {
            reader.read(field, *target);
        }
    }
    if (const auto named = files_.find(path); named != files_.end() && text.empty()) {
        return named->second;
    }
    const bool hasText = !text.empty();
    for (const TableSpec& table : context_.known) {
        for (const TableFile& known : {table.source.file, table.source.test}) {
            if (known.path == path && (!hasText || (known.text && *known.text == text))) {
                return {known, hasText};
            }
        }
    }
    if (!hasText) {
        return {{path.empty() ? "" : locate(path, key), {}}};
    }
    const QString name = path.empty() ? "table.csv" : QString::fromStdString(path);
    return {{resolved(name, QString::fromStdString(context_.folder)).toStdString(), Shared(std::move(text))},
            true};
}

TableSpec TableReader::tableFor(const TableSource& source) {
    for (const TableSpec& known : context_.known) {
        if (known.source == source && known.source.file.text == source.file.text &&
            known.source.test.text == source.test.text) {
            return known;
        }
    }
    return context_.known.emplace_back(tableSpecOf(
        loadTable(source.file, source.reading, context_.checkpoint), source, context_.checkpoint));
}

void TableReader::readIfPossible(const std::string& where, const std::function<void()>& readPart) {
    try {
        withErrorsFrom("In " + where, readPart);
    } catch (const std::runtime_error& error) {
        if (!context_.onLeftOut || !std::exchange(isReading_, false)) {
            throw;
        }
        context_.onLeftOut(where, error);
    }
}

Experiment TableReader::read(const Json& object, const std::vector<ColumnRef>& given) {
    isReading_ = true;
    const Json changed = withChanges(object, std::exchange(context_.changes, {}));
    ObjectReader reader(changed, "table");
    const NamedFile main = readFileField(reader, "file", "text");
    const NamedFile test = readFileField(reader, "test_file", "test_text");
    TableSource source{main.file, test.file};
    if (test.isEmbedded && test.file == main.file && test.file.text != main.file.text) {
        source.test.path += ".test";  // They came from two folders
    }
    if (source.file.path.empty()) {
        throw InputError("table.file is missing, but must be the path of a table");
    }
    source.reading = readOptions(reader, rules_);
    readChoiceOfColumns(reader, source);
    std::ranges::copy_if(given, std::back_inserter(source.marks.given),
                         [named = source.marks.given](const ColumnRef& column) {
                             return std::ranges::count(named, column) == 0;
                         });
    TableSpec wanted;
    reader.read(tableSettings(), wanted);
    const Json* priors = reader.findSet("priors");
    const Json* checksum = reader.findSet("checksum");
    reader.finish();

    TableSpec table = tableFor(source);
    table.heldOut = wanted.heldOut;
    table.isEmbedded = ((main.isEmbedded || test.isEmbedded) && table.source.canEmbed()) ||
                       source.file.path.starts_with(':');
    for (const auto& [key, file] :
         {std::pair("file", table.source.file), std::pair("test_file", table.source.test)}) {
        const Json written = object.value(key, Json());
        for (const std::string& path :
             {file.path, written.is_string() ? written.get<std::string>() : file.path}) {
            if (!file.path.empty()) {
                files_.try_emplace(path, NamedFile{file, table.isEmbedded});
            }
        }
    }
    if (checksum != nullptr && *checksum != table.checksum && context_.onChanged) {
        context_.onChanged(table);
    }
    Experiment experiment = experimentFor(std::move(table));
    if (priors != nullptr) {
        for (std::size_t c = 0; const double prior : readNumbers(
                                    *priors, "table.priors", static_cast<int>(experiment.classes.size()))) {
            experiment.classes[c++].prior = prior;
        }
    }
    isReading_ = false;
    return experiment;
}

Json TableWriter::describe(const Experiment& experiment) const {
    const TableSpec& table = *experiment.table;
    const TableSource& source = table.source;
    const auto pathJson = [this](const TableFile& file) {
        const QString path = QString::fromStdString(file.path);
        if (folder_.empty() || path.isEmpty()) {
            return path.isEmpty() ? Json() : Json(file.path);
        }
        return Json((path.startsWith(':') ? QFileInfo(path).fileName()
                                          : seenFrom(path, QString::fromStdString(folder_)))
                        .toStdString());
    };
    const auto columnJson = [](const ColumnRef& ref) {
        return std::visit([](const auto& held) { return Json(held); }, ref);
    };
    Json object{{"file", pathJson(source.file)},
                {"test_file", pathJson(source.test)},
                {"label", columnJson(source.label.value())},
                {"inputs", listOf(source.inputs, columnJson)},
                {"categories", listOf(source.marks.categories, columnJson)},
                {"given", listOf(source.marks.given, columnJson)},
                {"missing", source.reading.missing ? Json(*source.reading.missing) : Json()}};
    object = withSettings(object, ReadingOptions::policies(), source.reading);
    object = withSettings(withSettings(object, ReadingOptions::settings(), source.reading), tableSettings(),
                          table);
    object["priors"] = hasOwnPriors(experiment) ? listOf(worldPriors(experiment), jsonNumber) : Json();
    object["checksum"] = table.checksum;
    return object;
}

Json TableWriter::write(const Experiment& experiment) {
    const TableSpec& table = *experiment.table;
    Json object = describe(experiment);
    for (const auto& [key, file] :
         {std::pair("text", table.source.file), std::pair("test_text", table.source.test)}) {
        const bool isFirst = written_.insert(file.path).second;
        object[key] = isFirst && table.isEmbedded && file.text ? Json(*file.text) : Json();
    }
    return object;
}

}  // namespace plab
