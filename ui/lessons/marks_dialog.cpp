#include "ui/lessons/marks_dialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

#include "core/base/text.h"
#include "core/io/documents/documents.h"
#include "core/io/text/files.h"
#include "ui/render/figure_export.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

QTableWidget* tableOfMarks(const std::vector<MarkRow>& rows) {
    std::vector<const ScoreInfo*> scores;
    QStringList headings{MarksDialog::tr("File"), MarksDialog::tr("Network"), MarksDialog::tr("Status"),
                         MarksDialog::tr("Seed"), MarksDialog::tr("Samples"), MarksDialog::tr("Topology")};
    const bool hasDistances =
        std::ranges::any_of(rows, [](const MarkRow& row) { return row.scores.posteriorRms.has_value(); });
    for (const char* key : {hasDistances ? "posterior_rms" : "ece", "error", "log_loss"}) {
        headings.append(toQt(scores.emplace_back(&scoreInfo(key))->heading));
    }
    headings.append(MarksDialog::tr("Changes"));
    auto* table = new QTableWidget(static_cast<int>(rows.size()), static_cast<int>(headings.size()));
    table->setObjectName("tablePreview");
    table->setAccessibleName(MarksDialog::tr("Marks"));
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(22);
    for (int line = 0; const MarkRow& row : rows) {
        // A file has a row for each network. Its name and its changes stand in the first.
        const bool startsFile = line == 0 || rows[line - 1].file != row.file;
        std::vector<std::string> cells{startsFile ? row.file : "",
                                       row.network,
                                       row.status,
                                       row.seed ? std::to_string(std::llround(*row.seed)) : "",
                                       row.samples ? countText(std::llround(*row.samples)) : "",
                                       row.topology};
        for (const ScoreInfo* info : scores) {
            cells.push_back(info->plainText(row.scores));
        }
        cells.push_back(startsFile ? row.changes : "");
        for (int column = 0; const std::string& text : cells) {
            auto* item = new QTableWidgetItem(toQt(text));
            item->setToolTip(asToolTip(item->text()));
            item->setForeground(Colours::onScreen().of(
                {row.status == unreadableStatus ? Ink::Role::Warning : Ink::Role::Text}));
            table->setItem(line, column++, item);
        }
        ++line;
    }
    // The changes have the width that is left, in as many lines as they need.
    table->horizontalHeader()->setMaximumSectionSize(260);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->setVerticalScrollMode(QTableWidget::ScrollPerPixel);
    return table;
}

}  // namespace

MarksDialog::MarksDialog(std::vector<MarkRow> rows, const Document& master, QWidget* parent)
    : QDialog(parent), rows_(std::move(rows)), master_(master) {
    setWindowTitle(tr("Marks"));
    const auto unreadable = std::ranges::count(rows_, unreadableStatus, &MarkRow::status);
    QString summary = tr(
        "Changes are from the document in the window, or from its step. The saved table holds every score.");
    if (unreadable > 0) {
        summary += " " + tr("%1 could not be read.").arg(toQt(countText(unreadable, "file")));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Save)->setText(tr("&Save as CSV…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &MarksDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MarksDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(summary));
    column->addWidget(tableOfMarks(rows_));
    column->addWidget(buttons);
    resize(1180, 520);
}

void MarksDialog::accept() {
    const SaveQuestion question{tr("Save the Marks"), tr("marks"), "csv", tr("CSV files"),
                                tr("The marks could not be saved.")};
    askExportPath(this, master_, question, [this](const QString& path) {
        std::string text = marksHeader();
        for (const MarkRow& row : rows_) {
            text += marksLine(row);
        }
        writeFile(path.toStdString(), csvFor(CsvFor::Spreadsheets, text));
        QDialog::accept();
    });
}

void markAndShow(const QString& folder, const Document& master, QWidget* parent) {
    computeBehindDialog<std::vector<MarkRow>>(
        parent, {MarksDialog::tr("Marking…"), MarksDialog::tr("The folder could not be marked.")},
        [folder, contents = master.contents()](const ProgressCallback& onProgress) {
            const std::vector<std::string> files = handedInFiles(folder.toStdString());
            std::vector<MarkRow> all;
            for (double done = 0; const std::string& file : files) {
                const double fraction = done++ / static_cast<double>(files.size());
                onProgress(fraction);
                for (MarkRow row : markFile(file, contents, [&](double) { onProgress(fraction); })) {
                    row.file = QDir(folder).relativeFilePath(toQt(file)).toStdString();
                    all.push_back(row);
                }
            }
            return all;
        },
        [&master, parent](const std::vector<MarkRow>& rows) {
            openDialog(new MarksDialog(rows, master, parent));
        });
}

}  // namespace plab
