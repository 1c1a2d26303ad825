#pragma once

#include <QPolygonF>

#include "core/document/setup.h"
#include "core/edits/sketches.h"
#include "ui/render/layout/figure_layout.h"

namespace plab {

class Document;

/// A stroke that is being drawn over a plot: a likelihood, or a guess at a posterior.
class Pen {
public:
    /// What a drag over this panel would draw, as words for the user. Empty if it would draw nothing.
    static QString invitation(const Setup& setup, const Panel& panel);

    /// A stroke begins over a panel that has an invitation.
    Pen(Setup atPress, const Panel& panel, PanelFrame frame, QPointF start);

    /// Lengthens the stroke, and proposes the whole of it to the document.
    void moveTo(QPointF point, Document& document);
    const QPolygonF& trail() const { return trail_; }

private:
    Setup atPress_;
    bool drawsLikelihood_;
    PanelFrame frame_;
    QPolygonF trail_;
};

}  // namespace plab
