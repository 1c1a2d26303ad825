#pragma once

#include <QDialog>

namespace plab {

/// Lets the user choose the programs that run Python and R scripts, and shows whether each works.
class InterpreterDialog : public QDialog {
    Q_OBJECT

public:
    explicit InterpreterDialog(QWidget* parent);
};

}  // namespace plab
