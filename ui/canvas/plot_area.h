#pragma once

#include <QSinglePointEvent>

#include "core/experiment/experiment.h"
#include "ui/canvas/figure_canvas.h"
#include "ui/canvas/handle_drag.h"
#include "ui/canvas/handle_focus.h"
#include "ui/canvas/pen.h"
#include "ui/canvas/under_pointer.h"

namespace plab {

class Session;

/// The session's figure under the pointer: handles, the probe, zoom and pan.
class PlotArea : public FigureCanvas {
    Q_OBJECT

public:
    explicit PlotArea(Session& session, double magnification = 1);

    /// Shows the plot under the pointer alone, or else the largest; or goes back.
    void toggleEnlarged();

signals:
    /// `plot` is the one under the pointer, or empty.
    void menuRequested(const std::string& plot, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QPointF pointOf(const QSinglePointEvent* event) const;
    QString invitationAt(QPointF point) const;
    /// What a press at this point would hold.
    std::optional<Drag> dragAt(QPointF point) const;
    const Target* targetAt(QPointF point) const;
    std::optional<ProbePad> padAt(QPointF point) const;
    /// The node of a network's diagram, from 1; 0 for none.
    int nodeAt(QPointF point) const;
    /// Returns the inputs of the one case among many inputs that is at this point, if any.
    std::vector<double> caseUnder(QPointF point) const;
    Qt::CursorShape cursorAt(QPointF point) const;
    /// What shows the panel at this point alone. If that is a network's map, the network is chosen.
    std::string plotAt(std::size_t panel);
    /// Makes the class or the network that a handle or a curve belongs to the chosen entry.
    void chooseOwnerOf(const Handle& handle);
    void chooseOwnerAt(QPointF point);
    void describePlots();
    void nudgeHandle(QPointF by);
    void moveProbe(QPointF point);
    void moveHandle(const Handle& handle, const Drag& drag, QPointF point);

    Session& session_;
    std::optional<Drag> drag_;
    std::optional<Pen> pen_;
    std::optional<ProbePad> pad_;  ///< While the probe is dragged
    Setup atPress_;                ///< Each move of a handle starts again from this
    HandleFocus focus_{*this};
    /// The arrow keys' own drag, and how far it has gone. It goes on while the picture is behind the keys.
    std::optional<std::pair<Drag, QPointF>> nudge_;
    std::optional<QPointF> pointer_;
    bool isProbing_ = false;  ///< A pointer that merely rests on a plot through a change hides nothing
};

}  // namespace plab
