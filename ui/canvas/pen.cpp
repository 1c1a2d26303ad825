#include "ui/canvas/pen.h"

#include "core/base/text.h"
#include "core/edits/path_edits.h"
#include "core/plots/catalogue.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"

namespace plab {

QString Pen::invitation(const Setup& setup, const Panel& panel) {
    if (plotInfo(panel).drawable == Drawable::Likelihood &&
        (drawnComponent(setup) || (!setup.view.drawing.empty() && takesPaths(setup.experiment)))) {
        return Document::tr("✎ Drag here to draw %1").arg(toQt(setup.view.drawing));
    }
    if (plotInfo(panel).drawable == Drawable::Guess && takesGuess(setup)) {
        return Document::tr("✎ Drag here to guess the curve of %1")
            .arg(toQt(setup.experiment.classes[focusOutput(setup)].name));
    }
    return {};
}

Pen::Pen(Setup atPress, const Panel& panel, PanelFrame frame, QPointF start)
    : atPress_(std::move(atPress)),
      drawsLikelihood_(plotInfo(panel).drawable == Drawable::Likelihood),
      frame_(std::move(frame)),
      trail_{start} {}

void Pen::moveTo(QPointF point, Document& document) {
    trail_.append(point);
    PenStroke stroke;
    for (const QPointF& at : trail_) {
        stroke.push_back({roundTo(frame_.x.range.clamp(frame_.x.toValue(at.x())), frame_.x.valuesPerPixel()),
                          inputCount(atPress_.experiment) > 1 ? frame_.y.range.clamp(frame_.y.toValue(at.y()))
                                                              : frame_.y.toValue(at.y())});
    }
    document.editContents(drawsLikelihood_ ? Document::tr("Draw Likelihood") : Document::tr("Sketch Guess"),
                          [&](Setup& setup) {
                              setup = atPress_;
                              if (takesPaths(setup.experiment)) {
                                  drawPath(setup, stroke);
                              } else if (drawsLikelihood_) {
                                  drawLikelihood(setup, stroke);
                              } else {
                                  drawGuess(setup, stroke);
                              }
                          });
}

}  // namespace plab
