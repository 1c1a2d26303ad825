#include "ui/canvas/plot_area.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/edits/path_edits.h"
#include "core/plots/catalogue.h"
#include "ui/canvas/case_overlay.h"
#include "ui/canvas/handle_places.h"
#include "ui/canvas/overlay.h"
#include "ui/canvas/probe_overlay.h"
#include "ui/canvas/zooming.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/input_dialog.h"

namespace plab {
namespace {

void paintPointed(QPainter& painter, const Panel& panel, const PanelFrame& frame, QPointF point) {
    if (const std::string description = descriptionAt(point, panel, frame); !description.empty()) {
        paintDescription(painter, description, point, frame.area, frame.colours);
    }
}

}  // namespace

PlotArea::PlotArea(Session& session, double magnification) : FigureCanvas(magnification), session_(session) {
    setAccessibleName(tr("Plots"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 280);
    const auto showView = [this] {
        showFigure({session_.view(), &session_.view()->figure});
        describePlots();
    };
    connect(&session, &Session::viewChanged, this, showView);
    connect(&session, &Session::laggingChanged, this, [this] { update(); });
    connect(&session.document(), &Document::changed, this, [this] {
        isProbing_ = false;
        nudge_.reset();
    });
    connect(&session.document(), &Document::gestureBroken, this, [this] {
        drag_.reset();
        pen_.reset();
        pad_.reset();
    });
    if (session.view()) {
        showView();
    }
}

void PlotArea::toggleEnlarged() {
    std::optional<std::size_t> index = pointer_ ? panelAt(*pointer_, textLine) : std::nullopt;
    if (!index && !frames().empty()) {
        index = std::ranges::max_element(
                    frames(), {},
                    [](const PanelFrame& frame) { return frame.area.width() * frame.area.height(); }) -
                frames().begin();
    }
    session_.toggleEnlarged(index ? plotAt(*index) : session_.plot());
}

std::string PlotArea::plotAt(std::size_t panel) {
    const Panel own = figure().panels[panel];
    const Experiment& experiment = session_.document().experiment();
    std::string plot = plotOfPanel(own, experiment);
    if (own.overPlane && findNamed(experiment.networks, own.title)) {
        ViewSettings view = session_.document().view();
        view.network = own.title;
        view.map = plotInfo(own).mapKind.value_or(view.map);
        session_.document().setView(view);
    }
    return plot;
}

void PlotArea::chooseOwnerOf(const Handle& handle) {
    if (handle.id.movesComponent() && hasSameParts(*session_.view(), session_.document().contents())) {
        session_.selection().choose({Selection::Kind::Class, handle.id.classIndex, handle.id.component});
    }
}

void PlotArea::chooseOwnerAt(QPointF point) {
    if (const std::optional<std::size_t> index = panelAt(point);
        index && currentStep(session_.document().contents()) == nullptr) {
        const Selection::Entry owner =
            ownerAt(point, figure().panels[*index], frames()[*index], session_.document().experiment());
        if (owner.kind != Selection::Kind::None) {
            session_.selection().choose(owner);
        }
    }
}

QPointF PlotArea::pointOf(const QSinglePointEvent* event) const {
    return event->position() / zoom();
}

QString PlotArea::invitationAt(QPointF point) const {
    const std::optional<std::size_t> index = panelAt(point);
    return index ? Pen::invitation(session_.document().contents(), figure().panels[*index]) : QString();
}

void PlotArea::paintEvent(QPaintEvent* event) {
    FigureCanvas::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoom(), zoom());
    if (session_.isLagging() && !drag_) {
        paintVeil(painter, QRectF(QPointF(), QSizeF(size()) / zoom()), session_.waitText());
        return;
    }
    const std::optional<Drag> active = drag_ || !pointer_ ? drag_ : dragAt(*pointer_);
    for (std::size_t i = 0; i < frames().size(); ++i) {
        const std::vector<QPointF> places = handlePlaces(figure().panels[i], frames()[i]);
        for (auto place = places.begin(); const Handle& handle : figure().panels[i].handles) {
            if (const QPointF at = *place++; isInView(handle, frames()[i])) {
                paintHandle(painter, handle, at, frames()[i], figure().panels[i].overPlane,
                            active && active->handle && active->handle->id == handle.id, focus_.isOn(handle));
            }
        }
        if (!pen_) {
            paintHint(painter, Pen::invitation(session_.document().contents(), figure().panels[i]),
                      frames()[i]);
        }
    }
    if (const Target* target = pointer_ ? targetAt(*pointer_) : nullptr) {
        paintTarget(painter, *target, frames().at(panelAt(*pointer_, grabRadius).value_or(0)));
    }
    if (const std::optional<std::size_t> index =
            pointer_ && isProbing_ && !pad_ ? panelAt(*pointer_) : std::nullopt) {
        paintPointed(painter, figure().panels[*index], frames()[*index], *pointer_);
    }
    if (session_.view() && !drag_) {
        const std::vector<double> pointed =
            pointer_ && isProbing_ ? caseUnder(*pointer_) : std::vector<double>();
        paintCase(painter, *session_.view(), figure(), frames(),
                  pointed.empty() ? session_.document().view().probe : pointed, pointer_);
    }
    if (pen_) {
        painter.setPen(Colours::onScreen().pen({Ink{}.faded(0.35), 1}));
        painter.drawPolyline(pen_->trail());
    } else if (isProbing_ && pointer_ && !drag_ && !padAt(*pointer_) && active && !active->handle &&
               invitationAt(*pointer_).isEmpty()) {
        paintProbeOverlay(painter, *session_.view(), figure(), frames(), panelAt(*pointer_).value_or(0),
                          *pointer_);
    }
}

std::optional<Drag> PlotArea::dragAt(QPointF point) const {
    const std::optional<std::size_t> index = panelAt(point, grabRadius + 4);
    if (!index || !hasSameParts(*session_.view(), session_.document().contents())) {
        return std::nullopt;
    }
    const Panel& panel = figure().panels[*index];
    Drag drag{std::nullopt, frames()[*index], point, panel.overPlane};
    if (const Handle* handle = handleAt(point, panel, drag.frame)) {
        drag.handle = *handle;
    }
    return drag.handle || ((panel.overInput || panel.overPlane) && drag.frame.area.contains(point))
               ? std::optional(drag)
               : std::nullopt;
}

const Target* PlotArea::targetAt(QPointF point) const {
    const std::optional<std::size_t> index = panelAt(point, grabRadius);
    return index ? nearestTarget(point, figure().panels[*index], frames()[*index]) : nullptr;
}

std::optional<ProbePad> PlotArea::padAt(QPointF point) const {
    const std::optional<std::size_t> index = panelAt(point);
    return index ? ProbePad::at(point, figure().panels[*index], frames()[*index]) : std::nullopt;
}

int PlotArea::nodeAt(QPointF point) const {
    const std::optional<std::size_t> index = panelAt(point);
    const Inset* inset = index ? insetAt(point, figure().panels[*index], frames()[*index]) : nullptr;
    return inset != nullptr ? inset->node : 0;
}

std::vector<double> PlotArea::caseUnder(QPointF point) const {
    const std::optional<std::size_t> index = panelAt(point);
    return index ? caseAt(point, figure().panels[*index], frames()[*index]) : std::vector<double>();
}

Qt::CursorShape PlotArea::cursorAt(QPointF point) const {
    if (const std::optional<Drag> possible = dragAt(point); possible && possible->handle) {
        return cursorFor(possible->handle->id.part);
    }
    if (targetAt(point) != nullptr || nodeAt(point) > 0 || !caseUnder(point).empty()) {
        return Qt::PointingHandCursor;
    }
    return invitationAt(point).isEmpty() && !padAt(point) ? Qt::ArrowCursor : Qt::CrossCursor;
}

void PlotArea::moveProbe(QPointF point) {
    const FigureSubject& shown = *session_.view();
    session_.setView(&ViewSettings::probe,
                     pad_->probeAt(point, inputSpace(shown.scene.experiment, shown.contents.view.plane)));
}

void PlotArea::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    focus_.clear();
    if (const Target* target = targetAt(pointOf(event))) {
        session_.openRun(target->cell, target->repeat);
    } else if (const int node = nodeAt(pointOf(event)); node > 0) {
        session_.setView(&ViewSettings::node, node == session_.document().view().node ? 0 : node);
    } else if (const std::vector<double> pointed = caseUnder(pointOf(event)); !pointed.empty()) {
        session_.setView(&ViewSettings::probe,
                         pointed == session_.document().view().probe ? std::vector<double>() : pointed);
    } else if (cursorAt(pointOf(event)) == Qt::CrossCursor && padAt(pointOf(event))) {
        pad_ = padAt(pointOf(event));
        moveProbe(pointOf(event));
    } else {
        drag_ = dragAt(pointOf(event));
        if (drag_) {
            atPress_ = session_.document().contents().setup();
            session_.document().beginGesture();
        }
        if (drag_ && drag_->handle) {
            chooseOwnerOf(*drag_->handle);
        } else if (!drag_) {
            chooseOwnerAt(pointOf(event));
        }
        if (drag_ && !drag_->handle && !invitationAt(pointOf(event)).isEmpty()) {
            pen_.emplace(atPress_, figure().panels[panelAt(pointOf(event)).value()], drag_->frame,
                         pointOf(event));
        }
    }
}

void PlotArea::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = pointOf(event);
    pointer_ = point;
    isProbing_ = true;
    if (pad_) {
        moveProbe(point);
    } else if (!drag_) {
        setCursor(cursorAt(point));
    } else if (pen_) {
        pen_->moveTo(point, session_.document());
    } else if (drag_->handle) {
        moveHandle(*drag_->handle, *drag_, point);
    } else if ((point - drag_->start).manhattanLength() > 4 || cursor().shape() == Qt::ClosedHandCursor) {
        setCursor(Qt::ClosedHandCursor);
        setInputRanges(session_.document(), pannedRange(drag_->frame.x, drag_->start.x(), point.x()),
                       pannedRange(drag_->frame.y, drag_->start.y(), point.y()), drag_->overPlane);
    }
    update();
}

void PlotArea::moveHandle(const Handle& handle, const Drag& drag, QPointF point) {
    const DragPoint target = drag.targetOf(handle, point);
    if (handle.id.movesView()) {
        session_.document().setView(dragged(atPress_, handle, target).view);
        return;
    }
    session_.document().editContents(nameOfDrag(handle.id),
                                     [&](Setup& setup) { setup = dragged(atPress_, handle, target); });
}

void PlotArea::mouseReleaseEvent(QMouseEvent* event) {
    pad_.reset();
    if (event->button() == Qt::LeftButton && drag_) {
        const bool isClick =
            !drag_->handle && !pen_ && (pointOf(event) - drag_->start).manhattanLength() <= 4;
        pen_.reset();
        drag_.reset();
        session_.document().endGesture();
        unsetCursor();
        update();
        if (isClick) {
            chooseOwnerAt(pointOf(event));
        }
    }
}

void PlotArea::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<std::size_t> index = panelAt(pointOf(event));
    if (const std::optional<int> input = inputAt(pointOf(event), figure(), frames()); input && !index) {
        askInputName(window(), session_.document(), *input);
        return;
    }
    if (event->button() != Qt::LeftButton || !index ||
        plotInfo(figure().panels[*index]).drawable != Drawable::Likelihood ||
        likelihoodsOf(session_.document().experiment()).empty() ||
        inputCount(session_.document().experiment()) > 2) {
        mousePressEvent(event);
        return;
    }
    if (const std::optional<Drag> held = dragAt(pointOf(event));
        held && held->handle && held->handle->id.part == HandleId::Part::PathPoint &&
        handleAt(pointOf(event), figure().panels[*index], held->frame, 6) != nullptr) {
        session_.document().edit(tr("Remove Point"), [handleId = held->handle->id](Experiment& whole) {
            plab::Shape& shape =
                ownProblem(whole).likelihoods.at(handleId.classIndex).at(handleId.component).shape;
            shape = withoutPoint(shape, handleId.point);
        });
        return;
    }
    const PanelFrame& frame = frames()[*index];
    const double x = roundTo(frame.x.toValue(pointOf(event).x()), frame.x.valuesPerPixel());
    const double y = roundTo(frame.y.toValue(pointOf(event).y()), frame.y.valuesPerPixel());
    Experiment trial = session_.document().experiment();
    session_.document().editContents(addPathPoint(trial, {x, y}) ? tr("Add Point") : tr("Add Component"),
                                     [x, y](Setup& setup) { addComponentAt(setup, x, y); });
}

void PlotArea::wheelEvent(QWheelEvent* event) {
    const std::optional<std::size_t> index = panelAt(pointOf(event));
    if (drag_ || !index || !(figure().panels[*index].overInput || figure().panels[*index].overPlane)) {
        return;
    }
    const ViewSettings& view = session_.document().view();
    const PanelFrame& frame = frames()[*index];
    const QPointF point = pointOf(event);
    const QPointF turns = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    setInputRanges(session_.document(), zoomedRange(frame.x, view.range, point.x(), turns.y(), -turns.x()),
                   zoomedRange(frame.y, view.secondRange, point.y(), turns.y(), 0),
                   figure().panels[*index].overPlane);
}

void PlotArea::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void PlotArea::contextMenuEvent(QContextMenuEvent* event) {
    if (!drag_) {
        const std::optional<std::size_t> index = panelAt(QPointF(event->pos()) / zoom(), textLine);
        emit menuRequested(index ? plotAt(*index) : std::string(), event->globalPos());
    }
}

}  // namespace plab
