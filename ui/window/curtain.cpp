#include "ui/window/curtain.h"

#include <QKeyEvent>
#include <QPainter>

namespace plab {

Curtain::Curtain(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Blank screen"));
    setCursor(Qt::BlankCursor);
    hide();
}

void Curtain::drop() {
    setGeometry(parentWidget()->rect());
    show();
    raise();
    setFocus();
}

bool Curtain::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat() &&
                       static_cast<QKeyEvent*>(event)->key() != Qt::Key_Shift;
    if (isKey || event->type() == QEvent::MouseButtonPress) {
        clearFocus();
        hide();
    } else if (event->type() != QEvent::ShortcutOverride) {
        return QWidget::event(event);
    }
    event->accept();
    return true;
}

void Curtain::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), Qt::black);
}

}  // namespace plab
