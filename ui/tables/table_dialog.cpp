#include "ui/tables/table_dialog.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include "core/base/limits.h"
#include "core/io/tables/table_report.h"
#include "ui/style/colours.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"

namespace plab {

TableDialog::TableDialog(TableSource source, QWidget* parent) : QDialog(parent), source_(std::move(source)) {
    setWindowTitle(tr("Table: %1").arg(QFileInfo(toQt(source_.file.path)).fileName()));
    problem_->setWordWrap(true);
    problem_->setAccessibleName(tr("Problem"));
    problem_->hide();
    report_->setAccessibleName(tr("Reading"));
    report_->document()->setDefaultFont(plotFont());
    progress_->setAccessibleName(tr("Reading progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    use_ = buttons->addButton(tr("&Use This Table"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(preview_, &TablePreview::inputsChanged, this, &TableDialog::chooseInputs);

    auto* last = new QHBoxLayout;
    last->addWidget(progress_, 1);
    last->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeReadingRow());
    column->addLayout(makeColumnsRow());
    column->addWidget(preview_, 5);
    column->addWidget(problem_);
    column->addWidget(report_, 4);
    column->addLayout(last);
    use_->setDefault(true);
    report_->setPlainText(tr("Reading…"));
    resize(940, 620);
    startReading();
}

QLayout* TableDialog::makeReadingRow() {
    auto* row = new QHBoxLayout;
    for (const Setting<ReadingOptions>& setting : ReadingOptions::settings()) {
        row->addWidget(makeLabel(toQt(setting.info.label)));
        if (setting.info.type != SettingType::Choice) {
            continue;
        }
        QComboBox* box = guesses_.emplace_back(makeChoice(toQt(setting.info.label)));
        box->setToolTip(asToolTip(toQt(setting.info.help)));
        for (const Choice& choice : setting.info.choices) {
            box->addItem(toQt(choice.label), toQt(choice.key));
        }
        box->setCurrentIndex(box->findData(toQt(settingText(setting.get(source_.reading)))));
        connect(box, &QComboBox::currentIndexChanged, this, [this, &setting](int index) {
            setting.set(source_.reading, setting.info.choices.at(index).key);
            rereadFile();
        });
        row->addWidget(box, 1);
        row->addSpacing(10);
    }
    auto* skip = new QSpinBox;
    skip->setAccessibleName(tr("Skip lines"));
    skip->setRange(0, limits::tableRows);
    skip->setButtonSymbols(QSpinBox::NoButtons);
    skip->setValue(source_.reading.skipLines);
    connect(skip, &QSpinBox::valueChanged, this, [this](int lines) {
        source_.reading.skipLines = lines;
        rereadFile();
    });
    row->addWidget(skip);
    return row;
}

QLayout* TableDialog::makeColumnsRow() {
    label_->setFixedWidth(220);
    connect(label_, &QComboBox::activated, this, [this](int column) {
        source_.label = refTo(attempt_.loaded->table, column);
        source_.inputs.clear();
        startReading();
    });
    testFile_->setAccessibleName(tr("Test file"));
    testFile_->setAutoDefault(false);
    connect(testFile_, &QPushButton::clicked, this, &TableDialog::chooseTestFile);
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(tr("Label column")));
    row->addWidget(label_);
    row->addSpacing(10);
    row->addWidget(makeLabel(tr("Tick the inputs below."), "muted"), 1);
    row->addWidget(testFile_);
    return row;
}

void TableDialog::chooseInputs() {
    source_.inputs.clear();
    for (const int column : preview_->tickedColumns()) {
        source_.inputs.push_back(refTo(attempt_.loaded->table, column));
    }
    if (attempt_.roles) {
        source_.label = refTo(attempt_.loaded->table, attempt_.roles->label);
    }
    if (source_.inputs.empty()) {
        job_.abandon();
        use_->setEnabled(false);
        progress_->hide();
        problem_->setText(tr("Tick at least one input."));
        problem_->show();
    } else {
        startReading();
    }
}

void TableDialog::chooseTestFile() {
    source_.test = {source_.test.path.empty() ? askTablePath(this, tr("Choose a Test File")).toStdString()
                                              : ""};
    startReading();
}

void TableDialog::rereadFile() {
    source_.label.reset();
    source_.inputs.clear();
    preview_->setEnabled(false);
    label_->setEnabled(false);
    startReading();
}

void TableDialog::startReading() {
    const QString test =
        fontMetrics().elidedText(QFileInfo(toQt(source_.test.path)).fileName(), Qt::ElideMiddle, 180);
    testFile_->setText(test.isEmpty() ? tr("Score on a &Test File…")
                                      : tr("Remove the Test File %1").arg(asMenuText(test)));
    use_->setEnabled(false);
    progress_->setValue(0);
    progress_->show();
    job_.start([source = source_, before = attempt_](const Checkpoint& checkpoint) {
        return attemptTable(source, before, checkpoint);
    });
}

void TableDialog::poll(std::optional<TableAttempt> attempt) {
    progress_->setValue(static_cast<int>(100 * job_.progress()));
    if (attempt) {
        attempt_ = std::move(*attempt);

        progress_->hide();
        showAttempt();
    }
}

void TableDialog::showAttempt() {
    use_->setEnabled(attempt_.spec.has_value());
    const QString problem = toQt(attempt_.problem);
    problem_->setText(problem.left(1).toUpper() + problem.mid(1) + ".");
    problem_->setVisible(!problem.isEmpty());
    label_->clear();
    label_->setEnabled(attempt_.loaded != nullptr);
    preview_->setEnabled(true);
    report_->clear();
    if (!attempt_.loaded) {
        preview_->setColumnCount(0);
        preview_->setRowCount(0);
        return;
    }
    const Table& table = attempt_.loaded->table;
    preview_->showTable(table, attempt_.roles);
    for (const Column& column : table.columns) {
        label_->addItem(toQt(column.name));
    }
    label_->setCurrentIndex(attempt_.roles ? attempt_.roles->label : -1);
    for (std::size_t i = 0; i < guesses_.size(); ++i) {
        const Setting<ReadingOptions>& setting = ReadingOptions::settings()[i];
        const QString found = guesses_[i]->itemText(
            guesses_[i]->findData(toQt(settingText(setting.get(table.layout.asOptions())))));
        guesses_[i]->setItemText(
            0, guesses_[i]->currentIndex() == 0 ? tr("%1 (guessed)").arg(found) : tr("Guess"));
    }
    showReport();
}

void TableDialog::showReport() {
    QString rows;
    for (const auto& [heading, text, warns] :
         tableReport(*attempt_.loaded, attempt_.spec ? &*attempt_.spec->data : nullptr)) {
        rows += QString("<tr><td width='80' style='color: %1'><b>%2</b></td><td>%3</td></tr>")
                    .arg(Colours::onScreen().of({warns ? Ink::Role::Warning : Ink::Role::Muted}).name(),
                         toQt(heading), toQt(text).toHtmlEscaped());
    }
    report_->setHtml("<table cellpadding='1'>" + rows + "</table>");
}

}  // namespace plab
