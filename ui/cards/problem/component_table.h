#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include "core/edits/component_cells.h"

namespace plab {

class Document;

/// A component's cells, and before them for an independent one, each input's kind.
class ComponentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ComponentModel(Document& document, int owner, int component, QObject* parent);

    void refresh();
    /// Proposes rows of numbers, as a spreadsheet copies them, from this cell on.
    void paste(const QModelIndex& corner, const QString& text);
    bool hasRowForEachInput() const { return cells_.hasRowForEachInput; }
    bool hasKinds() const { return !factorsOf(shape_).empty(); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

private:
    int numberAt(int column) const { return column - static_cast<int>(hasKinds()); }
    void propose(const QModelIndex& corner, const QList<QStringList>& rows);

    Document& document_;
    int owner_;
    int component_;
    Shape shape_;
    ComponentCells cells_;
};

/// The numbers of a component with too many for a row of fields.
class ComponentTable : public QTableView {
    Q_OBJECT

public:
    ComponentTable(Document& document, int owner, int component);
    void refresh();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ComponentModel* model_;
};

}  // namespace plab
