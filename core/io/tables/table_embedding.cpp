#include "core/io/tables/table_embedding.h"

#include <algorithm>
#include <deque>
#include <set>

#include "core/edits/table_edits.h"
#include "core/experiment/validation.h"
#include "core/io/tables/table_files.h"
#include "core/tables/parsing/extract.h"

namespace plab {
namespace {

/// One way in which a file is read, and all the experiments that read it so.
struct FileUse {
    ReadingOptions reading;
    std::vector<TableFile*> files;
    std::set<int> columns;
    std::set<int> labels;
    bool keepsPlaces = false;
};

void noteUse(std::deque<FileUse>& uses, TableFile& file, ReadingOptions reading, const ColumnRoles& roles,
             bool keepsPlaces) {
    reading.gaps = Gaps::Fill;  // An extract keeps the rows with gaps either way
    auto use = std::ranges::find_if(
        uses, [&](const FileUse& known) { return *known.files.front() == file && known.reading == reading; });
    if (use == uses.end()) {
        use = uses.insert(use, {reading});
    }
    use->files.push_back(&file);
    use->labels.insert(roles.label);
    use->columns.insert({roles.label, roles.count.value_or(roles.label)});
    use->columns.insert(roles.inputs.begin(), roles.inputs.end());
    use->columns.insert(roles.given.begin(), roles.given.end());
    use->keepsPlaces = use->keepsPlaces || keepsPlaces;
}

TableFile extracted(const FileUse& use) {
    TableFile file = *use.files.front();
    if (std::ranges::all_of(use.files, &TableFile::isFromDocument)) {
        return file;
    }
    const Table table = loadTable(file, use.reading).table;
    if (std::ssize(use.columns) < table.width()) {
        file.text = Shared(extractOf(table, use.columns, use.labels, use.keepsPlaces));
        file.isExtract = true;
    }
    return file;
}

std::optional<TableSpec> readAgain(const TableSource& source, const ProgressCallback& onProgress) {
    try {
        return readTable(source, onProgress);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

DocumentContents withUsedColumnsOnly(DocumentContents contents) {
    std::deque<FileUse> uses;
    forEachTable(contents, [&uses](TableSpec& table, Experiment&) {
        if (!table.isEmbedded || !table.source.canEmbed() || table.source.file.path.starts_with(':')) {
            return;
        }
        const TableData& data = *table.data;
        ColumnRoles roles = data.roles;
        roles.inputs.insert(roles.inputs.end(), data.configurationColumns.begin(),
                            data.configurationColumns.end());
        noteUse(uses, table.source.file, table.source.reading, roles, data.matchesTestByPlace);
        if (data.testRows) {
            noteUse(uses, table.source.test, table.source.reading.ofCompanion(), data.testRoles,
                    data.matchesTestByPlace);
        }
    });
    // A document knows each text by its path.
    std::map<std::string, Shared<std::string>> texts;
    for (const FileUse& use : uses) {
        TableFile file = extracted(use);
        while (texts.try_emplace(file.path, file.text).first->second != file.text) {
            file.path += ".other";
        }
        for (TableFile* own : use.files) {
            *own = file;
        }
    }
    return contents;
}

void embedForHandingOn(DocumentContents& contents, bool embedsAll) {
    forEachTable(contents, [embedsAll](TableSpec& table, Experiment& experiment) {
        table.isEmbedded = table.isEmbedded || embedsAll;
        table.source.file.isFromDocument = table.source.test.isFromDocument = false;
        validate(experiment);
    });
}

void hideFoldersOfTables(DocumentContents& contents, bool embedsAll) {
    std::map<std::string, std::string> pathOfName;
    forEachTable(contents, [&](TableSpec& table, Experiment&) {
        table.isEmbedded = false;
        for (TableFile* file : {&table.source.file, &table.source.test}) {
            std::string name = file->path.substr(file->path.rfind('/') + 1);
            while (pathOfName.try_emplace(name, file->path).first->second != file->path) {
                name.insert(0, "other-");
            }
            file->path = name;
        }
    });
    forEachLinkedFile(contents, [](std::string& file) { file.erase(0, file.rfind('/') + 1); });
    embedForHandingOn(contents, embedsAll);
}

bool followChangedFile(DocumentContents& contents, bool evenIfChanged, const ProgressCallback& onProgress) {
    const TableSpec now = ownTable(contents.experiment);
    bool leavesAny = false;
    forEachTable(contents, [&](const TableSpec& held, Experiment& experiment) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it may be replaced
        const TableSpec earlier = held;
        TableSource source = earlier.source;
        if (source.file == now.source.file) {
            source.file = now.source.file;
        }
        if (source.test == now.source.test) {
            source.test = now.source.test;
        }
        if (source.file.text == earlier.source.file.text && source.test.text == earlier.source.test.text) {
            return;
        }
        source.reading.encoding = now.source.reading.encoding;
        const std::optional<TableSpec> fresh = readAgain(source, onProgress);
        if ((fresh && fresh->checksum == earlier.checksum) || (evenIfChanged && !earlier.isEmbedded)) {
            TableSpec table = fresh.value_or(now);
            table.heldOut = earlier.heldOut;
            table.isEmbedded = earlier.isEmbedded;
            replaceTable(experiment, std::move(table));
            validate(experiment);
        } else {
            leavesAny = leavesAny || !earlier.isEmbedded;
        }
    });
    return leavesAny;
}

}  // namespace plab
