#pragma once

#include <QTableWidget>

#include <vector>

#include "core/tables/column_roles.h"

namespace plab {

/// The first rows of a table, under two rows of boxes that choose its inputs and its categories.
class TablePreview : public QTableWidget {
    Q_OBJECT

public:
    TablePreview();

    /// Without `roles`, nothing is marked as the label or as an input.
    void showTable(const Table& table, const std::optional<ColumnRoles>& roles);
    std::vector<int> tickedColumns() const { return tickedIn(0); }
    /// Those of numbers that are ticked as categories.
    std::vector<int> markedCategories() const { return tickedIn(1); }

signals:
    void inputsChanged();

private:
    std::vector<int> tickedIn(int row) const;
};

}  // namespace plab
