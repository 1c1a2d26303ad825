#pragma once

#include <QLayout>
#include <QScreen>
#include <QTimer>
#include <QWidget>

namespace plab {

/// As the application's filter, this does what a desktop would do for each new window. It keeps the window
/// inside the tab, and activates it once it is shown. Qt would do that earlier, and so give the keyboard to
/// the wrong field. When the window closes, its owner gets the keyboard.
class WindowManager : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* widget = qobject_cast<QWidget*>(watched);
        if (widget != nullptr && event->type() == QEvent::Create) {
            widget->setAttribute(Qt::WA_ShowWithoutActivating);
        } else if (widget != nullptr && event->type() == QEvent::Show && takesKeyboard(*widget)) {
            QTimer::singleShot(0, widget, [widget] {
                if (widget->isVisible()) {
                    keepInTab(*widget);
                    widget->activateWindow();
                }
            });
        } else if (widget != nullptr && event->type() == QEvent::Hide && takesKeyboard(*widget)) {
            giveKeyboardBack(widget->parentWidget());
        }
        return false;
    }

private:
    static bool takesKeyboard(const QWidget& widget) {
        const Qt::WindowType type = widget.windowType();
        return type == Qt::Dialog || type == Qt::Sheet || type == Qt::Window;
    }

    /// If another dialog covers the owner by then, Qt activates that.
    static void giveKeyboardBack(QWidget* owner) {
        if (owner != nullptr) {
            QTimer::singleShot(0, owner, [owner] { owner->activateWindow(); });
        }
    }

    static void keepInTab(QWidget& window) {
        constexpr QMargins frame(5, 27, 5, 5);
        const QRect room = window.screen()->geometry() - frame;
        if (window.parentWidget() == nullptr || room.contains(window.geometry())) {
            return;
        }
        if (window.layout() != nullptr && room.size() != room.size().expandedTo(window.minimumSize())) {
            window.layout()->setSizeConstraint(QLayout::SetNoConstraint);
            window.setMinimumSize(0, 0);
        }
        QRect place({}, window.size().boundedTo(room.size()));
        place.moveCenter(room.center());
        window.setGeometry(place);
    }
};

}  // namespace plab
