#include "core/io/documents.h"

#include <fmt/core.h>

#include <QDir>
#include <QFileInfo>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/document_json.h"
#include "core/io/files.h"
#include "core/io/pictures.h"

namespace plab {

namespace {

std::string examplePath(const std::string& name) {
    return fmt::format(":/examples/{}.{}", name, documentExtension);
}

void checkDocumentSize(const std::string& text) {
    if (text.size() > limits::documentBytes) {
        throw InputError(
            fmt::format("The document is larger than the limit of {} MB", limits::documentBytes >> 20));
    }
}

}  // namespace

bool hasPictureName(const std::string& path) {
    return extensionOf(path) == "png" || extensionOf(path) == "svg";
}

std::string documentText(const Experiment& experiment) {
    return prettyJson(toJson(experiment));
}

Experiment parseDocument(std::string_view text) {
    return fromJson(parseJson(text));
}

Experiment loadDocument(const std::string& path) {
    const bool mayBePicture = hasPictureName(path);
    const std::string bytes = readFile(path, mayBePicture ? limits::pictureBytes : limits::documentBytes);
    try {
        const std::string text = isPicture(bytes) ? textCarriedBy(bytes) : bytes;
        checkDocumentSize(text);
        return parseDocument(text);
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.what());
    }
}

void saveDocument(const Experiment& experiment, const std::string& path) {
    const std::string text = documentText(experiment);
    checkDocumentSize(text);  // Or it could not be opened again
    writeFile(path, text);
}

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        names.push_back(file.completeBaseName().toStdString());
    }
    return names;
}

Experiment loadExample(const std::string& name) {
    return loadDocument(examplePath(name));
}

std::string exampleTitle(const std::string& name) {
    return Json::parse(readFile(examplePath(name), limits::documentBytes)).value("title", "");
}

bool namesExample(const std::string& source) {
    const std::vector<std::string> names = exampleNames();
    return std::ranges::find(names, source) != names.end() &&
           !QFileInfo(QString::fromStdString(source)).isFile();
}

Experiment loadSource(const std::string& source) {
    if (namesExample(source)) {
        return loadExample(source);
    }
    if (source.find_first_of("./\\") == std::string::npos &&
        !QFileInfo::exists(QString::fromStdString(source))) {
        throw FileError(fmt::format(
            "There is no file or example named {}. {}\"posteriorlab list examples\" names the examples",
            inQuotes(source), suggestion(source, exampleNames())));
    }
    return loadDocument(source);
}

}  // namespace plab
