#include "ui/lessons/hand_in_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRegularExpression>

#include "core/base/limits.h"
#include "core/io/documents/documents.h"
#include "core/io/reports/hand_in.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

QStringList unansweredSteps(const Lesson& lesson) {
    QStringList titles;
    for (const LessonStep& step : lesson.steps) {
        if (!step.question.empty() && toQt(step.answer).trimmed().isEmpty()) {
            titles.append("“" + toQt(step.title) + "”");
        }
    }
    return titles;
}

}  // namespace

HandInDialog::HandInDialog(const Document& document, QWidget* parent) : QDialog(parent), document_(document) {
    setWindowTitle(tr("Hand In"));
    auto* form = new QFormLayout(this);
    form->addRow(
        makeLabel(tr("One file will hold your work, your answers and your scores at every step,\nwith your "
                     "scripts, your files of outputs and the rows of your tables.")));
    if (const QStringList open = unansweredSteps(document.contents().lesson); !open.isEmpty()) {
        QLabel* warning = makeLabel(tr("There is no answer yet for %1.")
                                        .arg(QLocale(QLocale::English).createSeparatedList(open.mid(0, 12))),
                                    "warning");
        warning->setWordWrap(true);
        form->addRow(warning);
    }
    name_->setAccessibleName(tr("Your name"));
    name_->setMaxLength(limits::nameLength);
    form->addRow(tr("Your &name"), name_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setText(tr("&Save the File…"));
    save->setEnabled(false);
    connect(name_, &QLineEdit::textChanged, save,
            [save](const QString& name) { save->setEnabled(!name.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &HandInDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &HandInDialog::reject);
    name_->setText(toQt(document.contents().handIn.student));
}

void HandInDialog::accept() {
    static const QRegularExpression unfitForFiles(R"([^\w-]+)",
                                                  QRegularExpression::UseUnicodePropertiesOption);
    const QString student = name_->text().simplified();
    const SaveQuestion question{tr("Hand In"), QString(student).replace(unfitForFiles, "-") + tr("-hand-in"),
                                documentExtension, tr("Posterior Lab documents"),
                                tr("The work could not be handed in.")};
    const auto make = [contents = document_.contents(),
                       name = student.toStdString()](const ProgressCallback& onProgress) {
        return handInOf(contents, name, onProgress);
    };
    askExportPath(this, document_, question, [this, make, failure = question.failure](const QString& path) {
        computeBehindDialog<DocumentContents>(this, {tr("Scoring every step…"), failure}, make,
                                              [this, path](const DocumentContents& handIn) {
                                                  saveDocument(handIn, path.toStdString());
                                                  emit written(path);
                                                  QDialog::accept();
                                              });
    });
}

}  // namespace plab
