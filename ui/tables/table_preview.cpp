#include "ui/tables/table_preview.h"

#include <QHeaderView>

#include <cmath>

#include "ui/colours.h"
#include "ui/theme.h"

namespace plab {

TablePreview::TablePreview() {
    setObjectName("tablePreview");
    setAccessibleName(tr("First rows"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setMinimumSectionSize(20);
    verticalHeader()->setDefaultSectionSize(20);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setMaximumSectionSize(170);
    horizontalHeader()->setResizeContentsPrecision(10);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    connect(this, &QTableWidget::itemChanged, this, &TablePreview::inputsChanged);
}

void TablePreview::showTable(const Table& table, const std::optional<ColumnRoles>& roles) {
    const QSignalBlocker quiet(this);
    const Colours colours = Colours::onScreen();
    setRowCount(1 + static_cast<int>(table.firstRows.size()));
    setColumnCount(table.width());
    QStringList lines{tr("line")};
    for (int row = 1; row < rowCount(); ++row) {
        lines.append(QString::number(table.lines[row - 1]));
    }
    setVerticalHeaderLabels(lines);
    for (int index = 0; const Column& column : table.columns) {
        const bool isLabel = roles && roles->label == index;
        const bool isInput = roles && std::ranges::count(roles->inputs, index) > 0;
        setHorizontalHeaderItem(index, new QTableWidgetItem(toQt(column.name)));
        auto* role = new QTableWidgetItem(isLabel ? tr("label") : tr("text"));
        role->setFont(plotFont(12, isLabel || isInput));
        role->setForeground(colours.of({isLabel || isInput ? Ink::Role::Text : Ink::Role::Muted}));
        role->setToolTip(roles && !isLabel && !isInput ? asToolTip(toQt(roles->whyUnused[index]))
                                                       : QString());
        if (!isLabel && column.numberCount > 0) {
            role->setText(tr("input"));
            role->setCheckState(isInput ? Qt::Checked : Qt::Unchecked);
        }
        setItem(0, index, role);
        for (int row = 1; row < rowCount(); ++row) {
            auto* cell = new QTableWidgetItem(toQt(table.firstRows[row - 1][index]).left(100));
            const Ink::Role used =
                isInput && std::isnan(column.numbers[row - 1]) ? Ink::Role::Warning : Ink::Role::Text;
            cell->setForeground(colours.of(isLabel || isInput ? Ink{used} : Ink{}.faded(0.45)));
            cell->setBackground(isLabel ? QBrush(colours.of(Ink::ofClass(4).faded(0.16))) : QBrush());
            cell->setTextAlignment(Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
            setItem(row, index, cell);
        }
        ++index;
    }
    resizeColumnsToContents();
}

std::vector<int> TablePreview::tickedColumns() const {
    std::vector<int> ticked;
    for (int column = 0; column < columnCount(); ++column) {
        if (item(0, column)->checkState() == Qt::Checked) {
            ticked.push_back(column);
        }
    }
    return ticked;
}

}  // namespace plab
