#include "core/io/documents/json/document_json.h"

#include <fmt/format.h>

#include "core/document/document_validation.h"
#include "core/document/file_stamps.h"
#include "core/io/documents/json/lesson_json.h"
#include "core/io/documents/migration.h"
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

DocumentContents readCurrent(const Json& document, const TableContext& context) {
    ObjectReader root(document, "");
    TableReader tables(context);
    DocumentContents contents = readSetup(root, tables);
    const ObjectReader lesson = root.object("lesson");
    const Json* setAside = root.list("set_aside", 0, limits::setAside);
    root.read("handout", contents.isHandout);
    root.find("exported");
    root.finish();
    readLesson(lesson, contents, tables);
    for (std::size_t i = 0; setAside != nullptr && i < setAside->size(); ++i) {
        tables.readIfPossible(fmt::format("set_aside.{}", i), [&] {
            contents.setAside.push_back(readSetAside({setAside->at(i), ""}, tables, contents.experiment));
        });
    }
    forEachLinkedFile(contents, [&context](std::string& file) { file = pathFrom(context.folder, file); });
    validate(contents);
    if (!context.isUnfinished) {
        stampFiles(contents, RewrittenFiles::Refuse);
    }
    return contents;
}

DocumentContents withLinkedFilesFrom(const std::string& folder, DocumentContents contents) {
    for (LessonStep& step : contents.lesson.steps) {
        if (std::ranges::any_of(step.setup.experiment.networks, [](const NetworkSpec& network) {
                return linkedFileOf(network) != nullptr;
            })) {
            step.spelling = {};  // It may hold a path from another folder
        }
    }
    forEachLinkedFile(
        contents, [&folder](std::string& file) { file = folder.empty() ? file : seenFrom(folder, file); });
    return contents;
}

}  // namespace

Json toJson(const DocumentContents& whole, const std::string& folder) {
    const DocumentContents contents = withLinkedFilesFrom(folder, whole);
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
    return document;
}

DocumentContents fromJson(const Json& document, const TableContext& context) {
    if (!needsMigration(document)) {
        return readCurrent(document, context);
    }
    TableContext informed = context;
    const Json current = migrated(document, informed);
    return readCurrent(current, informed);
}

}  // namespace plab
