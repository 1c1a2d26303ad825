#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/shared.h"
#include "core/tables/class_order.h"
#include "core/tables/parsing/reading_options.h"
#include "core/tables/table_data.h"

namespace plab {

struct TableFile {
    std::string path;          ///< Absolute, unless the table was pasted. Empty for no file.
    Shared<std::string> text;  ///< In UTF-8. Kept if it is small enough to embed.
    bool isExtract = false;  ///< The text has only the columns in use, and reading options do not apply to it
    /// The text was found inside one, and its columns have not been chosen anew.
    bool isFromDocument = false;
    bool operator==(const TableFile& other) const { return path == other.path; }
};

/// All that decides which rows and columns are read.
struct TableSource {
    TableFile file;
    TableFile test;
    ReadingOptions reading;
    std::optional<ColumnRef> label;  ///< Guessed if not given, and filled in once the table has been read
    std::vector<ColumnRef> inputs;   ///< The same

    ColumnMarks marks;
    std::vector<TableClass> classes;  ///< Empty for the file's own, sorted

    bool canEmbed() const { return file.text && (test.path.empty() || test.text); }
    bool operator==(const TableSource&) const = default;
};

/// A table that takes the place of known likelihoods.
struct TableSpec {
    TableSource source;
    Shared<TableData> data;
    std::string checksum;  ///< Of the rows in use
    /// It is a proportion of each class, unless there is a test file. With 1, nothing is trained.
    double heldOut = 0.3;
    bool isEmbedded = false;

    Index inputCount() const { return std::ssize(data->inputNames); }
    /// Returns the counts of the classes in the world, as far as the table tells.
    const std::vector<int>& worldCounts() const {
        return (data->testRows ? data->testRows : data->rows)->counts;
    }
    bool operator==(const TableSpec&) const = default;
};

}  // namespace plab
