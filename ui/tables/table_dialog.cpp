#include "ui/tables/table_dialog.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QVBoxLayout>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tables/table_report.h"
#include "ui/style/colours.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"

namespace plab {

namespace {

std::optional<std::vector<std::string>> marksIn(const QString& text) {
    static const QRegularExpression separators(R"([,;\s]+|^none$)");
    std::vector<std::string> marks;
    for (const QString& mark : text.trimmed().split(separators, Qt::SkipEmptyParts)) {
        marks.push_back(mark.toStdString());
    }
    return text.trimmed().isEmpty() ? std::nullopt : std::optional(marks);
}

}  // namespace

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
    column->addLayout(makeGapsRow());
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

QLayout* TableDialog::makeGapsRow() {
    const Setting<ReadingOptions>& setting = ReadingOptions::policies().front();
    QComboBox* gaps = makeChoice(toQt(setting.info.label));
    gaps->setToolTip(asToolTip(toQt(setting.info.help)));
    for (const Choice& choice : setting.info.choices) {
        gaps->addItem(toQt(choice.label));
    }
    gaps->setCurrentIndex(static_cast<int>(source_.reading.gaps));
    gaps->setFixedWidth(140);
    connect(gaps, &QComboBox::currentIndexChanged, this, [this](int index) {
        source_.reading.gaps = static_cast<Gaps>(index);
        startReading();
    });

    const std::optional<std::vector<std::string>>& marks = source_.reading.missing;
    auto* missing = new QLineEdit(marks ? toQt(marks->empty() ? "none" : joined(*marks)) : QString());
    missing->setAccessibleName(tr("Means missing"));
    missing->setPlaceholderText(tr("NA, ? and the like"));
    missing->setToolTip(asToolTip(
        tr("The cells that mean missing, such as -999, NA. Type none if only an empty cell does.")));
    missing->setFixedWidth(140);
    connect(missing, &QLineEdit::textEdited, this, [this](const QString& text) {
        source_.reading.missing = marksIn(text);
        startReading();
    });

    given_->setAccessibleName(tr("Given outputs"));
    given_->setToolTip(asToolTip(tr("They are then checked as a network's outputs are, and are no inputs.")));
    given_->hide();
    connect(given_, &QCheckBox::clicked, this, &TableDialog::chooseGiven);

    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(tr("Means missing")));
    row->addWidget(missing);
    row->addSpacing(10);
    row->addWidget(makeLabel(toQt(setting.info.label)));
    row->addWidget(gaps);
    row->addSpacing(10);
    row->addWidget(given_);
    row->addStretch();
    return row;
}

/// Inputs that have been chosen stay, and columns that are no longer given join them.
void TableDialog::chooseGiven(bool isOn) {
    if (!isOn && (!source_.inputs.empty() || source_.marks.hasNoInputs)) {
        std::ranges::copy(source_.marks.given, std::back_inserter(source_.inputs));
    }
    source_.marks = {source_.marks.categories};
    for (const auto& [owner, column] :
         isOn&& attempt_.spec ? attempt_.spec->data->offeredOutputs : std::map<std::string, std::string>()) {
        source_.marks.given.emplace_back(column);
    }
    startReading();
}

QLayout* TableDialog::makeColumnsRow() {
    label_->setFixedWidth(220);
    connect(label_, &QComboBox::activated, this, [this](int column) {
        source_.label = refTo(attempt_.loaded->table, column);
        source_.inputs.clear();
        source_.marks = {source_.marks.categories};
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
    source_.marks.categories.clear();
    for (const int column : preview_->markedCategories()) {
        source_.marks.categories.push_back(refTo(attempt_.loaded->table, column));
    }
    source_.marks.hasNoInputs = source_.inputs.empty();
    if (attempt_.roles) {
        source_.label = refTo(attempt_.loaded->table, attempt_.roles->label);
    }
    if (source_.inputs.empty() && source_.marks.given.empty()) {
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
    source_.marks = {};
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
    const std::map<std::string, std::string> offered =
        attempt_.spec ? attempt_.spec->data->offeredOutputs : std::map<std::string, std::string>();
    QStringList names;
    for (const auto& [owner, column] : offered) {
        names.append(toQt(column));
    }
    given_->setText(names.isEmpty() ? tr("Use the given outputs")
                                    : tr("Check %1 as a model's outputs")
                                          .arg(asMenuText(fontMetrics().elidedText(names.join(", "),
                                                                                   Qt::ElideRight, 200))));
    given_->setChecked(!source_.marks.given.empty());
    given_->setVisible(!offered.empty() || given_->isChecked());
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
