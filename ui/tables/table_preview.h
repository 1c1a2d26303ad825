#pragma once

#include <QTableWidget>

#include <vector>

#include "core/tables/column_roles.h"

namespace plab {

/// The first rows of a table, under a row of boxes that choose its inputs.
class TablePreview : public QTableWidget {
    Q_OBJECT

public:
    TablePreview();

    /// Without `roles`, nothing is marked as the label or as an input.
    void showTable(const Table& table, const std::optional<ColumnRoles>& roles);
    std::vector<int> tickedColumns() const;

signals:
    void inputsChanged();
};

}  // namespace plab
