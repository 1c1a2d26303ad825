#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>

#include <QCheckBox>
#include <vector>

#include "core/io/tables/table_attempt.h"
#include "ui/state/job.h"
#include "ui/tables/table_preview.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// Shows how a table is understood, and lets each guess be overridden. The file is read on another thread.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(TableSource source, QWidget* parent, bool isEmbedded = false);

    /// Call this once the dialog has been accepted.
    const TableSpec& table() const { return attempt_.spec.value(); }

private:
    QLayout* makeReadingRow();
    QLayout* makeColumnsRow();
    QLayout* makeGapsRow();
    QWidget* makeEncodingBox();
    void chooseUse(int column, ColumnUse use);
    void chooseGiven(bool isOn);
    void chooseTestFile();
    /// The columns may be others now, so they are guessed again.
    void rereadFile();
    void startReading();
    void poll(std::optional<TableAttempt> attempt);
    void showAttempt();
    void showReport();

    TableSource source_;
    bool isEmbedded_;
    TableAttempt attempt_;
    std::vector<QComboBox*> guesses_;
    QComboBox* label_ = makeChoice(tr("Label column"));
    QCheckBox* given_ = new QCheckBox;
    QComboBox* configuration_ = makeChoice(tr("Configuration"));
    QLabel* configurationLabel_ = makeLabel(tr("Configuration"));
    QPushButton* testFile_ = new QPushButton;
    TablePreview* preview_ = new TablePreview;
    QLabel* problem_ = makeLabel({}, "warning");
    QTextBrowser* report_ = new QTextBrowser;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* use_ = nullptr;
    Job<TableAttempt> job_{[this](auto attempt) { poll(std::move(attempt)); }};
};

}  // namespace plab
