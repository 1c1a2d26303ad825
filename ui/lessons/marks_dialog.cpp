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
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

constexpr int resultColumn = 3;

/// A cell that sorts by its number if it has one.
class MarkCell : public QTableWidgetItem {
public:
    explicit MarkCell(const std::string& text, std::optional<double> number = {})
        : QTableWidgetItem(toQt(text)), number_(number) {
        setToolTip(asToolTip(toQt(text)));
    }

    bool operator<(const QTableWidgetItem& other) const override {
        const std::optional<double> theirs = dynamic_cast<const MarkCell&>(other).number_;
        return number_ || theirs ? number_.value_or(infinity) < theirs.value_or(infinity)
                                 : text().localeAwareCompare(other.text()) < 0;
    }

private:
    std::optional<double> number_;
};

std::vector<MarkCell*> cellsOf(const MarkRow& row, const std::vector<const ScoreInfo*>& scores) {
    std::vector cells{
        new MarkCell(row.owner()), new MarkCell(row.step > 0 ? std::to_string(row.step) : "", row.step),
        new MarkCell(row.network),
        new MarkCell(row.verdict == GoalVerdict::Unjudged ? row.status : verdictText(row.verdict))};
    cells.front()->setData(Qt::UserRole, toQt(row.file));
    for (const ScoreInfo* info : scores) {
        cells.push_back(new MarkCell(info->plainText(row.scores), row.scores.*info->member));
    }
    std::vector<std::string> lines{row.changes, joined(row.remarks, "; ")};
    std::erase(lines, "");
    cells.insert(cells.end(), {new MarkCell(row.answer), new MarkCell(joined(lines, "\n"))});
    return cells;
}

std::vector<std::string> scoresToShow(const std::vector<MarkRow>& rows) {
    constexpr std::size_t mostShown = 4;
    std::vector<std::string> keys;
    for (const MarkRow& row : rows) {
        std::ranges::copy_if(row.askedFor, std::back_inserter(keys), [&keys](const std::string& key) {
            return keys.size() < mostShown && std::ranges::count(keys, key) == 0;
        });
    }
    const bool hasDistances =
        std::ranges::any_of(rows, [](const MarkRow& row) { return row.scores.posteriorRms.has_value(); });
    if (keys.empty()) {
        keys = {hasDistances ? "posterior_rms" : "log_loss", "error"};
    }
    return keys;
}

QTableWidget* tableOfMarks(const std::vector<MarkRow>& rows) {
    std::vector<const ScoreInfo*> scores;
    QStringList headings{MarksDialog::tr("Student"), MarksDialog::tr("Step"), MarksDialog::tr("Network"),
                         MarksDialog::tr("Result")};
    for (const std::string& key : scoresToShow(rows)) {
        headings.append(toQt(scores.emplace_back(&scoreInfo(key))->heading));
    }
    headings << MarksDialog::tr("Answer") << MarksDialog::tr("Changes and remarks");
    auto* table = new QTableWidget(static_cast<int>(rows.size()), static_cast<int>(headings.size()));
    table->setObjectName("tablePreview");
    table->setAccessibleName(MarksDialog::tr("Marks"));
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(22);
    for (int line = 0; const MarkRow& row : rows) {
        for (int column = 0; MarkCell * item : cellsOf(row, scores)) {
            const bool fallsShort = column == resultColumn && row.verdict != GoalVerdict::Unjudged &&
                                    row.verdict != GoalVerdict::Met;
            item->setForeground(Colours::onScreen().of(
                {fallsShort || row.status == unreadableStatus ? Ink::Role::Warning : Ink::Role::Text}));
            table->setItem(line, column++, item);
        }
        ++line;
    }
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->setSelectionBehavior(QTableWidget::SelectRows);
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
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
    QString summary =
        tr("Click a heading to sort, and double-click a row to open its file. The saved table holds every "
           "score.");
    if (unreadable > 0) {
        summary += " " + tr("%1 could not be read.").arg(toQt(countText(unreadable, "file")));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Save)->setText(tr("&Save as CSV…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &MarksDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MarksDialog::reject);
    auto* column = new QVBoxLayout(this);
    summary_ = makeLabel(summary);
    column->addWidget(summary_);
    QTableWidget* table = tableOfMarks(rows_);
    connect(table, &QTableWidget::cellDoubleClicked, this, [this, table](int row) {
        emit chosen(table->item(row, 0)->data(Qt::UserRole).toString(), table->item(row, 1)->text().toInt());
    });
    column->addWidget(table);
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
        summary_->setText(tr("Saved as %1.").arg(shownPath(path)));
    });
}

void markAndShow(const QString& folder, const Document& master, QWidget* parent,
                 const std::function<void(const QString& file, int step)>& openFile) {
    computeBehindDialog<std::vector<MarkRow>>(
        parent, {MarksDialog::tr("Marking…"), MarksDialog::tr("The folder could not be marked.")},
        [folder, contents = master.contents()](const ProgressCallback& onProgress) {
            std::vector<MarkRow> rows = markFiles(handedInFiles(folder.toStdString()), contents, onProgress);
            for (MarkRow& row : rows) {
                row.file = QDir(folder).relativeFilePath(toQt(row.file)).toStdString();
            }
            return rows;
        },
        [&master, parent, folder, openFile](const std::vector<MarkRow>& rows) {
            auto* dialog = new MarksDialog(rows, master, parent);
            QObject::connect(dialog, &MarksDialog::chosen, dialog,
                             [folder, openFile](const QString& file, int step) {
                                 openFile(QDir(folder).filePath(file), step);
                             });
            openDialog(dialog);
        });
}

}  // namespace plab
