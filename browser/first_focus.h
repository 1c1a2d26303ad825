#pragma once

#include <QTimer>
#include <QWidget>

namespace plab {

/// Qt activates a browser's windows before they are shown, and so gives the keyboard to the wrong field. As
/// the application's filter, this activates them afterwards instead.
class FirstFocus : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* widget = qobject_cast<QWidget*>(watched);
        if (widget != nullptr && event->type() == QEvent::Create) {
            widget->setAttribute(Qt::WA_ShowWithoutActivating);
        } else if (widget != nullptr && event->type() == QEvent::Show && takesKeyboard(*widget)) {
            QTimer::singleShot(0, widget, [widget] {
                if (widget->isVisible()) {
                    widget->activateWindow();
                }
            });
        }
        return false;
    }

private:
    static bool takesKeyboard(const QWidget& widget) {
        const Qt::WindowType type = widget.windowType();
        return type == Qt::Dialog || type == Qt::Sheet || type == Qt::Window;
    }
};

}  // namespace plab
