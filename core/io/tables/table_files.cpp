#include "core/io/tables/table_files.h"

#include <QCryptographicHash>

#include <QString>
#include <algorithm>
#include <utility>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tables/table_text.h"
#include "core/io/text/files.h"
#include "core/tables/test_rows.h"

namespace plab {
namespace {

/// The checksum is of the values and not the text, so that saving the file with other line ends is no change.
std::string checksumOf(const TableData& data) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(joined(data.classNames, "\n"));
    for (const Shared<LabelledRows>& rows : {data.rows, data.testRows}) {
        if (rows) {
            hash.addData(QByteArrayView(reinterpret_cast<const char*>(rows->inputs.data()),
                                        rows->inputs.size() * static_cast<Index>(sizeof(double))));
            hash.addData(QByteArrayView(rows->labels));
        }
    }
    return hash.result().left(8).toHex().toStdString();
}

/// A letter and its accent may be written as one character or as two.
void composeAccents(Table& table) {
    const auto compose = [](std::string& name) {
        name = QString::fromStdString(name).normalized(QString::NormalizationForm_C).toStdString();
    };
    for (Column& column : table.columns) {
        compose(column.name);
        compose(column.heading);
        std::ranges::for_each(column.levels, compose);
        std::ranges::for_each(column.declared.levels, compose);
    }
}

}  // namespace

LoadedTable loadTable(TableFile file, const ReadingOptions& options, const ProgressCallback& onProgress) {
    std::string bytes = file.text ? std::string() : readFile(file.path, limits::tableBytes);
    return withErrorsFrom(file.path, [&] {
        TableText decoded =
            file.text ? decodeTable(*file.text) : decodeTable(std::exchange(bytes, {}), options.encoding);
        LoadedTable loaded{file, decoded.encoding,
                           file.isExtract ? parseExtract(decoded.text, options)
                                          : parseTable(decoded.text, options, onProgress)};
        composeAccents(loaded.table);
        if (!file.text && decoded.text.size() <= limits::embeddedBytes) {
            loaded.file.text = Shared(std::move(decoded.text));
        }
        return loaded;
    });
}

TableSpec tableSpecOf(const LoadedTable& loaded, TableSource source, const ProgressCallback& onProgress) {
    const Table& table = loaded.table;
    TableData data = withErrorsFrom(loaded.file.path, [&] {
        return tableData(table, rolesOf(table, source.label, source.inputs, source.marks),
                         source.marks.configuration, onProgress);
    });
    source.file = loaded.file;
    source.label = refTo(table, data.roles.label);
    const auto refsTo = [&table](const std::vector<int>& columns) {
        std::vector<ColumnRef> refs;
        std::ranges::transform(columns, std::back_inserter(refs),
                               [&table](int column) { return refTo(table, column); });
        return refs;
    };
    source.inputs = refsTo(data.roles.inputs);
    source.marks.given = refsTo(data.roles.given);
    source.marks.hasNoInputs = source.inputs.empty();
    std::vector<int> categories;
    for (const ColumnRef& marked : source.marks.categories) {
        const int column = findColumn(table, marked, "a column of categories");
        categories.insert(categories.end(), std::ranges::count(data.roles.inputs, column), column);
    }
    source.marks.categories = refsTo(categories);
    source.marks.count = data.roles.count ? std::optional(refTo(table, *data.roles.count)) : std::nullopt;
    source.marks.guessesCount = false;
    if (!source.test.path.empty()) {
        const LoadedTable test = loadTable(source.test, source.reading.ofCompanion(), onProgress);
        withErrorsFrom(test.file.path, [&] { addTestRows(data, table, test.table); });
        source.test = test.file;
    }
    std::string checksum = checksumOf(data);
    for (const std::string& label : labelsWithoutRows(data)) {
        if (source.classes.empty()) {
            source.classes = classesOf(data);
        }
        if (std::ranges::count(source.classes, label, &TableClass::label) == 0) {
            source.classes.push_back({label, label});
        }
    }
    if (!source.classes.empty()) {
        data = withClasses(std::move(data), source.classes);
    }
    return {std::move(source), Shared(std::move(data)), std::move(checksum)};
}

TableSpec readTable(const TableSource& source, const ProgressCallback& onProgress) {
    return tableSpecOf(loadTable(source.file, source.reading, onProgress), source, onProgress);
}

}  // namespace plab
