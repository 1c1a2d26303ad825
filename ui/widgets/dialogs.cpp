#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace plab {

QString lastFolder() {
    return QSettings().value("lastFolder", QDir::currentPath()).toString();
}

void reportFailure(QWidget* parent, const QString& what, const std::exception& error) {
    QMessageBox box(QMessageBox::Warning, QObject::tr("Posterior Lab"),
                    what + "\n\n" + QString::fromUtf8(error.what()), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& extension,
                    const QString& kind) {
    QFileDialog dialog(parent, title, lastFolder(), QString("%1 (*.%2)").arg(kind, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // A native dialog would ask about the name as it was typed, before it gets its extension.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    static const QRegularExpression forbiddenInNames(R"([/\\:*?"<>|])");
    dialog.selectFile(QString(name).replace(forbiddenInNames, "-") + "." + extension);
    while (dialog.exec() == QDialog::Accepted) {
        setLastFolder(dialog.directory().absolutePath());
        QString path = dialog.selectedFiles().value(0);
        path += QFileInfo(path).fileName().contains('.') ? QString() : "." + extension;
        const QString question =
            QObject::tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName());
        enum Answer : std::uint8_t { ChooseAgain, Replace };
        const int answer = QFileInfo::exists(path)
                               ? askChoice(parent, title, question,
                                           {QObject::tr("Choose &Another Name"), QObject::tr("&Replace"),
                                            QObject::tr("Cancel")})
                               : Replace;
        if (answer != ChooseAgain) {
            return answer == Replace ? path : QString();
        }
    }
    return {};
}

void setLastFolder(const QString& folder) {
    QSettings().setValue("lastFolder", folder);
}

QString askTablePath(QWidget* parent, const QString& title) {
    QString path = QFileDialog::getOpenFileName(
        parent, title, lastFolder(),
        QObject::tr("All files (*);;Tables (*.csv *.tsv *.txt *.dat *.data *.arff)"));
    if (!path.isEmpty()) {
        setLastFolder(QFileInfo(path).absolutePath());
    }
    return path;
}

int askChoice(QWidget* parent, const QString& title, const QString& text, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons.append(box.addButton(answer, QMessageBox::ActionRole));
    }
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<int>(
        (buttons.indexOf(qobject_cast<QPushButton*>(box.clickedButton())) + buttons.size()) % buttons.size());
}

}  // namespace plab
