#include "core/experiment/source/column_uses.h"

#include <algorithm>

namespace plab {

ColumnUse useOf(int column, const ColumnRoles& roles) {
    if (column == roles.label || column == roles.count) {
        return column == roles.label ? ColumnUse::Label : ColumnUse::Count;
    }
    if (std::ranges::count(roles.inputs, column) > 0) {
        return roles.isCategory[column] ? ColumnUse::Category : ColumnUse::Input;
    }
    return std::ranges::count(roles.given, column) > 0 ? ColumnUse::Given : ColumnUse::LeftOut;
}

bool canServeAs(const Column& column, ColumnUse use) {
    switch (use) {
        case ColumnUse::Label:
        case ColumnUse::Category:
            return column.hasFewLevels();
        case ColumnUse::Input:
            return column.isNumeric();
        case ColumnUse::Given:
            return column.isNumeric() || column.hasFewLevels();
        case ColumnUse::Count:
            return column.isNumeric() && column.isWhole;
        case ColumnUse::LeftOut:
            break;
    }
    return true;
}

void setUse(TableSource& source, const Table& table, const ColumnRoles& roles, int column, ColumnUse use) {
    ColumnMarks& marks = source.marks;
    source.inputs.clear();
    if (use == ColumnUse::Label) {
        source.classes.resize(column == roles.label ? source.classes.size() : 0);
        source.label = refTo(table, column);
        marks = {.categories = marks.categories,
                 .count = column == roles.count ? std::nullopt : marks.count,
                 .guessesCount = marks.guessesCount};
        return;
    }
    source.label = column == roles.label ? std::nullopt : std::optional(refTo(table, roles.label));
    source.classes.resize(source.label ? source.classes.size() : 0);
    marks = {.guessesCount = false, .configuration = source.label ? marks.configuration : ""};
    for (int i = 0; i < table.width(); ++i) {
        const ColumnUse own = i == column ? use : useOf(i, roles);
        if (own == ColumnUse::Input || own == ColumnUse::Category) {
            source.inputs.push_back(refTo(table, i));
        }
        if (own == ColumnUse::Category && table.columns[i].isNumeric()) {
            marks.categories.push_back(refTo(table, i));
        } else if (own == ColumnUse::Given) {
            marks.given.push_back(refTo(table, i));
        } else if (own == ColumnUse::Count && (i == column || use != ColumnUse::Count)) {
            marks.count = refTo(table, i);
        }
    }
    marks.hasNoInputs = source.inputs.empty();
}

}  // namespace plab
