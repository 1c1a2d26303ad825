#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <utility>

#include "core/base/limits.h"
#include "core/edits/table_edits.h"
#include "core/experiment/sections.h"
#include "core/io/documents/json/table_fields.h"
#include "core/io/documents/json/table_json.h"
#include "core/io/tables/table_files.h"
#include "core/io/text/files.h"
#include "core/tables/row_gathering.h"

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
            if (object[key].is_string() && !object[key].get<std::string>().empty()) {
                object[key] = Json(pathFrom("", object[key]));
            }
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

void addGiven(TableSource& source, const std::vector<std::string>& columns) {
    for (const std::string& column : columns) {
        if (std::ranges::count(source.marks.given, ColumnRef(column)) == 0) {
            source.marks.given.emplace_back(column);
        }
    }
}

}  // namespace

std::string pathFrom(const std::string& folder, const std::string& written) {
    const QString path = QString::fromStdString(written);
    return path.startsWith(":/")
               ? written
               : QDir::cleanPath(QDir(QString::fromStdString(folder)).absoluteFilePath(path)).toStdString();
}

std::vector<std::string> namesakesOf(const std::string& folder, const std::string& written) {
    return {pathFrom(folder, fileNameOf(written)), ":/examples/" + fileNameOf(written)};
}

/// From memory if it is there, as a pasted table is.
std::optional<TableFile> TableReader::fileAt(const std::string& path) const {
    for (const TableSpec& table : context_.known) {
        for (const TableFile& known : {table.source.file, table.source.test}) {
            if (known.path == path) {
                return known;
            }
        }
    }
    return QFileInfo(QString::fromStdString(path)).isFile() ? std::optional(TableFile{path}) : std::nullopt;
}

std::vector<TableFile> TableReader::standInsFor(const std::string& path, bool isTest) const {
    std::vector<std::string> paths = namesakesOf(context_.folder, path);
    for (const TableSpec& known : context_.known) {
        paths.insert(paths.begin(), isTest ? known.source.test.path : known.source.file.path);
    }
    std::erase(paths, "");
    std::vector<TableFile> files;
    for (const std::string& other : paths) {
        if (const std::optional<TableFile> file = fileAt(other);
            file && std::ranges::count(files, *file) == 0) {
            files.push_back(*file);
        }
    }
    return files;
}

/// A file that is not where the document says is taken from elsewhere only if it gives the very same rows.
void TableReader::findMovedFiles(const Json& object) {
    ObjectReader reader(object, "table");
    std::array<std::string, 2> lost;
    std::array<std::vector<TableFile>, 2> candidates;
    for (const std::size_t i : {0, 1}) {
        const std::string prefix = i == 0 ? "" : "test_";
        try {
            candidates.at(i) = {readFileField(reader, prefix).file};
        } catch (const TableMissing& missing) {
            lost.at(i) = missing.path;
            candidates.at(i) = standInsFor(missing.path, i == 1);
        }
    }
    if ((lost[0].empty() && lost[1].empty()) || reader.findSet("checksum") == nullptr) {
        return;
    }
    TableSource source = readTableFields(reader);
    for (std::size_t pair = 0; pair < candidates[0].size() * candidates[1].size(); ++pair) {
        source.file = candidates[0][pair / candidates[1].size()];
        source.test = candidates[1][pair % candidates[1].size()];
        try {
            if (TableSpec table = readTable(source, context_.onProgress);
                object["checksum"] == table.checksum) {
                context_.moved.insert({{lost[0], source.file.path}, {lost[1], source.test.path}});
                context_.known.push_back(std::move(table));
                return;
            }
        } catch (const std::runtime_error&) {
            continue;  // It is some other table
        }
    }
}

TableReader::NamedFile TableReader::readFileField(ObjectReader& reader, const std::string& prefix,
                                                  const NamedFile* main) {
    std::string path;
    std::string text;
    bool isExtract = false;
    for (const auto& [field, target] : {std::pair("file", &path), std::pair("text", &text)}) {
        if (reader.findSet(prefix + field) != nullptr) {
            reader.read(prefix + field, *target);
        }
    }
    reader.read(prefix + "extract", isExtract);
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
    if (hasText) {
        return {{pathFrom(context_.folder, path.empty() ? "table.csv" : path), Shared(std::move(text)),
                 isExtract, true},
                true};
    }
    if (path.empty()) {
        return {};
    }
    const std::string wanted = pathFrom(context_.folder, path);
    if (main != nullptr && main->file.path == wanted) {
        return *main;
    }
    const auto moved = context_.moved.find(wanted);
    const std::optional<TableFile> file = fileAt(moved != context_.moved.end() ? moved->second : wanted);
    if (!file) {
        throw TableMissing(wanted, prefix + "file");
    }
    return {*file};
}

TableSpec TableReader::tableFor(const TableSource& source) {
    for (const TableSpec& known : context_.known) {
        if (known.source == source && known.source.file.text == source.file.text &&
            known.source.test.text == source.test.text) {
            return known;
        }
    }
    return context_.known.emplace_back(readTable(source, context_.onProgress));
}

/// What can only be told once the table has been read: the columns that it offers, and the classes that it
/// lacks.
void TableReader::meetNeeds(TableSpec& table, const GivenNeeds& given) {
    TableSource source = table.source;
    const ModelOutputs& offered = table.data->offeredOutputs;
    const bool namesOffered =
        !offered.predicted.empty() && std::ranges::count(given.columns, offered.names().front()) > 0;
    if (given.takesOffer && source.marks.given.empty()) {
        addGiven(source, offered.names());
    } else if (given.takesPredicted && namesOffered) {
        addGiven(source, {offered.predicted});
    }
    const auto isNamed = [&given](const TableClass& own) {
        return placeOfName(own.name, given.classes) || placeOfName(own.label, given.classes);
    };
    for (const std::string& name :
         std::ranges::all_of(classesOf(*table.data), isNamed) ? given.classes : std::vector<std::string>()) {
        if (!placeOfName(name, table.data->classNames) && !placeOfName(name, table.data->classLabels) &&
            std::ranges::count(source.classes, name, &TableClass::label) == 0) {
            if (source.classes.empty()) {
                source.classes = classesOf(*table.data);
            }
            source.classes.push_back({name, name});
        }
    }
    if (source != table.source) {
        table = tableFor(source);
    }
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

Experiment TableReader::read(const Json& object, const GivenNeeds& given) {
    isReading_ = true;
    findMovedFiles(withChanges(object, {}));
    const Json changed = withChanges(object, std::exchange(context_.changes, {}));
    ObjectReader reader(changed, "table");
    const NamedFile main = readFileField(reader, "");
    const NamedFile test = readFileField(reader, "test_", &main);
    TableSource source = readTableFields(reader);
    source.file = main.file;
    source.test = test.file;
    if (test.isEmbedded && test.file == main.file && test.file.text != main.file.text) {
        source.test.path += ".test";  // They came from two folders
    }
    if (source.file.path.empty()) {
        throw InputError("table.file is missing, but must be the path of a table");
    }
    addGiven(source, given.columns);
    TableSpec wanted;
    reader.read(tableSettings(), wanted);
    const Json* priors = reader.findSet("priors");
    const Json* checksum = reader.findSet("checksum");
    reader.finish();

    TableSpec table = tableFor(source);
    if (checksum != nullptr && *checksum != table.checksum && context_.onChanged) {
        context_.onChanged(table);
    }
    meetNeeds(table, given);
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

}  // namespace plab
