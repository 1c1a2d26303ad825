#include "core/io/documents.h"

#include <fmt/core.h>

#include <QDir>
#include <QFileInfo>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/document_json.h"
#include "core/io/files.h"

namespace plab {

std::string documentText(const Experiment& experiment) {
    return prettyJson(toJson(experiment));
}

Experiment parseDocument(std::string_view text) {
    return fromJson(parseJson(text));
}

Experiment loadDocument(const std::string& path) {
    const std::string text = readFile(path, limits::documentBytes);
    try {
        return parseDocument(text);
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.what());
    }
}

void saveDocument(const Experiment& experiment, const std::string& path) {
    writeFile(path, documentText(experiment));
}

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        names.push_back(file.completeBaseName().toStdString());
    }
    return names;
}

Experiment loadExample(const std::string& name) {
    return loadDocument(fmt::format(":/examples/{}.{}", name, documentExtension));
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
