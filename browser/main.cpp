// The program in a browser's tab. Its one window fills the page.
#include <QFileInfo>
#include <QLayout>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QUrl>
#include <QWindow>

#include "browser/addresses.h"
#include "browser/page.h"
#include "browser/survey.h"
#include "browser/window_manager.h"
#include "core/io/documents/documents.h"
#include "ui/state/application.h"
#include "ui/style/theme.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/recovery.h"

namespace plab {
namespace {

void mirrorInPage(MainWindow& window) {
    const QWindow* handle = window.windowHandle();
    const auto showTitle = [handle] { callPage("showTitle", {handle->title()}); };
    QObject::connect(handle, &QWindow::windowTitleChanged, showTitle);
    showTitle();
    QObject::connect(handle, &QWindow::windowStateChanged,
                     [](Qt::WindowState state) { callPage("fillScreen", {state == Qt::WindowFullScreen}); });
}

void takeDrop(MainWindow& window, const QString& path, const QString& text) {
    QMimeData data;
    if (path.isEmpty()) {
        data.setText(text);
    } else {
        data.setUrls({QUrl::fromLocalFile(path)});
    }
    window.takeDropped(data);
}

void followPage(MainWindow& window) {
    listenToPage("address", [&window](const QJsonArray& news) {
        afterDialogs(window, [&window, news] {
            openAddress(window, news[0].toString(), {news[1].toString(), news[2].toString()});
        });
    });
    listenToPage("dropped", [&window](const QJsonArray& news) {
        afterDialogs(window, [&window, news] { takeDrop(window, news[0].toString(), news[1].toString()); });
    });
    listenToPage("leaving", [&window](const QJsonArray&) {
        finishTyping(window);
        const bool isKept = window.autosave().flush();
        const bool isTyping = std::ranges::any_of(pendingDialogs(window), [](const QDialog* dialog) {
            return dialog->findChild<QLineEdit*>() != nullptr;
        });
        callPage("noteWorkAtRisk", {!isKept || isTyping});
    });
    listenToPage("leftFullScreen", [&window](const QJsonArray&) { window.leaveFullScreen(); });
    listenToPage("problem",
                 [&window](const QJsonArray& news) { emit window.session().failed(news[0].toString()); });
    listenToPage("survey", [&window](const QJsonArray& news) {
        callPage("noteSurvey", {surveyOf(window, news[0].toBool())});
    });
}

void keepWhatIsSaved(const Document& document) {
    QObject::connect(&document, &Document::saved, [&document] {
        QJsonArray paths{QFileInfo(document.path()).absoluteFilePath()};
        for (const std::string& path : filesReadBy(document.contents())) {
            paths.append(toQt(path));
        }
        callPage("keepLastSaved", {QJsonValue(paths)});
    });
}

/// The address may open something else, so a saved document is only pointed out.
void returnToLastVisit(MainWindow& window) {
    const QString last = FileCommands::lastOpen();
    const bool isExample = last.isEmpty() || namesExample(last.toStdString());
    window.files().openExample(isExample && !last.isEmpty() ? last.toStdString() : openingExample);
    listenToPage("started", [&window, last, isExample](const QJsonArray&) {
        afterDialogs(window, [&window, last, isExample] {
            if (!isExample) {
                window.messages().showNews(MainWindow::tr("“%1”, which you saved, is kept under Examples.")
                                               .arg(QFileInfo(last).fileName()));
            }
            offerRecovery(window, true);
        });
    });
}

}  // namespace
}  // namespace plab

/// It returns at once, since the browser runs the event loop. The application and its window are never
/// destroyed.
int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("posteriorlab");
    QCoreApplication::setApplicationName("posteriorlab");
    // Qt's own use of the browser's storage would end the program if that were full. So the page keeps this
    // file.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, "/preferences");
    static int count = argc;
    static auto* const application = new plab::Application(count, argv);
    application->installEventFilter(new plab::WindowManager(application));
    plab::applyPreferredTheme();
    static auto* const window = new plab::MainWindow;
    plab::returnToLastVisit(*window);
    plab::keepWhatIsSaved(window->session().document());
    window->setWindowFlag(Qt::FramelessWindowHint);
    window->layout()->setSizeConstraint(QLayout::SetNoConstraint);  // It must never outgrow the tab.
    window->setMinimumSize(0, 0);
    window->showMaximized();
    plab::mirrorInPage(*window);
    plab::followPage(*window);
    return 0;
}
