#include "ui/plots/pen.h"

#include "core/base/text.h"
#include "ui/state/document.h"
#include "ui/theme.h"

namespace plab {

QString Pen::invitation(const Experiment& experiment, const Panel& panel) {
    if (panel.id == "likelihoods" && drawnComponent(experiment)) {
        return Document::tr("✎ Drag here to draw %1").arg(toQt(experiment.view.drawing));
    }
    if (panel.id == "posteriors" && takesGuess(experiment)) {
        return Document::tr("✎ Drag here to guess p(%1 | x)")
            .arg(toQt(experiment.classes[focusOutput(experiment)].name));
    }
    return {};
}

Pen::Pen(Experiment atPress, const Panel& panel, PanelFrame frame, QPointF start)
    : atPress_(std::move(atPress)),
      drawsLikelihood_(panel.id == "likelihoods"),
      frame_(std::move(frame)),
      trail_{start} {}

void Pen::moveTo(QPointF point, Document& document) {
    trail_.append(point);
    PenStroke stroke;
    for (const QPointF& at : trail_) {
        stroke.push_back({roundTo(frame_.x.range.clamp(frame_.x.toValue(at.x())), frame_.x.valuesPerPixel()),
                          frame_.y.toValue(at.y())});
    }
    document.edit(drawsLikelihood_ ? Document::tr("Draw Likelihood") : Document::tr("Sketch Guess"),
                  [&](Experiment& experiment) {
                      experiment = atPress_;
                      drawsLikelihood_ ? drawLikelihood(experiment, stroke) : drawGuess(experiment, stroke);
                  });
}

}  // namespace plab
