#include "ui/state/application.h"

namespace plab {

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
