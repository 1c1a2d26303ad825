#include "core/io/documents.h"

#include <fmt/core.h>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/document_json.h"
#include "core/io/files.h"
#include "core/io/pictures.h"
#include "core/io/table_files.h"

namespace plab {

namespace {

std::string examplePath(const std::string& name) {
    return fmt::format(":/examples/{}.{}", name, documentExtension);
}

std::string folderOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).absolutePath().toStdString();
}

void checkDocumentSize(const std::string& text) {
    if (text.size() > limits::documentBytes) {
        throw InputError(
            fmt::format("The document is larger than the limit of {} MB", limits::documentBytes >> 20));
    }
}

Json jsonIn(const std::string& path) {
    const std::string bytes =
        readFile(path, hasPictureName(path) ? limits::pictureBytes : limits::documentBytes);
    return inFile(path, [&] {
        const std::string text = isPicture(bytes) ? textCarriedBy(bytes) : bytes;
        checkDocumentSize(text);
        return parseJson(text);
    });
}

}  // namespace

bool hasPictureName(const std::string& path) {
    return extensionOf(path) == "png" || extensionOf(path) == "svg";
}

bool holdsTable(const std::string& path) {
    QFile file(QString::fromStdString(path));
    const bool isNamedOtherwise =
        hasPictureName(path) || extensionOf(path) == documentExtension || extensionOf(path) == "json";
    if (isNamedOtherwise || !QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const std::string start = file.read(2000).toStdString();
    return !isPicture(start) && !trimmed(withoutByteOrderMark(start)).starts_with('{');
}

std::string documentText(const Experiment& experiment, const std::string& folder) {
    return prettyJson(toJson(experiment, folder));
}

Experiment parseDocument(std::string_view text, const TableContext& context) {
    return fromJson(parseJson(text), context);
}

Experiment loadDocument(const std::string& path, TableContext context) {
    const Json document = jsonIn(path);
    context.folder = folderOf(path);
    return inFile(path, [&] { return fromJson(document, context); });
}

bool involvesTable(const std::string& path) {
    return holdsTable(path) || jsonIn(path).contains("table");
}

void saveDocument(const Experiment& experiment, const std::string& path) {
    const std::string text = documentText(experiment, folderOf(path));
    checkDocumentSize(text);  // Or it could not be opened again
    writeFile(path, text);
}

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.plab"}, QDir::Files, QDir::Name)) {
        names.push_back(file.completeBaseName().toStdString());
    }
    return names;
}

Experiment loadExample(const std::string& name) {
    return loadDocument(examplePath(name));
}

std::string exampleTitle(const std::string& name) {
    return titleIn(examplePath(name));
}

std::string titleIn(const std::string& path) {
    const Json document = Json::parse(readFile(path, 2 * limits::documentBytes), nullptr, false);
    return document.contains("title") && document["title"].is_string() ? document["title"].get<std::string>()
                                                                       : "";
}

bool namesExample(const std::string& source) {
    const std::vector<std::string> names = exampleNames();
    return std::ranges::find(names, source) != names.end() &&
           !QFileInfo(QString::fromStdString(source)).isFile();
}

Experiment loadSource(const std::string& source, const TableContext& context) {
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

}  // namespace plab
