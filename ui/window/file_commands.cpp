#include "ui/window/file_commands.h"

#include <QRegularExpression>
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
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

constexpr int recentFileCount = 8;
constexpr const char* recentKey = "recentFiles";
constexpr const char* lastKey = "lastOpen";
constexpr const char* returningKey = "returning";

QString savingFailure() {
    return FileCommands::tr("The document could not be saved.");
}

}  // namespace

FileCommands::FileCommands(Document& document, QWidget* window) : document_(document), window_(window) {
    connect(&document, &Document::replaced, this, &FileCommands::remember);
    connect(&document, &Document::saved, this, &FileCommands::remember);
}

void FileCommands::startNew(int inputs) {
    Experiment experiment;
    for (Mixture& mixture : ownProblem(experiment).likelihoods) {
        mixture.front().shape = resized(mixture.front().shape, inputs);
    }
    afterDiscarding([this, experiment] { document_.reset({{experiment}}); });
}

void FileCommands::openExample(const std::string& name, const Continuation& onOpened) {
    afterDiscarding([this, name, onOpened] {
        document_.reset(loadExample(name));
        rememberAsLast(name);
        emit exampleOpened(name);
        if (onOpened) {
            onOpened();
        }
    });
}

void FileCommands::chooseFromGallery() {
    auto* gallery = new ExampleGallery(QSettings().value(recentKey).toStringList(), window_);
    openDialog(gallery, [this, gallery] {
        if (gallery->chosenPath().isEmpty()) {
            openExample(gallery->chosenExample());
        } else {
            open(gallery->chosenPath());
        }
    });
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
    askOpenPath(window_, tr("Open"),
                tr("Documents, tables and exported pictures (*.plab *.csv *.tsv *.txt *.dat *.data *.arff "
                   "*.png *.svg);;All files (*)"),
                [this](const QString& path) { open(path); });
}

void FileCommands::open(const QString& path) {
    if (holdsTable(path.toStdString())) {
        openTable({QFileInfo(path).absoluteFilePath().toStdString()});
    } else {
        load(path, true);
    }
}

void FileCommands::load(const QString& path, bool asks, const Continuation& onOpened) {
    const Origin origin = Origin::of(path);
    // A bad file is refused before any question about saving.
    loadFindingTable(path, window_, tr("The document could not be opened."),
                     [=, this](const LoadedDocument& loaded) {
                         const auto show = [=, this] {
                             if (origin.hasChanged()) {
                                 load(path, false, onOpened);  // The answer was to save over it.
                                 return;
                             }
                             document_.reset(loaded.contents, origin);
                             if (loaded.isRepaired) {
                                 document_.markModified();
                             }
                             if (onOpened) {
                                 onOpened();
                             }
                         };
                         if (asks) {
                             askToSave({show, loaded.contents});
                         } else {
                             show();
                         }
                     });
}

void FileCommands::openTable(const TableFile& file) {
    const bool isPasted = static_cast<bool>(file.text);
    const std::string title = asName(QFileInfo(toQt(file.path)).completeBaseName().left(100).toStdString());
    auto* dialog = new TableDialog({file}, window_, isPasted);
    openDialog(dialog, [=, this] {
        TableSpec table = dialog->table();
        table.isEmbedded = isPasted && table.source.canEmbed();
        const DocumentContents contents = documentFor(table, title);
        const auto show = [=, this] {
            document_.reset(contents);
            if (isPasted) {
                document_.markModified();
            }
        };
        askToSave({show, contents});
    });
}

void FileCommands::saveAndThen(const Sequel& sequel) {
    const QString path = document_.path();
    const auto overwrite = [=, this] { attempt(window_, savingFailure(), [&] { saveTo(path, sequel); }); };
    if (path.isEmpty()) {
        saveUnder(suggestedName(document_), sequel);
    } else if (!document_.origin().hasChanged()) {
        overwrite();
    } else {
        ask(window_, tr("The File Has Changed"),
            tr("“%1” has changed on disk since it was opened or saved here.\n\nOverwriting it loses the "
               "changes in the file. Reloading it loses those in this window.")
                .arg(QFileInfo(path).fileName()),
            {{tr("Save a &Copy…"),
              [=, this] { saveUnder(tr("%1 copy").arg(suggestedName(document_)), sequel); }},
             {tr("&Overwrite"), overwrite},
             {tr("&Reload"), [=, this] { load(path, false, sequel.then); }},
             {tr("Cancel")}});
    }
}

void FileCommands::saveAs() {
    saveUnder(suggestedName(document_), {});
}

void FileCommands::saveUnder(const QString& suggestion, const Sequel& sequel) {
    askSavePath(
        window_,
        {tr("Save As"), suggestion, documentExtension, tr("Posterior Lab documents"), savingFailure()},
        [this, sequel](const QString& path) { saveTo(path, sequel); });
}

void FileCommands::saveTo(const QString& path, const Sequel& sequel) {
    if (sequel.next) {
        refuseToReplace(path.toStdString(), *sequel.next, "");
    }
    document_.saveAs(path);
    if (sequel.then) {
        sequel.then();
    }
}

void FileCommands::askToSave(const Sequel& sequel) {
    finishTyping(*window_);
    if (!document_.isModified()) {
        sequel.then();
        return;
    }
    ask(window_, tr("Unsaved Changes"), tr("Save the changes to this experiment?"),
        {{tr("&Save"), [this, sequel] { saveAndThen(sequel); }},
         {tr("&Don't Save"), sequel.then},
         {tr("Cancel")}});
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(asMenuText(shownPath(path)), this, [this, path] { open(path); });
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
