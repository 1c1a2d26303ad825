#include "ui/tables/table_preview.h"

#include <QHeaderView>

#include <QKeyEvent>
#include <QMenu>
#include <cmath>

#include "ui/style/colours.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr int roleRows = 1;
constexpr std::array everyUse{ColumnUse::Label, ColumnUse::Input, ColumnUse::Category,
                              ColumnUse::Given, ColumnUse::Count, ColumnUse::LeftOut};

QString nameOfUse(ColumnUse use) {
    return QStringList{TablePreview::tr("label"),    TablePreview::tr("input"),
                       TablePreview::tr("category"), TablePreview::tr("given output"),
                       TablePreview::tr("count"),    TablePreview::tr("left out")}
        .at(static_cast<int>(use));
}

QTableWidgetItem* useItem(const Column& column, ColumnUse use, const std::string& whyUnused) {
    auto* item = new QTableWidgetItem(nameOfUse(use) + " ▾");
    item->setData(Qt::AccessibleTextRole,
                  TablePreview::tr("Role of %1: %2").arg(toQt(column.name), nameOfUse(use)));
    item->setFont(plotFont(12, use != ColumnUse::LeftOut));
    item->setForeground(
        Colours::onScreen().of({use == ColumnUse::LeftOut ? Ink::Role::Muted : Ink::Role::Text}));
    item->setBackground(Colours::onScreen().of({Ink::Role::Shade}));
    item->setTextAlignment(Qt::AlignCenter);
    item->setToolTip(whyUnused.empty() ? QString() : asToolTip(toQt(whyUnused)));
    return item;
}

QTableWidgetItem* previewItem(const std::string& text, const Column& column, ColumnUse use, bool lacksNumber,
                              Colours colours) {
    auto* item = new QTableWidgetItem(toQt(text).left(100));
    const Ink used{(use == ColumnUse::Input || use == ColumnUse::Category) && lacksNumber ? Ink::Role::Warning
                                                                                          : Ink::Role::Text};
    item->setForeground(colours.of(use == ColumnUse::LeftOut ? Ink{}.faded(0.45) : used));
    if (use == ColumnUse::Label) {
        item->setBackground(colours.of(Ink::ofClass(4).faded(0.16)));
    }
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
    connect(this, &QTableWidget::cellClicked, this, &TablePreview::offerUses);
}

void TablePreview::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentColumn() >= 0) {
        offerUses(0, currentColumn());
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void TablePreview::offerUses(int row, int column) {
    if (row != 0 || column >= std::ssize(uses_)) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ColumnUse use : everyUse) {
        QAction* entry =
            menu->addAction(nameOfUse(use), this, [this, column, use] { emit useChosen(column, use); });
        entry->setCheckable(true);
        entry->setChecked(use == uses_[column].present);
        entry->setEnabled(std::ranges::count(uses_[column].possible, use) > 0);
    }
    menu->popup(viewport()->mapToGlobal(visualItemRect(item(0, column)).bottomLeft()));
}

void TablePreview::showTable(const Table& table, const std::optional<ColumnRoles>& roles) {
    const Colours colours = Colours::onScreen();
    uses_.clear();
    setRowCount(roleRows + static_cast<int>(table.firstRows.size()));
    setColumnCount(table.width());
    QStringList lines{tr("role")};
    for (int row = roleRows; row < rowCount(); ++row) {
        lines.append(QString::number(table.lines[row - roleRows]));
    }
    setVerticalHeaderLabels(lines);
    for (int index = 0; index < table.width(); ++index) {
        const Column& column = table.columns[index];
        const ColumnUse use = roles ? useOf(index, *roles) : ColumnUse::LeftOut;
        // Without roles there is no label yet, which comes first.
        std::ranges::copy_if(everyUse, std::back_inserter(uses_.emplace_back(UsesOfColumn{use}).possible),
                             [&](ColumnUse each) {
                                 return canServeAs(column, each) &&
                                        (each == ColumnUse::Label || (roles && use != ColumnUse::Label));
                             });
        const bool isCategory = roles && roles->isCategory[index];
        setHorizontalHeaderItem(
            index, new QTableWidgetItem(fontMetrics().elidedText(toQt(column.name), Qt::ElideMiddle, 150)));
        horizontalHeaderItem(index)->setToolTip(asToolTip(toQt(column.name)));
        setItem(0, index, useItem(column, use, roles ? roles->whyUnused[index] : ""));

        for (int row = roleRows; row < rowCount(); ++row) {
            setItem(row, index,
                    previewItem(table.firstRows[row - roleRows][index], column, use,
                                isCategory && column.hasFewLevels()
                                    ? column.codes[row - roleRows] == Column::noLevel
                                    : std::isnan(column.numbers[row - roleRows]),
                                colours));
        }
    }
    // Measuring the text of a thousand columns would hold up the window.
    constexpr int mostMeasured = 200;
    for (int index = 0; index < std::min(table.width(), mostMeasured); ++index) {
        resizeColumnToContents(index);
    }
}

}  // namespace plab
