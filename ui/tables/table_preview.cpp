#include "ui/tables/table_preview.h"

#include <QHeaderView>

#include <cmath>

#include "ui/style/colours.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

enum class ColumnUse : std::uint8_t { None, Input, Label, Given };

constexpr int rowsOfBoxes = 2;

ColumnUse useOf(int column, const std::optional<ColumnRoles>& roles) {
    if (!roles || roles->label == column) {
        return roles ? ColumnUse::Label : ColumnUse::None;
    }
    if (std::ranges::count(roles->given, column) > 0) {
        return ColumnUse::Given;
    }
    return std::ranges::count(roles->inputs, column) > 0 ? ColumnUse::Input : ColumnUse::None;
}

/// Text is always a category, and numbers may be marked as one.
QTableWidgetItem* kindItem(const Column& column, ColumnUse use, bool isCategory) {
    auto* item = new QTableWidgetItem;
    item->setForeground(Colours::onScreen().of({Ink::Role::Muted}));
    if (use != ColumnUse::Label && use != ColumnUse::Given && column.hasFewLevels() &&
        (isCategory || column.isWhole || column.firstWord)) {
        item->setText(TablePreview::tr("category"));
        if (column.isNumeric()) {
            item->setCheckState(isCategory ? Qt::Checked : Qt::Unchecked);
        }
    }
    return item;
}

QTableWidgetItem* useItem(const Column& column, ColumnUse use, const std::string& whyUnused) {
    auto* item =
        new QTableWidgetItem(use == ColumnUse::Label ? TablePreview::tr("label") : TablePreview::tr("given"));
    item->setFont(plotFont(12, use != ColumnUse::None));
    item->setForeground(
        Colours::onScreen().of({use == ColumnUse::None ? Ink::Role::Muted : Ink::Role::Text}));
    item->setToolTip(whyUnused.empty() ? QString() : asToolTip(toQt(whyUnused)));
    if (use != ColumnUse::Label && use != ColumnUse::Given && column.numberCount == 0 &&
        !column.hasFewLevels()) {
        item->setText(TablePreview::tr("text"));
    } else if (use != ColumnUse::Label && use != ColumnUse::Given) {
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

    setRowCount(rowsOfBoxes + static_cast<int>(table.firstRows.size()));
    setColumnCount(table.width());
    QStringList lines{QString(), tr("line")};
    for (int row = rowsOfBoxes; row < rowCount(); ++row) {
        lines.append(QString::number(table.lines[row - rowsOfBoxes]));
    }
    setVerticalHeaderLabels(lines);
    for (int index = 0; index < table.width(); ++index) {
        const Column& column = table.columns[index];
        const ColumnUse use = useOf(index, roles);
        const bool isCategory = roles && roles->isCategory[index];
        setHorizontalHeaderItem(
            index, new QTableWidgetItem(fontMetrics().elidedText(toQt(column.name), Qt::ElideMiddle, 150)));
        horizontalHeaderItem(index)->setToolTip(asToolTip(toQt(column.name)));
        setItem(0, index, useItem(column, use, roles ? roles->whyUnused[index] : ""));
        setItem(1, index, kindItem(column, use, isCategory));
        for (int row = rowsOfBoxes; row < rowCount(); ++row) {
            setItem(row, index,
                    previewItem(table.firstRows[row - rowsOfBoxes][index], column, use,
                                isCategory && column.hasFewLevels()
                                    ? column.codes[row - rowsOfBoxes] == Column::noLevel
                                    : std::isnan(column.numbers[row - rowsOfBoxes])));
        }
    }
    resizeColumnsToContents();
}

std::vector<int> TablePreview::tickedIn(int row) const {
    std::vector<int> ticked;
    for (int column = 0; column < columnCount(); ++column) {
        if (item(row, column)->checkState() == Qt::Checked) {
            ticked.push_back(column);
        }
    }
    return ticked;
}

}  // namespace plab
