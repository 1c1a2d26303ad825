#include "ui/tables/table_dialog.h"

#include <QAbstractItemView>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QVBoxLayout>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tables/table_report.h"
#include "core/tables/row_choice.h"
#include "ui/style/colours.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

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

TableDialog::TableDialog(TableSource source, QWidget* parent, bool isEmbedded)
    : QDialog(parent), source_(std::move(source)), isEmbedded_(isEmbedded) {
    setWindowTitle(tr("Table: %1").arg(QFileInfo(toQt(source_.file.path)).fileName()));
    problem_->setWordWrap(true);
    problem_->setAccessibleDescription(tr("Problem"));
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
    connect(preview_, &TablePreview::useChosen, this, &TableDialog::chooseUse);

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
    const Setting<ReadingOptions>& setting = ReadingOptions::gapsSetting();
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
    if (!source_.file.text) {  // Pasted text has no bytes to decode
        row->addWidget(makeLabel(tr("Encoding")));
        row->addWidget(makeEncodingBox());
        row->addSpacing(10);
    }
    row->addWidget(makeLabel(tr("Means missing")));
    row->addWidget(missing);
    row->addSpacing(10);
    row->addWidget(makeLabel(toQt(setting.info.label)));
    row->addWidget(gaps);
    row->addStretch();
    row->addWidget(testFile_);
    return row;
}

QWidget* TableDialog::makeEncodingBox() {
    QComboBox* box = makeChoice(tr("Encoding"));
    const std::vector<std::pair<QString, const char*>> encodings{
        {tr("UTF-8"), automatic},
        {tr("Western (Windows-1252)"), "windows-1252"},
        {tr("Central European (Windows-1250)"), "windows-1250"},
        {tr("Cyrillic (Windows-1251)"), "windows-1251"},
        {tr("Greek (Windows-1253)"), "windows-1253"},
        {tr("Turkish (Windows-1254)"), "windows-1254"},
        {tr("Hebrew (Windows-1255)"), "windows-1255"},
        {tr("Arabic (Windows-1256)"), "windows-1256"},
        {tr("Baltic (Windows-1257)"), "windows-1257"},
        {tr("Western (Mac)"), "macintosh"},
        {tr("Chinese (GB 18030)"), "gb18030"},
        {tr("Chinese (Big5)"), "big5"},
        {tr("Japanese (Shift JIS)"), "cp932"},
        {tr("Korean (CP949)"), "cp949"},
        {tr("UTF-16"), "utf-16le"}};
    for (const auto& [label, name] : encodings) {
        box->addItem(label, name);
    }
    const QString present = toQt(source_.reading.encoding);
    if (box->findData(present) < 0) {
        box->addItem(present, present);
    }
    box->setCurrentIndex(box->findData(present));
    box->setFixedWidth(170);
    box->view()->setMinimumWidth(260);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        source_.reading.encoding = box->currentData().toString().toStdString();
        rereadFile();
    });
    return box;
}

/// Inputs that have been chosen stay, and columns that are no longer given join them.
void TableDialog::chooseGiven(bool isOn) {
    if (!isOn && (!source_.inputs.empty() || source_.marks.hasNoInputs)) {
        std::ranges::copy(source_.marks.given, std::back_inserter(source_.inputs));
    }
    source_.marks.given.clear();
    source_.marks.hasNoInputs = false;
    source_.marks.configuration.clear();
    for (const std::string& column :
         isOn&& attempt_.spec ? attempt_.spec->data->offeredOutputs.names() : std::vector<std::string>()) {
        source_.marks.given.emplace_back(column);
    }
    startReading();
}

QLayout* TableDialog::makeColumnsRow() {
    label_->setFixedWidth(160);
    connect(label_, &QComboBox::activated, this, [this](int column) { chooseUse(column, ColumnUse::Label); });
    configuration_->setFixedWidth(190);
    configuration_->hide();
    configurationLabel_->hide();
    connect(configuration_, &QComboBox::textActivated, this, [this](const QString& name) {
        source_.marks.configuration = name.toStdString();
        startReading();
    });
    testFile_->setAccessibleName(tr("Test file"));
    testFile_->setAutoDefault(false);
    connect(testFile_, &QPushButton::clicked, this, &TableDialog::chooseTestFile);
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(tr("Label column")));
    row->addWidget(label_);
    row->addSpacing(10);
    row->addWidget(given_);
    row->addStretch();
    row->addWidget(configurationLabel_);
    row->addWidget(configuration_);
    return row;
}

void TableDialog::chooseUse(int column, ColumnUse use) {
    const Table& table = attempt_.loaded->table;
    if (attempt_.roles) {
        setUse(source_, table, *attempt_.roles, column, use);
    } else {
        source_.label = refTo(table, column);
        source_.inputs.clear();
        source_.marks = {};
    }
    preview_->setEnabled(false);
    startReading();
}

void TableDialog::chooseTestFile() {
    const auto use = [this](const QString& path) {
        source_.test = {path.toStdString()};
        startReading();
    };
    if (source_.test.path.empty()) {
        askTablePath(this, tr("Choose a Test File"), use);
    } else {
        use({});
    }
}

void TableDialog::rereadFile() {
    source_.label.reset();
    source_.inputs.clear();
    source_.marks = {};
    source_.classes.clear();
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
    job_.start([source = source_, before = attempt_](const ProgressCallback& onProgress) {
        return attemptTable(source, before, onProgress);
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
    const TableData* read = attempt_.spec ? &*attempt_.spec->data : nullptr;
    const ModelOutputs offered = read != nullptr ? read->offeredOutputs : ModelOutputs();
    QStringList names;
    for (const std::string& column : offered.names()) {
        names.append(toQt(column));
    }
    configuration_->clear();
    if (read != nullptr && !read->configurations.empty()) {
        for (const std::string& name : read->configurations) {
            configuration_->addItem(toQt(name));
        }
        configuration_->addItem(allConfigurations);
        configuration_->setCurrentText(toQt(read->configuration));
    }
    configuration_->setVisible(configuration_->count() > 0);
    configurationLabel_->setVisible(configuration_->count() > 0);
    given_->setText(names.isEmpty() ? tr("Use the given outputs")
                                    : tr("Check %1 as a model's outputs")
                                          .arg(asMenuText(fontMetrics().elidedText(names.join(", "),
                                                                                   Qt::ElideRight, 200))));
    given_->setChecked(offered.empty() ? !source_.marks.given.empty() : read->givenOutputs == offered);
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
    const TableData* read = attempt_.spec ? &*attempt_.spec->data : nullptr;
    std::vector<ReportLine> lines = tableReport(*attempt_.loaded, read);
    if (read != nullptr && !read->roles.given.empty() && read->givenOutputs.empty()) {
        lines.insert(
            lines.begin(),
            {"Note", "To check a model, mark a given output for each class, or for all but the first.",
             true});
    }
    if (read != nullptr && isEmbedded_ && !read->leftOut.empty()) {
        lines.insert(
            lines.begin(),
            {"Note",
             "This table is kept inside the document. Columns that are left out are not saved with it.",
             true});
    }
    QString rows;
    for (const auto& [heading, text, warns] : lines) {
        rows += QString("<tr><td width='80' style='color: %1'><b>%2</b></td><td>%3</td></tr>")
                    .arg(Colours::onScreen().of({warns ? Ink::Role::Warning : Ink::Role::Muted}).name(),
                         toQt(heading), toQt(text).toHtmlEscaped());
    }
    report_->setHtml("<table cellpadding='1'>" + rows + "</table>");
}

}  // namespace plab
