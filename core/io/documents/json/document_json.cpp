#include "core/io/documents/json/document_json.h"

#include <fmt/format.h>
#include <QByteArray>

#include "core/base/checks.h"
#include "core/document/document_validation.h"
#include "core/document/file_stamps.h"
#include "core/io/documents/carried_files.h"
#include "core/io/documents/json/hand_in_json.h"
#include "core/io/documents/json/lesson_json.h"
#include "core/io/documents/migration.h"
#include "core/io/text/files.h"
#include "core/io/text/json_writing.h"

namespace plab {
namespace {

SetAside readSetAside(ObjectReader reader, TableReader& tables, const Experiment& outer) {
    const DocumentContents read = readSetup(reader, tables, &outer);
    bool comesBack = false;
    reader.read("comes_back", comesBack);
    reader.finish();
    return {read.place.step, read.setup(), comesBack};
}

/// Returns where each of the files that the document carries now lies, by its name there.
std::map<std::string, std::string> unpackFiles(ObjectReader& root) {
    std::map<std::string, std::string> paths;
    ObjectReader files = root.object("files");
    if (const Json* all = root.find("files")) {
        checkCount("files", all->size(), 0, limits::carriedFiles);
        for (const auto& file : all->items()) {
            std::string base64;
            files.read(file.key(), base64);
            paths[file.key()] = carriedCopy(
                file.key(), QByteArray::fromBase64(QByteArray::fromStdString(base64)).toStdString());
        }
    }
    return paths;
}

DocumentContents readCurrent(const Json& document, const TableContext& context) {
    ObjectReader root(document, "");
    TableReader tables(context);
    DocumentContents contents = readSetup(root, tables);
    const ObjectReader lesson = root.object("lesson");
    const Json* setAside = root.list("set_aside", 0, limits::setAside);
    root.read("handout", contents.isHandout);
    contents.handIn = readHandIn(root.object("hand_in"));
    const std::map<std::string, std::string> carried = unpackFiles(root);
    root.find("exported");
    root.finish();
    readLesson(lesson, contents, tables);
    for (std::size_t i = 0; setAside != nullptr && i < setAside->size(); ++i) {
        tables.readIfPossible(fmt::format("set_aside.{}", i), [&] {
            contents.setAside.push_back(readSetAside({setAside->at(i), ""}, tables, contents.experiment));
        });
    }
    forEachLinkedFile(contents, [&](std::string& file) {
        file = carried.contains(file) ? carried.at(file) : pathFrom(context.folder, file);
    });
    validate(contents);
    if (!context.isUnfinished) {
        stampFiles(contents, RewrittenFiles::Refuse);
    }
    return contents;
}

/// Those that are among the `carried` go by their names there.
DocumentContents withLinkedFilesFrom(const std::string& folder, const Json& carried,
                                     DocumentContents contents) {
    for (LessonStep& step : contents.lesson.steps) {
        if (std::ranges::any_of(step.setup.experiment.networks, [](const NetworkSpec& network) {
                return linkedFileOf(network) != nullptr;
            })) {
            step.spelling = {};  // It may hold a path from another folder
        }
    }
    forEachLinkedFile(contents, [&](std::string& file) {
        if (carried.contains(carriedName(file))) {
            file = carriedName(file);
        } else if (!folder.empty()) {
            file = seenFrom(folder, file);
        }
    });
    return contents;
}

Json documentJson(const DocumentContents& whole, const std::string& folder, const Json& carried) {
    const DocumentContents contents = withLinkedFilesFrom(folder, carried, whole);
    TableWriter tables(folder);
    Json document{{"format", formatName}, {"version", formatVersion}, {"title", contents.title}};
    writeSetup(document, contents, contents.place, tables);
    document["lesson"] = lessonJson(contents, tables);
    document["set_aside"] = listOf(contents.setAside, [&](const SetAside& aside) {
        Json object;
        writeSetup(object, aside.setup, {aside.step}, tables, &contents.experiment);
        object["comes_back"] = aside.comesBack;
        return object;
    });
    document["handout"] = contents.isHandout;
    if (!contents.handIn.student.empty()) {
        document["hand_in"] = handInJson(contents.handIn);
    }
    if (!carried.empty()) {
        document["files"] = carried;
    }
    return document;
}

}  // namespace

Json toJson(const DocumentContents& whole, const std::string& folder) {
    return documentJson(whole, folder, Json::object());
}

Json toJsonWithFiles(const DocumentContents& whole, const std::string& folder) {
    Json carried = Json::object();
    forEachLinkedFile(whole, [&carried](const std::string& file) {
        if (const std::string name = carriedName(file); !name.empty() && !carried.contains(name)) {
            carried[name] =
                QByteArray::fromStdString(readFile(file, limits::fileBytes)).toBase64().toStdString();
        }
    });
    return documentJson(whole, folder, carried);
}

DocumentContents fromJson(const Json& document, const TableContext& context) {
    TableContext informed = context;
    DocumentContents contents = needsMigration(document) ? readCurrent(migrated(document, informed), informed)
                                                         : readCurrent(document, context);
    if (document.value("version", formatVersion) < firstVersionWithMarkup) {
        keepTextsPlain(contents.lesson);
    }
    return contents;
}

}  // namespace plab
