#include "ui/cards/problem/component_table.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "core/base/text.h"
#include "core/edits/component_edits.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/typed_values.h"

namespace plab {
namespace {

/// Offers the kinds that have one input.
class KindDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*cell*/) const override {
        auto* box = new QComboBox(parent);
        for (const Shape& kind : standardShapes()) {
            if (canBeFactor(kind)) {
                box->addItem(kindOf(kind).label);
            }
        }
        connect(box, &QComboBox::activated, box, &QWidget::clearFocus);
        return box;
    }
};

}  // namespace

ComponentModel::ComponentModel(Document& document, int owner, int component, QObject* parent)
    : QAbstractTableModel(parent), document_(document), owner_(owner), component_(component) {}

void ComponentModel::refresh() {
    const Shape& now = likelihoodsOf(document_.experiment()).at(owner_).at(component_).shape;
    ComponentCells cells = cellsOf(now);
    const bool isSameSize = cells.values.rows() == cells_.values.rows() && cells.headings == cells_.headings;
    if (!isSameSize) {
        beginResetModel();
    }
    shape_ = now;
    cells_ = std::move(cells);
    isSameSize ? dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1)) : endResetModel();
}

int ComponentModel::rowCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(cells_.values.rows());
}

int ComponentModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(cells_.values.cols()) + static_cast<int>(hasKinds());
}

QVariant ComponentModel::data(const QModelIndex& cell, int role) const {
    const int number = numberAt(cell.column());
    if (role == Qt::TextAlignmentRole) {
        return QVariant(Qt::AlignVCenter | (number < 0 ? Qt::AlignLeft : Qt::AlignRight));
    }
    if (!flags(cell).testFlag(Qt::ItemIsEditable) ||
        (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)) {
        return {};
    }
    if (number < 0) {
        return kindOf(marginal(shape_, cell.row())).label;
    }
    if (role == Qt::ToolTipRole) {
        return hasKinds() ? toQt(numberNamesOf(marginal(shape_, cell.row())).at(number)) : QVariant();
    }
    const double value = cells_.values(cell.row(), number);
    return role == Qt::EditRole ? shownNumber(value) : toQt(shortText(value, 4));
}

QVariant ComponentModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return (cells_.hasRowForEachInput ? "x" : "") + QString::number(section + 1);
    }
    return numberAt(section) < 0 ? tr("kind") : toQt(cells_.headings.at(numberAt(section)));
}

Qt::ItemFlags ComponentModel::flags(const QModelIndex& cell) const {
    const int number = numberAt(cell.column());
    const bool exists = cell.isValid() && (number < 0 || !std::isnan(cells_.values(cell.row(), number)));
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (exists ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ComponentModel::setData(const QModelIndex& cell, const QVariant& value, int /*role*/) {
    if (value == data(cell, Qt::EditRole)) {
        return false;
    }
    if (numberAt(cell.column()) >= 0) {
        propose(cell, {{value.toString()}});
        return true;
    }
    const auto kind = std::ranges::find_if(
        standardShapes(), [&value](const Shape& each) { return kindOf(each).label == value.toString(); });
    return document_.edit(tr("Change Component"), [&](Experiment& whole) {
        changeKind(ownProblem(whole), owner_, component_, static_cast<int>(kind - standardShapes().begin()),
                   cell.row());
    });
}

/// Commas separate only where no tab, semicolon or blank does, and a blank follows them, since they may be
/// decimal marks.
void ComponentModel::paste(const QModelIndex& corner, const QString& text) {
    static const QRegularExpression lineEnds("[\r\n]+");
    static const QRegularExpression separators(R"( *[\t;] *|,? +)");
    static const QRegularExpression brackets(R"([\[\]()])");
    static const QRegularExpression margins(R"(^ +|[\s,]+$)");
    QList<QStringList> rows;
    for (const QString& line : QString(text).remove(brackets).split(lineEnds, Qt::SkipEmptyParts)) {
        const bool hasPlainCommas = !line.contains(separators) && (text.contains('.') || line.count(',') > 1);
        rows.append(hasPlainCommas ? line.split(',') : QString(line).remove(margins).split(separators));
    }
    // One long row is a list for a column.
    if (rows.size() == 1 && corner.column() + rows[0].size() > columnCount({})) {
        for (const QString& cell : rows.takeFirst()) {
            rows.append({cell});
        }
    }
    if (!rows.isEmpty() && corner.isValid()) {
        propose(corner, rows);
    }
}

void ComponentModel::propose(const QModelIndex& corner, const QList<QStringList>& rows) {
    document_.edit(tr("Change Component"), [&](Experiment& whole) {
        Matrix block = Matrix::Constant(rows.size(), std::ranges::max(rows, {}, &QStringList::size).size(),
                                        std::nan(""));
        for (Index row = 0; row < block.rows(); ++row) {
            for (Index column = 0; column < rows[row].size(); ++column) {
                if (const QString& cell = rows[row][column]; !cell.isEmpty()) {
                    block(row, column) =
                        typedNumber(cell, "a cell in row " + std::to_string(corner.row() + row + 1));
                }
            }
        }
        Shape& shape = ownProblem(whole).likelihoods.at(owner_).at(component_).shape;
        shape = withCells(shape, corner.row(), std::max(0, numberAt(corner.column())), block);
    });
}

ComponentTable::ComponentTable(Document& document, int owner, int component)
    : model_(new ComponentModel(document, owner, component, this)) {
    model_->refresh();
    setModel(model_);
    setToolTip(tr("Type in a cell, or paste rows from a spreadsheet"));
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setMinimumSectionSize(40);
    horizontalHeader()->setDefaultSectionSize(58);
    if (model_->hasKinds()) {
        setItemDelegateForColumn(0, new KindDelegate(this));
    }
}

void ComponentTable::refresh() {
    const int mostRows = model_->hasRowForEachInput() ? 7 : 3;  // A path's points are mostly dragged
    model_->refresh();
    const bool fits = model_->columnCount({}) <= 4;
    horizontalHeader()->setSectionResizeMode(fits ? QHeaderView::Stretch : QHeaderView::Fixed);
    setFixedHeight(horizontalHeader()->sizeHint().height() + 2 * frameWidth() +
                   (fits ? 0 : horizontalScrollBar()->sizeHint().height()) +
                   std::min(mostRows, model_->rowCount({})) * verticalHeader()->defaultSectionSize());
}

/// Elsewhere in the window, Paste opens a table.
bool ComponentTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isPlain = (key->modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == 0 &&
                             key->key() != Qt::Key_Escape &&
                             (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F35);
        if (isPlain || key->matches(QKeySequence::Paste)) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void ComponentTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        model_->paste(currentIndex(), QGuiApplication::clipboard()->text());
    } else {
        QTableView::keyPressEvent(event);
    }
}

}  // namespace plab
