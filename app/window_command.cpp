#include <QApplication>
#include <QFileInfo>
#include <QScreen>

#include <QTimer>

#include "app/command.h"
#include "core/base/machine.h"
#include "core/io/documents/documents.h"
#include "ui/state/application.h"
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/recovery.h"

namespace plab {
namespace {

/// A table needs its preview, and a document's table may have to be found, so those are opened by the window.
bool opensWithDialogs(const Arguments& arguments) {
    const std::string source = arguments.operand();
    if (source.empty() || namesExample(source) || arguments.has("set") || arguments.has("step") ||
        arguments.has("trust")) {
        return false;
    }
    return arguments.has("dialogs") || !hasErrorStream() ||
           (QFileInfo(toQt(source)).isFile() && involvesTable(source));
}

/// The window remembers the scripts that the arguments have chosen.
void rememberTrust(Session& session, const Arguments& arguments) {
    for (const std::string& path : scriptsIn(session.document().contents())) {
        if (const ScriptState state = ScriptHost::ofProgram().stateOf(path);
            state.isTrusted || arguments.has("trust")) {
            session.scripts().trust(state.file);
        }
    }
}

void welcomeToExample(const MainWindow& window, const std::string& source) {
    if (source.empty() || namesExample(source)) {
        window.welcome(source.empty() ? openingExample : source);
    }
}

void showWithinScreen(MainWindow& window) {
    // Wayland does not tell how much of the screen its panels and a title bar take.
    if (QGuiApplication::platformName().startsWith("wayland") &&
        window.height() + 100 > window.screen()->size().height()) {
        window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
}

void endReturningOnceSettled(MainWindow& window) {
    const auto hasReturned = [] { FileCommands::setReturning(false); };
    QObject::connect(&window.session(), &Session::settled, &window, hasReturned, Qt::SingleShotConnection);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, hasReturned);
}

void openWindow(const Arguments& arguments) {
    const bool returns = arguments.operand().empty() && !arguments.has("set") && !arguments.has("step");
    const std::string wantedSource = returns ? FileCommands::lastOpen().toStdString() : arguments.operand();
    const bool usesDialogs =
        returns ? !wantedSource.empty() && !namesExample(wantedSource) : opensWithDialogs(arguments);
    FileCommands::setReturning(returns && usesDialogs);
    const std::string source = usesDialogs ? "" : wantedSource;
    TableContext context = arguments.tableContext();
    context.onLeftOut = nullptr;  // A save would then drop that part for good
    bool isRestamped = false;
    context.onRestamped = [&isRestamped] { isRestamped = true; };
    DocumentContents stored = source.empty() ? loadExample(openingExample) : loadSource(source, context);
    if (arguments.has("step")) {
        goToStep(stored, arguments.integer("step", 1, 1, limits::steps));
    }
    applyPreferredTheme();
    QGuiApplication::setDesktopFileName("org.posteriorlab.PosteriorLab");
    MainWindow window;
    Document& document = window.session().document();
    const bool isOfFile = !source.empty() && !namesExample(source) && !holdsTable(source);
    document.reset(stored, isOfFile ? Origin::of(toQt(source)) : Origin());
    if (isRestamped) {
        document.markModified();
    }
    const DocumentContents wanted = arguments.withSettings(document.contents());
    document.editContents(QObject::tr("Apply --set"), [&](DocumentContents& contents) { contents = wanted; });
    rememberTrust(window.session(), arguments);
    if (!isOfFile) {
        FileCommands::rememberAsLast(namesExample(source) ? source : "");
    }
    if (!arguments.has("set")) {
        welcomeToExample(window, wantedSource);
    }
    showWithinScreen(window);
    QTimer::singleShot(0, &window, [&] {
        if (usesDialogs) {
            window.files().open(toQt(wantedSource));
        }
        afterDialogs(window, [&] {
            if (usesDialogs) {
                endReturningOnceSettled(window);
            }
            offerRecovery(window, arguments.operand().empty() && !document.isModified());
        });
    });
    QObject::connect(
        static_cast<Application*>(qApp), &Application::askedToOpen, &window,
        [&window,
         operand = QFileInfo(toQt(arguments.operand())).absoluteFilePath()](const QString& path) mutable {
            // macOS hands over the operand too, before anything else.
            if (path != std::exchange(operand, {})) {
                window.openHandedOver(path);
            }
        },
        Qt::QueuedConnection);
    QApplication::exec();
}

}  // namespace

Command windowCommand() {
    return {.operand = "[SOURCE]",
            .summary = "Opens the window.",
            .options = withSourceOptions(
                {{"dialogs", "Reports a SOURCE that cannot be opened in the window, as the desktop needs."}}),
            .needs = Command::Needs::Display,
            .run = openWindow};
}

}  // namespace plab
