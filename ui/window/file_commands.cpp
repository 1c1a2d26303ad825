#include "ui/window/file_commands.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSettings>

#include "core/edits/table_edits.h"
#include "core/io/documents/documents.h"
#include "core/tables/parsing/cells.h"
#include "ui/lessons/example_gallery.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/tables/table_dialog.h"
#include "ui/tables/table_search.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

constexpr int recentFileCount = 8;
constexpr const char* recentKey = "recentFiles";
constexpr const char* lastKey = "lastOpen";
constexpr const char* returningKey = "returning";

}  // namespace

FileCommands::FileCommands(Document& document, QWidget* window) : document_(document), window_(window) {
    connect(&document, &Document::replaced, this, &FileCommands::remember);
    connect(&document, &Document::saved, this, &FileCommands::remember);
}

void FileCommands::startNew(int inputs) {
    Experiment experiment;
    for (Mixture& mixture : ownProblem(experiment).likelihoods) {
        auto& shape = std::get<Gaussian>(mixture.front().shape);
        shape.mean.resize(inputs, 0);
        shape.sd.resize(inputs, 1);
    }
    if (mayDiscard()) {
        document_.reset({{experiment}});
    }
}

bool FileCommands::openExample(const std::string& name) {
    const bool may = mayDiscard();
    if (may) {
        document_.reset(loadExample(name));
        rememberAsLast(name);
    }
    return may;
}

void FileCommands::chooseFromGallery() {
    ExampleGallery gallery(QSettings().value(recentKey).toStringList(), window_);
    if (gallery.exec() == QDialog::Accepted) {
        gallery.chosenPath().isEmpty() ? static_cast<void>(openExample(gallery.chosenExample()))
                                       : open(gallery.chosenPath());
    }
}

void FileCommands::setReturning(bool isReturning) {
    QSettings settings;
    settings.setValue(returningKey, isReturning);
    settings.sync();
}

QString FileCommands::lastOpen() {
    const QString last =
        QSettings().value(returningKey).toBool() ? QString() : QSettings().value(lastKey).toString();
    return std::ranges::count(exampleNames(), last.toStdString()) > 0 || QFileInfo(last).isFile() ? last
                                                                                                  : QString();
}

void FileCommands::rememberAsLast(const std::string& example) {
    QSettings().setValue(lastKey, toQt(example));
}

void FileCommands::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open"), lastFolder(),
                                     tr("Documents, tables and exported pictures (*.plab *.csv *.tsv *.txt "
                                        "*.dat *.data *.arff *.png *.svg);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    if (holdsTable(path.toStdString())) {
        openTable({QFileInfo(path).absoluteFilePath().toStdString()});
    } else {
        load(path, true);
    }
}

bool FileCommands::load(const QString& path, bool asks) {
    try {
        bool isRepaired = false;
        const Origin origin = Origin::of(path);
        // A bad file is refused before any question about saving.
        std::optional<DocumentContents> contents = loadFindingTable(path, window_, isRepaired);
        if (!contents || (asks && !mayDiscardFor(*contents))) {
            return false;
        }
        if (origin.hasChanged()) {
            return load(path, false);  // The answer was to save over it
        }

        document_.reset(*contents, origin);
        if (isRepaired) {
            document_.markModified();
        }
        return true;
    } catch (const std::exception& error) {
        reportFailure(window_, tr("The document could not be opened."), error);
        return false;
    }
}

void FileCommands::openTable(const TableFile& file) {
    const bool isPasted = static_cast<bool>(file.text);
    TableDialog dialog({file}, window_, isPasted);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    TableSpec table = dialog.table();
    table.isEmbedded = isPasted && table.source.canEmbed();
    const DocumentContents contents =
        documentFor(table, asName(QFileInfo(toQt(file.path)).completeBaseName().left(100).toStdString()));
    if (!mayDiscardFor(contents)) {
        return;
    }
    document_.reset(contents);
    if (isPasted) {
        document_.markModified();
    }
}

bool FileCommands::save() {
    if (document_.path().isEmpty()) {
        return saveAs();
    }
    if (!document_.origin().hasChanged()) {
        return saveTo(document_.path());
    }
    enum Answer : std::uint8_t { SaveCopy, Overwrite, Reload };
    switch (askChoice(window_, tr("The File Has Changed"),
                      tr("“%1” has changed on disk since it was opened or saved here.\n\nOverwriting it "
                         "loses the changes in the file. Reloading it loses those in this window.")
                          .arg(QFileInfo(document_.path()).fileName()),
                      {tr("Save a &Copy…"), tr("&Overwrite"), tr("&Reload"), tr("Cancel")})) {
        case SaveCopy:
            return saveUnder(tr("%1 copy").arg(suggestedName(document_)));
        case Overwrite:
            return saveTo(document_.path());
        case Reload:
            return load(document_.path(), false);
        default:
            return false;
    }
}

bool FileCommands::saveAs() {
    return saveUnder(suggestedName(document_));
}

bool FileCommands::saveUnder(const QString& suggestion) {
    const QString path =
        askSavePath(window_, tr("Save As"), suggestion, documentExtension, tr("Posterior Lab documents"));
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    try {
        if (next_ != nullptr) {
            refuseToReplace(path.toStdString(), *next_, "");
        }
        document_.saveAs(path);
        return true;
    } catch (const std::exception& error) {
        reportFailure(window_, tr("The document could not be saved."), error);
        return false;
    }
}

bool FileCommands::mayDiscard() {
    finishTyping(*window_);
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to this experiment?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::mayDiscardFor(const DocumentContents& next) {
    const QScopedValueRollback<const DocumentContents*> waiting(next_, &next);
    return mayDiscard();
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
    QSettings().setValue(
        lastKey, document_.path().isEmpty() ? QString() : QFileInfo(document_.path()).absoluteFilePath());
    if (document_.path().isEmpty()) {
        return;
    }
    const QFileInfo file(document_.path());
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    settings.setValue(recentKey, recent.mid(0, recentFileCount));
    setLastFolder(file.absolutePath());
}

QString suggestedName(const Document& document) {
    static const QRegularExpression notWord(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    if (!document.path().isEmpty()) {
        return QFileInfo(document.path()).completeBaseName();
    }
    const QString name =
        toQt(document.contents().title).toLower().split(notWord, Qt::SkipEmptyParts).join('-').left(60);
    return name.isEmpty() ? FileCommands::tr("experiment") : name;
}

}  // namespace plab
