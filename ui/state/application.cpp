#include "ui/state/application.h"

#include <QDir>
#include <QFileOpenEvent>
#include <QFontDatabase>

namespace plab {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    for (const QFileInfo& font : QDir(":/fonts").entryInfoList()) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

bool Application::event(QEvent* event) {
    if (event->type() == QEvent::FileOpen) {
        emit askedToOpen(static_cast<QFileOpenEvent*>(event)->file());
    }
    return QApplication::event(event);
}

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        emit failed(tr("There is not enough memory for that. Your work is still here."));
    } catch (const std::exception& error) {
        emit failed(tr("That went wrong, but your work is still here. The cause: %1").arg(error.what()));
    }
    return true;
}

}  // namespace plab
