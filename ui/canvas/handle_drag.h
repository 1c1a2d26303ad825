#pragma once

#include <QString>

#include "core/plots/drags.h"
#include "ui/render/layout/figure_layout.h"

namespace plab {

struct FigureSubject;

/// A handle that is held, or without one, the input axis. The frame is that of the press.
struct Drag {
    std::optional<Handle> handle;
    PanelFrame frame;
    QPointF start;
    bool overPlane = false;

    /// Returns where a handle is asked to go when the pointer has reached this point.
    DragPoint targetOf(const Handle& held, QPointF point) const;
};

Qt::CursorShape cursorFor(HandleId::Part part);

/// Returns what Undo calls a drag of this handle.
QString nameOfDrag(const HandleId& handleId);

/// Whether the handles of a picture, which may be from before an edit, still stand for the document's
/// components and markers.
bool hasSameParts(const FigureSubject& shown, const Setup& now);

}  // namespace plab
