// The plots for those who use the keyboard or a screen reader.
#include <QKeyEvent>

#include "core/plots/description.h"
#include "ui/canvas/handle_places.h"
#include "ui/canvas/plot_area.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

std::optional<QPointF> arrowOf(int key) {
    switch (key) {
        case Qt::Key_Left:
            return QPointF(-1, 0);
        case Qt::Key_Right:
            return QPointF(1, 0);
        case Qt::Key_Up:
            return QPointF(0, -1);
        case Qt::Key_Down:
            return QPointF(0, 1);
        default:
            return std::nullopt;
    }
}

}  // namespace

/// A handle in focus takes the keys that would otherwise walk through a lesson or end the presenting.
bool PlotArea::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && focus_.held()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (arrowOf(key) || key == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return FigureCanvas::event(event);
}

bool PlotArea::focusNextPrevChild(bool next) {
    const bool stays = focus_.advance(next, false);
    nudge_.reset();
    describePlots();
    update();
    return stays || FigureCanvas::focusNextPrevChild(next);
}

void PlotArea::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        focus_.clear();
        focus_.advance(event->reason() == Qt::TabFocusReason, false);
        describePlots();
    }
    update();
}

void PlotArea::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason) {
        focus_.clear();
    }
    nudge_.reset();
    update();
}

void PlotArea::keyPressEvent(QKeyEvent* event) {
    constexpr double smallStep = 5;
    constexpr double largeStep = 25;
    const std::optional<HandleFocus::Held> held = focus_.held();
    const int key = event->key();
    if (const std::optional<QPointF> arrow = arrowOf(key); arrow && held) {
        nudgeHandle(*arrow * (event->modifiers().testFlag(Qt::ShiftModifier) ? largeStep : smallStep));
    } else if (held && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        chooseOwnerOf(*held->handle);
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight || key == Qt::Key_Escape) {
        if (key == Qt::Key_Escape) {
            focus_.clear();
        } else {
            static_cast<void>(focus_.advance(key == Qt::Key_BracketRight, true));
        }
        nudge_.reset();
        describePlots();
        update();
    } else {
        FigureCanvas::keyPressEvent(event);
    }
}

void PlotArea::nudgeHandle(QPointF by) {
    const Setup& now = session_.document().contents();
    const std::optional<HandleFocus::Held> held = focus_.held();
    if (drag_ || !held) {
        return;
    }
    if (session_.view()->contents.setup() == now) {
        const PanelFrame& frame = frames()[held->panel];
        const QPointF start = handlePosition(*held->handle, frame);
        nudge_ = {Drag{*held->handle, frame, start, figure().panels[held->panel].overPlane}, start};
        atPress_ = now;
    }
    if (auto nudge = nudge_) {
        nudge->second += by;
        moveHandle(nudge->first.handle.value(), nudge->first, nudge->second);
        nudge_ = nudge;
    }
}

void PlotArea::describePlots() {
    const ViewPtr& view = session_.view();
    if (!view || !view->isScored) {
        return;
    }
    std::string text = describe(*view, view->scores);
    for (const Panel& panel : figure().panels) {
        text += "\n" + describe(panel);
    }
    setAccessibleDescription(toQt(text));
    const std::optional<HandleFocus::Held> held = focus_.held();
    setAccessibleName(held ? tr("Plots: %1").arg(toQt(describe(*held->handle, view->contents)))
                           : tr("Plots"));
}

}  // namespace plab
