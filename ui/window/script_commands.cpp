#include "ui/window/script_commands.h"

#include <QDir>

#include "core/base/limits.h"
#include "core/base/machine.h"
#include "core/edits/edits.h"
#include "core/io/text/files.h"
#include "core/tables/parsing/cells.h"
#include "ui/style/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/script_dialogs.h"
#include "ui/window/interpreter_dialog.h"
#include "ui/window/main_window.h"

namespace plab {
namespace {

void startFromTemplate(MainWindow& window, const QFileInfo& pattern) {
    const SaveQuestion question{MainWindow::tr("Save Your Script"), pattern.completeBaseName(),
                                pattern.suffix(), MainWindow::tr("Scripts"),
                                MainWindow::tr("The script could not be saved.")};
    askSavePath(&window, question, [&window, pattern](const QString& path) {
        if (languageOf(path.toStdString()) != languageOf(pattern.fileName().toStdString())) {
            throw InputError("Its name must end in ." + pattern.suffix().toStdString());
        }
        writeFile(path.toStdString(), readFile(pattern.filePath().toStdString(), limits::documentBytes));
        addOwnScript(window, path);
        openInEditor(path);
        window.messages().showNews(
            MainWindow::tr("Edit %1 as you like. Each save trains it again.").arg(shownPath(path)));
    });
}

}  // namespace

void offerScripts(MainWindow& window, const Actions& actions) {
    QMenu& menu = *actions.ownScript;
    if (!surroundings().runsScripts) {
        menu.menuAction()->setVisible(false);
        return;
    }
    for (const auto& [title, file] :
         {std::pair(MainWindow::tr("A &Forest…"), "forest.py"),
          std::pair(MainWindow::tr("&Boosting…"), "boosting.py"),
          std::pair(MainWindow::tr("An &SVM…"), "svm.py"),
          std::pair(MainWindow::tr("A &Gaussian Process…"), "gaussian_process.py"),
          std::pair(MainWindow::tr("A Forest in &R…"), "forest.R")}) {
        menu.addAction(title, &window,
                       [&window, pattern = QFileInfo(QString(":/scripts/templates/") + file)] {
                           startFromTemplate(window, pattern);
                       });
    }
    menu.addSeparator();
    menu.addAction(MainWindow::tr("One That You &Have…"), &window, [&window] {
        askOpenPath(&window, MainWindow::tr("Choose a Script to Run"),
                    MainWindow::tr("Scripts (*.py *.R *.r)"),
                    [&window](const QString& path) { addOwnScript(window, path); });
    });
    menu.addAction(actions.chooseInterpreters);
    QObject::connect(actions.chooseInterpreters, &QAction::triggered, &window, [&window] {
        openDialog(new InterpreterDialog(&window), [&window] { window.session().scripts().look(); });
    });
}

void addOwnScript(MainWindow& window, const QString& path) {
    if (!surroundings().runsScripts) {
        window.messages().showProblem(
            MainWindow::tr("A script needs the desktop program, since a browser cannot run one."));
        return;
    }
    const QFileInfo file(path);
    const std::string whole = QDir::cleanPath(file.absoluteFilePath()).toStdString();
    Session& session = window.session();
    const bool isAdded =
        session.document().edit(MainWindow::tr("Add Your Own Script"), [&](Experiment& experiment) {
            addScript(experiment, whole, asName(file.completeBaseName().left(100).toStdString()));
        });
    if (isAdded) {
        session.scripts().trust(whole);
    }
}

}  // namespace plab
