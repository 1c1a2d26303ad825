#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/io/tables/table_files.h"

namespace plab {

/// This holds as much of a table as could be read, and what stopped the rest. A preview shows both.
struct TableAttempt {
    TableSource asked;
    std::shared_ptr<const LoadedTable> loaded;
    std::optional<ColumnRoles> roles;
    std::optional<TableSpec> spec;
    std::string problem;
};

/// The file is parsed again only if `before` read it in another way.
TableAttempt attemptTable(const TableSource& source, const TableAttempt& before,
                          const ProgressCallback& onProgress);

}  // namespace plab
