#include "ui/cards/class_matrix_table.h"

#include <QFocusEvent>
#include <QHeaderView>

#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/typed_values.h"

namespace plab {

ClassMatrixTable::ClassMatrixTable(Document& document, Subject subject)
    : document_(document), subject_(std::move(subject)) {
    constexpr int rowPixels = 21;
    constexpr int mostFitting = 5;
    const auto count = static_cast<int>(document.experiment().classes.size());
    setAccessibleName(subject_.name);
    setToolTip(asToolTip(subject_.help));
    setRowCount(count);
    setColumnCount(count);
    setEditTriggers(CurrentChanged | SelectedClicked | DoubleClicked | AnyKeyPressed | EditKeyPressed);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    verticalHeader()->setMinimumSectionSize(rowPixels);
    verticalHeader()->setDefaultSectionSize(rowPixels);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setFixedHeight(rowPixels);
    horizontalHeader()->setMinimumSectionSize(30);
    horizontalHeader()->setDefaultSectionSize(56);
    horizontalHeader()->setSectionResizeMode(count <= mostFitting ? QHeaderView::Stretch
                                                                  : QHeaderView::Fixed);
    setFixedHeight((std::min(count, mostFitting + 1) + 1) * rowPixels + (count > mostFitting ? 18 : 2));
    for (int i = 0; i < count * count; ++i) {
        setItem(i / count, i % count, new QTableWidgetItem);
        item(i / count, i % count)->setTextAlignment(Qt::AlignCenter);
    }
    connect(this, &QTableWidget::itemChanged, this, &ClassMatrixTable::propose);
}

void ClassMatrixTable::refresh() {
    const QSignalBlocker quiet(this);
    const Experiment& experiment = document_.experiment();
    if (std::ssize(experiment.classes) != rowCount()) {
        return;  // About to be replaced
    }
    const Matrix values = subject_.get(experiment);
    for (int row = 0; row < rowCount(); ++row) {
        const auto heading = [&](int room) {
            auto* made = new QTableWidgetItem(
                fontMetrics().elidedText(toQt(experiment.classes[row].name), Qt::ElideMiddle, room));
            made->setForeground(Colours::onScreen().text(Ink::ofClass(experiment.classes[row].colour)));
            return made;
        };
        setVerticalHeaderItem(row, heading(60));
        setHorizontalHeaderItem(row, heading(std::max(36, 190 / rowCount())));
        for (int column = 0; column < columnCount(); ++column) {
            item(row, column)->setText(shownNumber(values(row, column)));
        }
    }
}

/// Tab walks through the cells, and from the last goes on to the next field.
void ClassMatrixTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const int place = currentRow() * columnCount() + currentColumn();
    const bool goesOn =
        hint == QAbstractItemDelegate::EditNextItem && place == rowCount() * columnCount() - 1;
    const bool goesBack = hint == QAbstractItemDelegate::EditPreviousItem && place == 0;
    QTableWidget::closeEditor(editor, goesOn || goesBack ? QAbstractItemDelegate::NoHint : hint);
    if (goesOn || goesBack) {
        focusNextPrevChild(goesOn);
    }
}

void ClassMatrixTable::focusInEvent(QFocusEvent* event) {
    const bool isForward = event->reason() == Qt::TabFocusReason;
    QTableWidget::focusInEvent(event);
    if (isForward || event->reason() == Qt::BacktabFocusReason) {
        const int corner = isForward ? 0 : rowCount() - 1;
        setCurrentCell(corner, corner);
        if (state() != EditingState) {
            editItem(currentItem());
        }
    }
}

void ClassMatrixTable::propose(const QTableWidgetItem* edited) {
    const int row = edited->row();
    const int column = edited->column();
    const QString text = edited->text();
    document_.edit(subject_.editName, [&](Experiment& experiment) {
        subject_.set(experiment, row, column, typedNumber(text, subject_.entryName));
    });
    refresh();
}

}  // namespace plab
