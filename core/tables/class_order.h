#pragma once

#include <string>
#include <vector>

#include "core/tables/table_data.h"

namespace plab {

/// A class of a table.
struct TableClass {
    std::string label;  ///< As the file spells it
    std::string name;   ///< As it is shown

    bool operator==(const TableClass&) const = default;
};

std::vector<TableClass> classesOf(const TableData& data);

/// Returns the data with these classes first, in this order and under these names, and then any others. A
/// label that no row has makes a class without rows.
TableData withClasses(TableData data, std::vector<TableClass> classes);

/// The labels that have a column of given outputs but no rows.
std::vector<std::string> labelsWithoutRows(const TableData& data);

/// The last class. But of two that are not numbers, a yes that sorts before its no, or without those, the
/// rarer.
int usualPositive(const TableData& data);

}  // namespace plab
