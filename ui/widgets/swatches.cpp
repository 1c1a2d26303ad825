#include "ui/widgets/swatches.h"

#include <QPainter>

#include "ui/render/class_patterns.h"
#include "ui/style/theme.h"

namespace plab {

void Swatch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (width() == height() && Colours::onScreen().hasPatterns) {
        paintSymbol(painter, stroke_.ink, QRectF(rect()).center(), width() - 3, Colours::onScreen());
    } else if (width() == height()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Colours::onScreen().of(stroke_.ink));
        painter.drawEllipse(rect());
    } else {
        painter.setPen(Colours::onScreen().pen(stroke_));
        painter.drawLine(QLineF(1, height() / 2.0, width() - 1, height() / 2.0));
    }
}

}  // namespace plab
