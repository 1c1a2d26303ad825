#pragma once

#include <QDialog>
#include <QLabel>

#include "core/io/reports/marking.h"

namespace plab {

class Document;

/// The marks of a folder, with the scores that its steps show. Saving writes all of them as CSV.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    MarksDialog(std::vector<MarkRow> rows, const Document& master, QWidget* parent);

    void accept() override;

signals:
    /// The user wants to open the file of a row at its step, which is 0 for none.
    void chosen(const QString& file, int step);

private:
    std::vector<MarkRow> rows_;
    const Document& master_;
    QLabel* summary_ = nullptr;
};

/// Marks every file of the folder against the document, behind a progress dialog, and shows the result.
void markAndShow(const QString& folder, const Document& master, QWidget* parent,
                 const std::function<void(const QString& file, int step)>& openFile);

}  // namespace plab
