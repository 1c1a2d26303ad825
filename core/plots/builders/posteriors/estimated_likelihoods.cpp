#include "core/plots/builders/posteriors/estimated_likelihoods.h"

#include "core/figure/contours.h"
#include "core/plots/context/plot_context.h"

namespace plab {

void addEstimatedLikelihoods(Panel& panel, const PlotContext& context) {
    const auto estimates = [](const ShownNetwork& network) {
        return network.trained().snapshot.model->estimatesLikelihoods();
    };
    if (context.holdsInputs() || std::ranges::none_of(context.networks(), estimates)) {
        return;
    }
    for (Curve& curve : panel.curves) {
        if (!curve.series.empty() && hasTruePosteriors(context.experiment())) {
            curve.stroke = truthStroke(curve.stroke.ink);
        }
    }
    if (hasTruePosteriors(context.experiment())) {
        panel.legend.push_back({"True", truthStroke()});
    }
    const PlaneGrid plane{panel.x.range, panel.y.range, context.framing().isCoarse ? 40 : 80};
    const Matrix inputs = panel.overPlane ? context.space().inputsInPlane(plane.points()) : context.inputs();
    for (const ShownNetwork& network : context.networks()) {
        if (!estimates(network)) {
            continue;
        }
        const Eigen::ArrayXXd densities =
            network.trained().snapshot.model->logLikelihoods(inputs).array().exp();
        for (const int c : context.shownClasses()) {
            Curve curve{
                network.name + ":" + context.className(c), {}, {}, network.stroke(context.classInk(c))};
            if (panel.overPlane) {
                addContours(curve, plane, densities.row(c) - std::exp(-2) * densities.row(c).maxCoeff());
            } else {
                curve.xs = context.grid();
                curve.ys = toList(densities.row(c));
            }
            panel.curves.push_back(std::move(curve));
        }
        panel.legend.push_back({network.name, network.stroke()});
    }
}

}  // namespace plab
