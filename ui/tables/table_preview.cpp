#include "ui/tables/table_preview.h"

#include <QHeaderView>

#include <cmath>

#include "ui/style/colours.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

enum class ColumnUse : std::uint8_t { None, Input, Label };

QTableWidgetItem* useItem(const Column& column, ColumnUse use, const std::string& whyUnused) {
    auto* item =
        new QTableWidgetItem(use == ColumnUse::Label ? TablePreview::tr("label") : TablePreview::tr("text"));
    item->setFont(plotFont(12, use != ColumnUse::None));
    item->setForeground(
        Colours::onScreen().of({use == ColumnUse::None ? Ink::Role::Muted : Ink::Role::Text}));
    item->setToolTip(whyUnused.empty() ? QString() : asToolTip(toQt(whyUnused)));
    if (use != ColumnUse::Label && column.numberCount > 0) {
        item->setText(TablePreview::tr("input"));
        item->setCheckState(use == ColumnUse::Input ? Qt::Checked : Qt::Unchecked);
    }
    return item;
}

QTableWidgetItem* previewItem(const std::string& text, const Column& column, ColumnUse use,
                              bool lacksNumber) {
    const Colours colours = Colours::onScreen();
    auto* item = new QTableWidgetItem(toQt(text).left(100));
    const Ink used{use == ColumnUse::Input && lacksNumber ? Ink::Role::Warning : Ink::Role::Text};
    item->setForeground(colours.of(use == ColumnUse::None ? Ink{}.faded(0.45) : used));
    item->setBackground(use == ColumnUse::Label ? QBrush(colours.of(Ink::ofClass(4).faded(0.16))) : QBrush());
    item->setTextAlignment(Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
    return item;
}

}  // namespace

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

    setRowCount(1 + static_cast<int>(table.firstRows.size()));
    setColumnCount(table.width());
    QStringList lines{tr("line")};
    for (int row = 1; row < rowCount(); ++row) {
        lines.append(QString::number(table.lines[row - 1]));
    }
    setVerticalHeaderLabels(lines);
    for (int index = 0; index < table.width(); ++index) {
        const Column& column = table.columns[index];
        ColumnUse use =
            roles && std::ranges::count(roles->inputs, index) > 0 ? ColumnUse::Input : ColumnUse::None;
        use = roles && roles->label == index ? ColumnUse::Label : use;
        setHorizontalHeaderItem(index, new QTableWidgetItem(toQt(column.name)));
        setItem(0, index, useItem(column, use, roles ? roles->whyUnused[index] : ""));
        for (int row = 1; row < rowCount(); ++row) {
            setItem(row, index,
                    previewItem(table.firstRows[row - 1][index], column, use,
                                std::isnan(column.numbers[row - 1])));
        }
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
