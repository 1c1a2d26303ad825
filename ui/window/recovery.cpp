#include "ui/window/recovery.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

#include "core/io/documents/documents.h"
#include "ui/style/theme.h"
#include "ui/tables/table_search.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/main_window.h"

namespace plab {
namespace {

QString recoveryQuestion(const RecoveryFile& file) {
    QString name = file.origin().path.isEmpty() ? toQt(titleIn(file.path().toStdString()))
                                                : QFileInfo(file.origin().path).fileName();
    return MainWindow::tr(
               "Posterior Lab stopped with unsaved changes to “%1”, last made at %2. Restore them?")
        .arg(name.isEmpty() ? MainWindow::tr("Untitled") : name,
             QLocale().toString(QFileInfo(file.path()).lastModified(), QLocale::ShortFormat));
}

}  // namespace

void offerRecovery(MainWindow& window, bool mayReplace) {
    for (const RecoveryFile& file : RecoveryFile::abandoned()) {
        try {
            const int answer = askChoice(
                &window, MainWindow::tr("Unsaved Work"), recoveryQuestion(file),
                {MainWindow::tr("&Restore"), MainWindow::tr("&Discard"), MainWindow::tr("Ask &Later")});
            bool isRepaired = false;
            const std::optional<DocumentContents> contents =
                answer == 0 ? loadFindingTable(file.path(), &window, isRepaired) : std::nullopt;
            bool isSafe = answer == 1;
            if (contents) {
                MainWindow& target = std::exchange(mayReplace, false) ? window : MainWindow::openAnother();
                target.session().document().reset(*contents, file.origin());
                target.session().document().markModified();
                isSafe = target.autosave().flush();
            }
            if (isSafe) {
                file.remove();
            }
        } catch (const std::exception& error) {
            reportFailure(&window, MainWindow::tr("The work could not be restored. Its file has been kept."),
                          error);
        }
    }
}

}  // namespace plab
