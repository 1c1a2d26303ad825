#pragma once

#include <QTableWidget>

namespace plab {

class Document;

/// The loss matrix: a row for each true class, and a column for each decision.
class LossTable : public QTableWidget {
    Q_OBJECT

public:
    explicit LossTable(Document& document);

    void refresh();

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void propose(const QTableWidgetItem* edited);

    Document& document_;
};

}  // namespace plab
