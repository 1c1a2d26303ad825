#include "browser/survey.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QJsonArray>

#include "ui/canvas/handle_places.h"
#include "ui/canvas/plot_area.h"
#include "ui/window/main_window.h"

namespace plab {
namespace {

QJsonObject spotAt(QPoint point, const QString& text = {}) {
    return {{"text", text}, {"x", point.x()}, {"y", point.y()}};
}

void addControls(const QAccessibleInterface& part, const QRect& within, QJsonArray& controls) {
    const QRect shown = part.rect() & within;
    if (!part.isValid() || part.state().invisible || shown.isEmpty()) {
        return;
    }
    if (const QString text = part.text(QAccessible::Name); !text.isEmpty()) {
        QJsonObject control = spotAt(shown.center(), text);
        control["isEnabled"] = !part.state().disabled;
        controls.append(control);
    }
    for (int i = 0; i < part.childCount(); ++i) {
        if (const QAccessibleInterface* child = part.child(i)) {
            addControls(*child, shown, controls);
        }
    }
}

QJsonArray controlsOf(QWidget& front, const QRect& screen) {
    // Without a screen reader, nothing tells these when their rows change.
    for (QAbstractItemView* view : front.findChildren<QAbstractItemView*>()) {
        QAccessible::deleteAccessibleInterface(
            QAccessible::uniqueId(QAccessible::queryAccessibleInterface(view)));
    }
    QJsonArray controls;
    addControls(*QAccessible::queryAccessibleInterface(&front), screen, controls);
    return controls;
}

/// Returns the one that a click would reach.
QWidget* frontWindow(QWidget& window) {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup;
    }
    QWidget* dialog = QApplication::activeModalWidget();
    QWidget* active = dialog != nullptr ? dialog : QApplication::activeWindow();
    return active != nullptr && active->isVisible() ? active : &window;
}

}  // namespace

QJsonObject surveyOf(MainWindow& window, bool withControls) {
    QWidget* front = frontWindow(window);
    QJsonArray handles;
    const PlotArea& plots = window.plots();
    for (std::size_t i = 0; i < plots.frames().size(); ++i) {
        for (const QPointF place : handlePlaces(plots.figure().panels[i], plots.frames()[i])) {
            handles.append(spotAt(plots.mapToGlobal(place).toPoint()));
        }
    }
    return {{"controls", withControls ? controlsOf(*front, window.geometry()) : QJsonArray()},
            {"handles", handles},
            {"isCovered", front != &window},
            {"isSettled", window.session().isSettled() && !window.session().playback().isPlaying()}};
}

}  // namespace plab
