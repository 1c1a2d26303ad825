#pragma once

#include "core/experiment/source/table_spec.h"

// A table's columns by the one role that each has, as the preview shows and changes them.
namespace plab {

enum class ColumnUse : std::uint8_t { Label, Input, Category, Given, Count, LeftOut };

ColumnUse useOf(int column, const ColumnRoles& roles);

/// Whether its values allow the use.
bool canServeAs(const Column& column, ColumnUse use);

/// Gives a column this use. The others keep the `roles` that they have, unless the label changes.
void setUse(TableSource& source, const Table& table, const ColumnRoles& roles, int column, ColumnUse use);

}  // namespace plab
