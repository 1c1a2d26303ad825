#pragma once

#include <QDialog>

#include "core/io/reports/marking.h"

namespace plab {

class Document;

/// The marks of a folder, with three of the scores. Saving writes all of them as CSV.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    MarksDialog(std::vector<MarkRow> rows, const Document& master, QWidget* parent);

    void accept() override;

private:
    std::vector<MarkRow> rows_;
    const Document& master_;
};

/// Marks every file of the folder against the document, behind a progress dialog, and shows the result.
void markAndShow(const QString& folder, const Document& master, QWidget* parent);

}  // namespace plab
