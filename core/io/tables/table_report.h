#pragma once

#include <string>
#include <vector>

#include "core/io/tables/table_files.h"
#include "core/io/text/json.h"

namespace plab {

// How a table was understood, for the preview and for `inspect`.

struct ReportLine {
    std::string heading;
    std::string text;
    bool isWarning = false;
};

/// Without `data`, the report is of the layout alone.
std::vector<ReportLine> tableReport(const LoadedTable& loaded, const TableData* data);
Json tableReportJson(const LoadedTable& loaded, const TableData& data);
/// The label, the inputs and what was left out, in a sentence each.
std::string columnsInUse(const TableData& data, std::size_t mostInList = 30);

/// What a user who has seen no preview must be told: rows left out, and notes.
std::vector<std::string> tableWarnings(const TableData& data);

}  // namespace plab
