#include <numbers>

#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/edits/ellipses.h"
#include "core/plots/builders/posteriors/estimated_likelihoods.h"
#include "core/plots/builders/posteriors/plane_plots.h"
#include "core/plots/context/plot_context.h"
#include "core/plots/context/stacks.h"

namespace plab {
namespace {

constexpr Index mostScattered = 10'000;

Curve ellipseCurve(std::string series, const Ellipse& ellipse, double deviations, Stroke stroke) {
    const Eigen::Array<double, 1, Eigen::Dynamic> angles =
        Eigen::RowVectorXd::LinSpaced(97, 0, 2 * std::numbers::pi);
    const Matrix points = (deviations * (ellipse.axes.col(0) * angles.cos().matrix() +
                                         ellipse.axes.col(1) * angles.sin().matrix()))
                              .colwise() +
                          ellipse.centre;
    return {std::move(series), toList(points.row(0)), toList(points.row(1)), stroke};
}

}  // namespace

void addScatter(Panel& panel, const PlotContext& context) {
    if (context.trainingSet() == nullptr || !context.shows(Detail::Samples)) {
        return;
    }
    const TrainingSet& data = *context.trainingSet();
    const Index shown = std::min(data.size(), mostScattered);
    const double opacity = std::clamp(18 / std::sqrt(static_cast<double>(shown)), 0.22, 0.8);

    std::map<int, Dots> byClass;
    for (const int c : context.shownClasses()) {
        byClass[c] = {"samples:" + context.className(c),
                      {},
                      {},
                      context.classInk(c).faded(opacity),
                      Dots::Symbol::Speck,
                      shown > 600 ? 2.0 : 3.0};
    }
    for (const Index n : evenRows(data.size(), shown)) {
        if (const auto dots = byClass.find(data.labels[n]); dots != byClass.end()) {
            context.addToMap(dots->second, data.inputs, n);
        }
    }
    for (auto& [c, dots] : byClass) {
        panel.dots.push_back(std::move(dots));
    }
    panel.note = shown < data.size() ? countText(shown) + " shown" : "";
}

Panel planeDataPlot(PlotContext& context) {
    Panel panel = context.planePanel(context.words().samples);
    panel.id = "likelihoods";
    std::vector<Mixture> likelihoods = likelihoodsOf(context.experiment());
    likelihoods.resize(context.experiment().classes.size());
    const double aspect = aspectOf(context.space());
    for (const int c : context.shownClasses()) {
        const Ink ink = context.classInk(c);
        if (likelihoods[c].empty()) {  // Or its ellipse would carry its name
            panel.legend.push_back({context.className(c), {ink, 7}});
        }
        for (int k = 0; const Component& component : likelihoods[c]) {
            const Ellipse ellipse(component.shape, aspect);
            panel.curves.push_back(ellipseCurve(context.className(c) + ":ellipse " + std::to_string(k + 1),
                                                ellipse, handleDeviations, {ink, 2}));
            if (k == 0) {
                // Over the ellipse or under it, whichever is further from the middle of the plot.
                const double side = ellipse.centre[1] > panel.y.range.at(0.5) ? 1 : -1;
                const double clear =
                    handleDeviations * placement(component.shape, 1).width + 0.065 * panel.y.range.length();
                panel.labels.push_back({context.className(c), ellipse.centre[0],
                                        ellipse.centre[1] + side * clear, ink, Label::Style::Bold});
            }
            for (const int axis : {0, 1}) {
                const Eigen::Vector2d end = ellipse.centre + handleDeviations * ellipse.axes.col(axis);
                panel.handles.push_back({{axis == 0 ? Grip::Part::FirstAxis : Grip::Part::SecondAxis, c, k},
                                         end[0],
                                         end[1],
                                         ink});
            }
            panel.handles.push_back(
                {{Grip::Part::Centre, c, k++}, ellipse.centre[0], ellipse.centre[1], ink});
        }
    }
    if (const std::string& plots = context.view().plot;
        hasCurvesAlongSlice(plots) && !stackHas(plots, "posteriors")) {
        const auto [a, b] = context.space().slice.value();
        panel.curves.push_back({"", {a[0], b[0]}, {a[1], b[1]}, {{Ink::Role::Warning}, 1.1}});
        panel.labels.push_back({"A", a[0], a[1] + 0.06 * panel.y.range.length(), {}, Label::Style::Bold});
        panel.labels.push_back({"B", b[0], b[1] + 0.06 * panel.y.range.length(), {}, Label::Style::Bold});
    }
    addEstimatedLikelihoods(panel, context);
    addScatter(panel, context);

    return panel;
}

}  // namespace plab
