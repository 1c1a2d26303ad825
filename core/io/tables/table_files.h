#pragma once

#include <string>

#include "core/base/errors.h"
#include "core/experiment/source/table_spec.h"
#include "core/tables/parsing/table.h"

namespace plab {

/// A table as it was read from a file, or from a document that embeds it.
struct LoadedTable {
    TableFile file;
    std::string encoding;
    Table table;
};

/// Loads from the file's kept text if it has any, and otherwise from the disk. Errors start with the file's
/// path.
LoadedTable loadTable(TableFile file, const ReadingOptions& options = {},
                      const ProgressCallback& onProgress = neverCancel);

/// The rows of `loaded` that the source chooses, and those of its test file.
TableSpec tableSpecOf(const LoadedTable& loaded, TableSource source,
                      const ProgressCallback& onProgress = neverCancel);

/// Both of those.
TableSpec readTable(const TableSource& source, const ProgressCallback& onProgress = neverCancel);

}  // namespace plab
