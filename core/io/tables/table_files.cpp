#include "core/io/tables/table_files.h"

#include <QCryptographicHash>

#include <QString>
#include <algorithm>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tables/table_text.h"
#include "core/io/text/files.h"
#include "core/tables/test_rows.h"

namespace plab {
namespace {

/// Of the values and not the text, so that saving the file with other line ends is no change.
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

LoadedTable loadTable(TableFile file, const ReadingOptions& options, const Checkpoint& checkpoint) {
    std::string bytes = file.text ? *file.text : readFile(file.path, limits::tableBytes);
    return withErrorsFrom(file.path, [&] {
        TableText decoded = decodeTable(std::move(bytes));
        LoadedTable loaded{file, decoded.encoding, parseTable(decoded.text, options, checkpoint)};
        if (options.isCurrent()) {
            composeAccents(loaded.table);
        }
        if (!file.text && decoded.text.size() <= limits::embeddedBytes) {
            loaded.file.text = Shared(std::move(decoded.text));
        }
        return loaded;
    });
}

TableSpec tableSpecOf(const LoadedTable& loaded, TableSource source, const Checkpoint& checkpoint) {
    const Table& table = loaded.table;
    TableData data = withErrorsFrom(loaded.file.path, [&] {
        return tableData(table, rolesOf(table, source.label, source.inputs, source.marks), checkpoint);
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
    if (!source.test.path.empty()) {
        const LoadedTable test = loadTable(source.test, source.reading.ofCompanion(), checkpoint);
        withErrorsFrom(test.file.path, [&] { addTestRows(data, table, test.table); });
        source.test = test.file;
    }
    std::string checksum = checksumOf(data);
    return {std::move(source), Shared(std::move(data)), std::move(checksum)};
}

}  // namespace plab
