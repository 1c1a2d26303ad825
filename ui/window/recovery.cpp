#include "ui/window/recovery.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

#include "core/base/machine.h"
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
    return MainWindow::tr("Your changes to “%1”, last made at %2, were not saved. Restore them?")
        .arg(name.isEmpty() ? MainWindow::tr("Untitled") : name,
             QLocale().toString(QFileInfo(file.path()).lastModified(), QLocale::ShortFormat));
}

/// The files stay locked for as long as any question about them is open.
struct Recovery {
    std::vector<RecoveryFile> files;
    bool mayReplace = false;
};

void offerFrom(MainWindow& window, const std::shared_ptr<Recovery>& recovery, std::size_t place) {
    if (place == recovery->files.size() || !(recovery->mayReplace || surroundings().hasWindows)) {
        return;
    }
    const RecoveryFile& file = recovery->files[place];
    const auto restore = [&window, &file, recovery](const LoadedDocument& loaded) {
        MainWindow& target = std::exchange(recovery->mayReplace, false) ? window : MainWindow::openAnother();
        target.session().document().reset(loaded.contents, file.origin());
        target.session().document().markModified();
        if (target.autosave().flush()) {
            file.remove();
        }
    };
    const QString failure = MainWindow::tr("The work could not be restored. Its file has been kept.");
    attempt(&window, failure, [&] {
        ask(&window, MainWindow::tr("Unsaved Work"), recoveryQuestion(file),
            {{MainWindow::tr("&Restore"),
              [=, &window, &file] { loadFindingTable(file.path(), &window, failure, restore); }},
             {MainWindow::tr("&Discard"), [&file, recovery] { file.remove(); }},
             {MainWindow::tr("Ask &Later")}});
    });
    afterDialogs(window, [&window, recovery, place] { offerFrom(window, recovery, place + 1); });
}

}  // namespace

void offerRecovery(MainWindow& window, bool mayReplace) {
    offerFrom(window, std::make_shared<Recovery>(Recovery{RecoveryFile::abandoned(), mayReplace}), 0);
}

}  // namespace plab
