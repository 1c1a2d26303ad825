#include "core/io/documents/documents.h"

#include <fmt/format.h>
#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/document/file_stamps.h"
#include "core/io/documents/json/document_json.h"
#include "core/io/documents/pictures.h"
#include "core/io/tables/table_embedding.h"
#include "core/io/tables/table_files.h"
#include "core/io/text/files.h"
#include "core/lessons/homework.h"

namespace plab {

namespace {

std::string examplePath(const std::string& name) {
    return fmt::format(":/examples/{}.{}", name, documentExtension);
}

std::string folderOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).absolutePath().toStdString();
}

/// Those of the experiment on screen, and of any step, pin or sweep.
void collectTables(const Json& value, std::vector<const Json*>& tables) {
    for (auto part = value.begin(); value.is_structured() && part != value.end(); ++part) {
        if (value.is_object() && part.key() == "table" && part->is_object()) {
            tables.push_back(&*part);
        } else {
            collectTables(*part, tables);
        }
    }
}

/// An upper bound on what the texts of tables take up, since one byte is written as at most six.
std::size_t roomForTables(const Json& document) {
    std::vector<const Json*> tables;
    collectTables(document, tables);
    std::size_t room = 0;
    for (const Json* table : tables) {
        for (const Json& field : *table) {
            room += field.is_string() ? 6 * field.get_ref<const std::string&>().size() : 0;
        }
    }
    return room;
}

void checkDocumentSize(std::size_t bytes, const Json& document) {
    const std::size_t roomForFiles = document.contains("files") ? 2 * document["files"].dump().size() : 0;
    if (bytes > limits::documentBytes + roomForTables(document) + roomForFiles) {
        throw InputError(fmt::format("The document is larger than the limit of {} MB, apart from its tables",
                                     limits::documentBytes >> 20));
    }
    if (bytes > limits::fileBytes) {
        throw InputError(
            fmt::format("The document is larger than the limit of {} MB", limits::fileBytes >> 20));
    }
}

std::string digestOf(const Json& document) {
    return QCryptographicHash::hash(prettyJson(document), QCryptographicHash::Md5)
        .left(8)
        .toHex()
        .toStdString();
}

Json jsonIn(const std::string& path) {
    const std::string bytes = readFile(path, limits::fileBytes);
    return withErrorsFrom(path, [&] {
        const std::string text = isPicture(bytes) ? textCarriedBy(bytes) : bytes;
        if (text.find(R"("table")") == std::string::npos && text.find(R"("files")") == std::string::npos) {
            checkDocumentSize(text.size(), {});
        }
        Json document = parseJson(text);
        checkDocumentSize(text.size(), document);
        return document;
    });
}

}  // namespace

bool hasPictureName(const std::string& path) {
    return extensionOf(path) == "png" || extensionOf(path) == "svg";
}

bool holdsTable(const std::string& path) {
    if (languageOf(path)) {
        return false;
    }
    QFile file(QString::fromStdString(path));
    const bool isNamedOtherwise =
        hasPictureName(path) || extensionOf(path) == documentExtension || extensionOf(path) == "json";
    if (isNamedOtherwise || !QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const std::string start = file.read(2000).toStdString();
    return !isPicture(start) && !trimmed(withoutByteOrderMark(start)).starts_with('{');
}

std::string documentText(const DocumentContents& contents, const std::string& folder) {
    const Json document = toJsonWithFiles(withUsedColumnsOnly(contents), folder);
    std::string text = prettyJson(document);
    checkDocumentSize(text.size(), document);  // Or it could not be opened again
    return text;
}

std::string exportedDocumentText(const DocumentContents& contents, const std::string& folder) {
    Json document = parseJson(documentText(contents, folder));
    const std::string digest = digestOf(document);
    document["exported"] = digest;
    return prettyJson(document);
}

bool isUnchangedExport(const std::string& path) {
    Json document = Json::parse(readFile(path, limits::fileBytes), nullptr, false);
    if (!document.contains("exported")) {
        return false;
    }
    const Json mark = document["exported"];
    document.erase("exported");
    return mark == digestOf(document);
}

DocumentContents parseDocument(std::string_view text, const TableContext& context) {
    return fromJson(parseJson(text), context);
}

DocumentContents loadDocument(const std::string& path, TableContext context) {
    if (languageOf(path)) {
        throw InputError(path +
                         " is a script, and no document. To run it, open a problem and drop it on the "
                         "window, or name it in --set");
    }
    const Json document = jsonIn(path);
    context.folder = folderOf(path);
    DocumentContents contents = withErrorsFrom(path, [&] { return fromJson(document, context); });
    // A picture shows what one file gave, while a document follows its owner's model.
    if (!hasPictureName(path) && !context.isHandedIn) {
        if (stampFiles(contents, RewrittenFiles::Accept) && context.onRestamped) {
            context.onRestamped();
        }
    }
    return contents;
}

bool involvesTable(const std::string& path) {
    if (holdsTable(path)) {
        return true;
    }
    const Json document = jsonIn(path);
    std::vector<const Json*> tables;
    collectTables(document, tables);
    return !tables.empty();
}

void saveDocument(const DocumentContents& contents, const std::string& path) {
    if (hasPictureName(path)) {
        throw InputError("That is the name of a picture. Use Export for one, or end the name in .plab");
    }
    writeFile(path, documentText(contents, folderOf(path)));
}

void saveHandout(const DocumentContents& master, const std::string& path, bool withTables) {
    DocumentContents handout = handoutOf(master);
    embedForHandingOn(handout, withTables);
    saveDocument(handout, path);
}

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.plab"}, QDir::Files, QDir::Name)) {
        names.push_back(file.completeBaseName().toStdString());
    }
    return names;
}

std::vector<std::string> lessonNames() {
    std::vector<std::string> names = exampleNames();
    std::erase_if(names, [](const std::string& name) { return !name.starts_with(lessonPrefix); });
    return names;
}

DocumentContents loadExample(const std::string& name) {
    return loadDocument(examplePath(name));
}

std::string exampleTitle(const std::string& name) {
    return titleIn(examplePath(name));
}

std::string titleIn(const std::string& path) {
    const Json document = Json::parse(readFile(path, limits::fileBytes), nullptr, false);
    return document.contains("title") && document["title"].is_string() ? document["title"].get<std::string>()
                                                                       : "";
}

bool namesExample(const std::string& source) {
    const std::vector<std::string> names = exampleNames();
    return std::ranges::find(names, source) != names.end() &&
           !QFileInfo(QString::fromStdString(source)).isFile();
}

DocumentContents loadSource(const std::string& source, const TableContext& context) {
    if (namesExample(source)) {
        return loadDocument(examplePath(source), context);
    }
    if (holdsTable(source)) {
        return fromJson({{"table", {{"file", source}}}}, context);
    }
    if (source.find_first_of("./\\") == std::string::npos &&
        !QFileInfo::exists(QString::fromStdString(source))) {
        throw FileError(fmt::format(
            "There is no file or example named {}. {}\"posteriorlab list examples\" names the examples",
            inQuotes(source), suggestion(source, exampleNames())));
    }
    return loadDocument(source, context);
}

std::vector<std::string> filesReadBy(const DocumentContents& contents) {
    std::vector<std::string> sources;
    for (const TableSpec& table : tablesIn(contents)) {
        sources.insert(sources.end(), {table.source.file.path, table.source.test.path});
    }
    forEachLinkedFile(contents, [&sources](const std::string& file) { sources.push_back(file); });
    return sources;
}

void refuseToReplace(const std::string& path, const DocumentContents& contents, const std::string& opened) {
    refuseToReplace(path, {opened});
    refuseToReplace(path, filesReadBy(contents));
}

}  // namespace plab
