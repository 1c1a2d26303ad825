#include "ui/file_commands.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include "core/io/documents.h"
#include "ui/state/document.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr int recentFileCount = 8;
constexpr const char* recentKey = "recentFiles";
constexpr const char* folderKey = "lastFolder";

}  // namespace

FileCommands::FileCommands(Document& document, QWidget* window) : document_(document), window_(window) {
    connect(&document, &Document::replaced, this, &FileCommands::remember);
    connect(&document, &Document::saved, this, &FileCommands::remember);
}

void FileCommands::startNew(int inputs) {
    Experiment experiment;
    for (ClassSpec& owner : experiment.classes) {
        if (inputs == 2) {
            owner.likelihood.front().second.emplace();
        }
    }
    if (mayDiscard()) {
        document_.reset(experiment);
    }
}

bool FileCommands::openExample(const std::string& name) {
    const bool may = mayDiscard();
    if (may) {
        document_.reset(loadExample(name));
    }
    return may;
}

void FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open"), lastFolder(),
        tr("Documents and exported pictures (*.plab *.png *.svg);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    try {
        loadDocument(path.toStdString());  // A bad file is refused before any question about saving
        if (mayDiscard()) {
            document_.reset(loadDocument(path.toStdString()), path);  // Saving may just have changed it
        }
    } catch (const std::exception& error) {
        reportFailure(window_, tr("The document could not be opened."), error);
    }
}

bool FileCommands::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool FileCommands::saveAs() {
    const QString path = askSavePath(window_, tr("Save As"), suggestedName(document_), documentExtension,
                                     tr("Posterior Lab documents"));
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    try {
        document_.saveAs(path);
        return true;
    } catch (const std::exception& error) {
        reportFailure(window_, tr("The document could not be saved."), error);
        return false;
    }
}

bool FileCommands::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to this experiment?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(asMenuText(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

void FileCommands::remember() {
    if (document_.path().isEmpty()) {
        return;
    }
    const QFileInfo file(document_.path());
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    settings.setValue(recentKey, recent.mid(0, recentFileCount));
    settings.setValue(folderKey, file.absolutePath());
}

QString lastFolder() {
    return QSettings().value(folderKey, QDir::currentPath()).toString();
}

void reportFailure(QWidget* parent, const QString& what, const std::exception& error) {
    QMessageBox box(QMessageBox::Warning, FileCommands::tr("Posterior Lab"),
                    what + "\n\n" + QString::fromUtf8(error.what()), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& extension,
                    const QString& kind) {
    QFileDialog dialog(parent, title, lastFolder(), QString("%1 (*.%2)").arg(kind, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(name + "." + extension);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QSettings().setValue(folderKey, dialog.directory().absolutePath());
    return dialog.selectedFiles().value(0);
}

QString suggestedName(const Document& document) {
    static const QRegularExpression notWord(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    if (!document.path().isEmpty()) {
        return QFileInfo(document.path()).completeBaseName();
    }
    const QString name =
        toQt(document.experiment().title).toLower().split(notWord, Qt::SkipEmptyParts).join('-').left(60);
    return name.isEmpty() ? FileCommands::tr("experiment") : name;
}

}  // namespace plab
