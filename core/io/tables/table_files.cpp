#include "core/io/tables/table_files.h"

#include <QCryptographicHash>

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tables/table_text.h"
#include "core/io/text/files.h"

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

}  // namespace

LoadedTable loadTable(TableFile file, const ReadingOptions& options, const Checkpoint& checkpoint) {
    std::string bytes = file.text ? *file.text : readFile(file.path, limits::tableBytes);
    return withErrorsFrom(file.path, [&] {
        TableText decoded = decodeTable(std::move(bytes));
        LoadedTable loaded{file, decoded.encoding, parseTable(decoded.text, options, checkpoint)};
        if (!file.text && decoded.text.size() <= limits::embeddedBytes) {
            loaded.file.text = Shared(std::move(decoded.text));
        }
        return loaded;
    });
}

TableSpec tableSpecOf(const LoadedTable& loaded, TableSource source, const Checkpoint& checkpoint) {
    const Table& table = loaded.table;
    TableData data = withErrorsFrom(loaded.file.path, [&] {
        return tableData(table, rolesOf(table, source.label, source.inputs), checkpoint);
    });
    source.file = loaded.file;
    source.label = refTo(table, data.roles.label);
    source.inputs.clear();
    for (const int column : data.roles.inputs) {
        source.inputs.push_back(refTo(table, column));
    }
    if (!source.test.path.empty()) {
        const LoadedTable test =
            loadTable(source.test, {source.reading.separator, source.reading.decimal}, checkpoint);
        withErrorsFrom(test.file.path, [&] { addTestRows(data, table, test.table); });
        source.test = test.file;
    }
    std::string checksum = checksumOf(data);
    return {std::move(source), Shared(std::move(data)), std::move(checksum)};
}

}  // namespace plab
