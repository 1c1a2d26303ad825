#include "ui/window/interpreter_dialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QPushButton>
#include <QStandardPaths>
#include <QStyle>

#include "ui/state/job.h"
#include "ui/state/script_preferences.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

/// Returns those on the system's path, and those of the environments that conda has made.
QStringList interpretersFound(Language language) {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (QFile list(QDir::home().filePath(".conda/environments.txt"));
        list.open(QIODevice::ReadOnly | QIODevice::Text)) {
        for (const QString& root : QString::fromUtf8(list.readAll()).split('\n', Qt::SkipEmptyParts)) {
            folders << root + "/bin" << root << root + "/Scripts";
        }
    }
    const QString name = toQt(ScriptHost::usualInterpreter(language));
    QStringList found;
    for (const QString& folder : folders) {
        found << QDir::toNativeSeparators(QStandardPaths::findExecutable(name, {folder}));
    }
    found.removeAll("");
    found.removeDuplicates();
    return found;
}

/// One language's program, and what it says of itself.
class InterpreterRows : public QObject {
public:
    InterpreterRows(Language language, QFormLayout& form, QDialog* dialog)
        : QObject(dialog),
          language_(language),
          choice_(makeChoice(language == Language::Python ? "Python" : "Rscript")) {
        const QString variable = ScriptHost::variableFor(language);
        const bool isFixed = !qEnvironmentVariableIsEmpty(ScriptHost::variableFor(language));
        choice_->setEditable(true);
        choice_->setMinimumWidth(420);
        choice_->addItems(interpretersFound(language));
        choice_->setEditText(toQt(ScriptHost::ofProgram().interpreterFor(language).program));
        auto* browse = new QPushButton(InterpreterDialog::tr("Choose…"));
        browse->setAccessibleName(InterpreterDialog::tr("Choose %1").arg(choice_->accessibleName()));
        browse->setAutoDefault(false);
        auto* row = new QHBoxLayout;
        row->addWidget(choice_, 1);
        row->addWidget(browse);
        verdict_->setWordWrap(true);
        verdict_->setAlignment(Qt::AlignTop);
        verdict_->setMinimumHeight(3 * verdict_->fontMetrics().lineSpacing());
        verdict_->setAccessibleDescription(
            InterpreterDialog::tr("Whether %1 works").arg(choice_->accessibleName()));
        form.addRow(choice_->accessibleName(), row);
        if (isFixed) {
            choice_->setEnabled(false);
            browse->setEnabled(false);
            form.addRow(
                QString(),
                makeLabel(InterpreterDialog::tr("The variable %1 sets this.").arg(variable), "muted"));
        } else {
            connect(dialog, &QDialog::accepted, this, [this] { rememberInterpreter(chosen()); });
        }
        form.addRow(QString(), verdict_);
        connect(choice_, &QComboBox::activated, this, [this] { check(); });
        // A path is not run while it is being typed, since a part of it may name another program.
        connect(choice_->lineEdit(), &QLineEdit::textEdited, this, [this] {
            job_.abandon();
            checked_ = {};
            say(InterpreterDialog::tr("Press Tab to try it."), "muted");
        });
        connect(choice_->lineEdit(), &QLineEdit::editingFinished, this, [this] { check(); });
        connect(browse, &QPushButton::clicked, this, [this, dialog] {
            askOpenPath(dialog, InterpreterDialog::tr("Choose the Program"), {}, [this](const QString& path) {
                choice_->setEditText(QDir::toNativeSeparators(path));
                check();
            });
        });
        check();
    }

private:
    Interpreter chosen() const { return {language_, choice_->currentText().trimmed().toStdString()}; }

    void check() {
        Interpreter wanted = chosen();
        if (wanted.program.empty()) {
            wanted.program = ScriptHost::usualInterpreter(language_);
        }
        if (std::exchange(checked_, wanted) == wanted) {
            return;
        }
        say(InterpreterDialog::tr("Trying it…"), "muted");
        job_.start([wanted](const ProgressCallback&) { return ScriptProcess(wanted).ask({"about"}); });
    }

    void say(const QString& text, const char* role) {
        verdict_->setText(text);
        verdict_->setProperty("role", role);
        verdict_->style()->polish(verdict_);
    }

    Language language_;
    QComboBox* choice_;
    QLabel* verdict_ = makeLabel({});
    Interpreter checked_;
    Job<std::string> job_{[this](const std::optional<std::string>& about) {
                              if (about) {
                                  say(InterpreterDialog::tr("It works: %1.").arg(toQt(*about)), "");
                              }
                          },
                          [this](const std::exception& error) {
                              say(InterpreterDialog::tr("A script %1.").arg(error.what()), "warning");
                          }};
};

}  // namespace

InterpreterDialog::InterpreterDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Interpreters"));
    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(
        tr("Your scripts run in these programs. For a conda or virtual environment, choose its own python."),
        "muted"));
    new InterpreterRows(Language::Python, *form, this);
    new InterpreterRows(Language::R, *form, this);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

}  // namespace plab
