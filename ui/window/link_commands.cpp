#include "ui/window/link_commands.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>
#include <QSettings>

#include "core/base/machine.h"
#include "core/io/documents/links.h"
#include "ui/style/theme.h"
#include "ui/widgets/message_bar.h"
#include "ui/window/main_window.h"

namespace plab {
namespace {

constexpr const char* siteKey = "site";

std::string siteOfLinks() {
    return surroundings().site.empty() ? QSettings().value(siteKey).toString().toStdString()
                                       : surroundings().site;
}

QString linkFailure() {
    return MainWindow::tr("No link could be made.");
}

void askForSite(MainWindow& window, const Continuation& then) {
    auto* dialog = new QInputDialog(&window);
    dialog->setWindowTitle(MainWindow::tr("Name Your Site"));
    dialog->setLabelText(MainWindow::tr(
        "A link opens the experiment in a browser, on a site that has Posterior Lab's pages.\n"
        "The manual says how to make one, under “In a browser”.\n\nThe address of those pages:"));
    dialog->setTextValue(toQt(siteOfLinks()));
    openDialog(dialog, [&window, dialog, then] {
        attempt(&window, MainWindow::tr("The site could not be named."), [&] {
            QSettings().setValue(siteKey, toQt(checkedSite(dialog->textValue().toStdString())));
            if (then) {
                then();
            }
        });
    });
}

void putLinkOnClipboard(MainWindow& window, bool withTables) {
    attempt(&window, linkFailure(), [&] {
        QGuiApplication::clipboard()->setText(
            toQt(linkTo(siteOfLinks(), window.session().document().contents(), withTables)));
        window.messages().showNews(
            MainWindow::tr("Copied a link. Anyone who has it can open this experiment."));
    });
}

void askAboutRows(MainWindow& window) {
    ask(&window, MainWindow::tr("Copy a Link"),
        MainWindow::tr("This experiment needs a table. With its rows inside the link, anyone who has the "
                       "link can read the columns in use. Without them, they will be asked for its file."),
        {{MainWindow::tr("&Leave the Rows Out"), [&window] { putLinkOnClipboard(window, false); }},
         {MainWindow::tr("Put the Rows &Inside"), [&window] { putLinkOnClipboard(window, true); }},
         {MainWindow::tr("Cancel")}});
}

void askAboutModels(MainWindow& window, const DocumentContents& linked, const Continuation& then) {
    QStringList models;
    forEachLinkedFile(linked,
                      [&models](const std::string& file) { models << QFileInfo(toQt(file)).fileName(); });
    models.removeDuplicates();
    if (models.isEmpty()) {
        then();
        return;
    }
    ask(&window, MainWindow::tr("Copy a Link"),
        MainWindow::tr("A link cannot hold %1, so your own model will have no outputs there.")
            .arg(models.join(", ")),
        {{MainWindow::tr("Copy &Anyway"), then}, {MainWindow::tr("Cancel")}});
}

void copyLink(MainWindow& window) {
    if (siteOfLinks().empty()) {
        askForSite(window, [&window] { copyLink(window); });
        return;
    }
    attempt(&window, linkFailure(), [&window] {
        const DocumentContents linked = linkedPartOf(window.session().document().contents());
        askAboutModels(window, linked, [&window, hasRows = hasOwnTable(linked)] {
            if (hasRows) {
                askAboutRows(window);
            } else {
                putLinkOnClipboard(window, false);
            }
        });
    });
}

}  // namespace

void offerLinks(QMenu& menu, MainWindow& window) {
    menu.addAction(MainWindow::tr("Copy a Lin&k"), &window, [&window] { copyLink(window); });
    if (surroundings().site.empty()) {
        menu.addAction(MainWindow::tr("Name &Your Site…"), &window, [&window] { askForSite(window, {}); });
    }
}

}  // namespace plab
