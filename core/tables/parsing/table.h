#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/tables/parsing/column.h"
#include "core/tables/parsing/layout.h"
#include "core/tables/parsing/skipped_lines.h"

namespace plab {

/// A file's rows and columns, before any is chosen as the label or an input.
struct Table {
    TableLayout layout;
    std::vector<Column> columns;
    std::vector<int> lines;  ///< Of each row, in the file
    std::vector<SkippedLines> skipped;
    std::vector<std::string> notes;
    std::vector<std::vector<std::string>> firstRows;  ///< As text, for a preview
    ReadingOptions options;

    bool hasHeader() const { return !layout.names.empty(); }
    int rowCount() const { return static_cast<int>(lines.size()); }
    int width() const { return layout.width; }
};

/// Parses a table from UTF-8. Throws an InputError that gives the line of a fault and the way out.
Table parseTable(std::string_view text, const ReadingOptions& options = {},
                 const ProgressCallback& onProgress = neverCancel);

/// From the text that `extractOf` writes, about which nothing is guessed.
Table parseExtract(std::string_view text, const ReadingOptions& options);

}  // namespace plab
