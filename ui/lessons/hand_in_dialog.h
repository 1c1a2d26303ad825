#pragma once

#include <QDialog>
#include <QLineEdit>

namespace plab {

class Document;

/// Asks for the student's name, says which questions have no answer, and writes the hand-in.
class HandInDialog : public QDialog {
    Q_OBJECT

public:
    HandInDialog(const Document& document, QWidget* parent);

    void accept() override;

signals:
    void written(const QString& path);

private:
    const Document& document_;
    QLineEdit* name_ = new QLineEdit;
};

}  // namespace plab
