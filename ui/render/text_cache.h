#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>

#include "ui/render/layout/texts.h"

namespace plab {

/// Keeps a picture of each text on screen. Nearly all come again in the next frame, and shaping one takes far
/// longer than copying it.
class TextCache {
public:
    /// The painter must be on an image, and have no transformation.
    void paint(QPainter& painter, const PlacedText& text, const QColor& colour);

private:
    QHash<QString, QImage> pictures_;
};

}  // namespace plab
