#pragma once

#include <QTableWidget>
#include <optional>

#include "core/experiment/source/column_uses.h"

namespace plab {

/// The first rows of a table, under a row that shows each column's role and opens a menu to change it.
class TablePreview : public QTableWidget {
    Q_OBJECT

public:
    TablePreview();

    /// Without `roles`, every column is left out.
    void showTable(const Table& table, const std::optional<ColumnRoles>& roles);

signals:
    void useChosen(int column, plab::ColumnUse use);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerUses(int row, int column);

    struct UsesOfColumn {
        ColumnUse present;
        std::vector<ColumnUse> possible;
    };
    std::vector<UsesOfColumn> uses_;
};

}  // namespace plab
