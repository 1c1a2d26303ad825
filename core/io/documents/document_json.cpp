#include "core/io/documents/document_json.h"

#include <fmt/format.h>

#include "core/experiment/work_validation.h"
#include "core/io/documents/lesson_json.h"
#include "core/io/documents/migration.h"
#include "core/io/text/json_writing.h"

namespace plab {
namespace {

SetAside readSetAside(ObjectReader reader, TableReader& tables, const Experiment& outer) {
    const Work read = readSetup(reader, tables, &outer);
    reader.finish();
    return {read.place.step, read.setup()};
}

Work readCurrent(const Json& document, const TableContext& context) {
    ObjectReader root(document, "");
    TableReader tables(context);
    Work work = readSetup(root, tables);
    const ObjectReader lesson = root.object("lesson");
    const Json* setAside = root.list("set_aside", 0, limits::setAside);
    root.read("handout", work.isHandout);
    root.find("exported");
    root.finish();
    readLesson(lesson, work, tables);
    for (std::size_t i = 0; setAside != nullptr && i < setAside->size(); ++i) {
        tables.readIfPossible(fmt::format("set_aside.{}", i), [&] {
            work.setAside.push_back(readSetAside({setAside->at(i), ""}, tables, work.experiment));
        });
    }
    validate(work);
    return work;
}

}  // namespace

Json toJson(const Work& work, const std::string& folder) {
    TableWriter tables(folder);
    Json document{{"format", formatName}, {"version", formatVersion}, {"title", work.title}};
    writeSetup(document, work, work.place, tables);
    document["lesson"] = lessonJson(work, tables);
    document["set_aside"] = listOf(work.setAside, [&](const SetAside& aside) {
        Json object;
        writeSetup(object, aside.setup, {aside.step}, tables, &work.experiment);
        return object;
    });
    document["handout"] = work.isHandout;
    return document;
}

Work fromJson(const Json& document, const TableContext& context) {
    if (!needsMigration(document)) {
        return readCurrent(document, context);
    }
    TableContext informed = context;
    const Json current = migrated(document, informed);
    return readCurrent(current, informed);
}

}  // namespace plab
