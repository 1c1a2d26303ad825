#pragma once

#include "core/figure/figure.h"
#include "ui/render/layout/texts.h"

#include <QPointF>
#include <QSize>
#include <QStringList>

#include <vector>

namespace plab {

/// A panel's title, its note and the place of a legend above it, laid out from y = 0 down.
struct Header {
    std::vector<PlacedText> texts;
    QPointF legendAt;
    double height = 0;  ///< With the room around it
};

/// `titles` are those of the figure, from which this one has to differ. `legend` is empty if none stands
/// here.
Header layOutHeader(const Panel& panel, Interval across, const QStringList& titles, QSize legend);

}  // namespace plab
