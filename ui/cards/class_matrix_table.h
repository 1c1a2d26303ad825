#pragma once

#include <QTableWidget>
#include <functional>
#include "core/experiment/experiment.h"

namespace plab {

class Document;

/// A number for each pair of classes, such as the losses, with a row for each true class.
class ClassMatrixTable : public QTableWidget {
    Q_OBJECT

public:
    struct Subject {
        QString name;
        QString help;
        QString editName;
        std::string entryName;  ///< In a message, such as "A loss"
        Matrix (*get)(const Experiment&);
        void (*set)(Experiment&, int row, int column, double value);
    };

    ClassMatrixTable(Document& document, Subject subject);

    void refresh();

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void propose(const QTableWidgetItem* edited);

    Document& document_;
    Subject subject_;
};

}  // namespace plab
