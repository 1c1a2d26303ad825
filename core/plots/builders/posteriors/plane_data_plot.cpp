#include <numbers>

#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/edits/ellipses.h"
#include "core/edits/path_edits.h"
#include "core/figure/contours.h"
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

/// One component on the map.
struct Outlined {
    const Shape& shape;
    std::string series;
    Ink ink;
    int owner;
    int place;
};

void addEllipse(Panel& panel, const PlotContext& context, const Outlined& own) {
    const Ellipse ellipse(own.shape, aspectOf(context.space()));
    panel.curves.push_back(ellipseCurve(own.series, ellipse, handleDeviations, {own.ink, 2}));
    for (const int axis : {0, 1}) {
        const Eigen::Vector2d end = ellipse.centre + handleDeviations * ellipse.axes.col(axis);
        if (context.writtenInputs() == 2) {
            panel.handles.push_back(
                {{axis == 0 ? HandleId::Part::FirstAxis : HandleId::Part::SecondAxis, own.owner, own.place},
                 end[0],
                 end[1],
                 own.ink});
        }
    }
    panel.handles.push_back(
        {{HandleId::Part::Centre, own.owner, own.place}, ellipse.centre[0], ellipse.centre[1], own.ink});
}

void addPath(Panel& panel, const Outlined& own) {
    const Matrix& points = std::get<Path>(own.shape).points();
    panel.curves.push_back({own.series, toList(points.row(0)), toList(points.row(1)), {own.ink, 2}});
    for (int i = 0; i < points.cols(); ++i) {
        panel.handles.push_back(
            {{HandleId::Part::PathPoint, own.owner, own.place, 0, i}, points(0, i), points(1, i), own.ink});
    }
}

/// Outlines where its density has fallen as far as a Gaussian's has on its ellipse.
void addOutline(Panel& panel, const PlotContext& context, const Outlined& own) {
    const PlaneGrid grid{bounds(own.shape, 0).padded(0.1), bounds(own.shape, 1).padded(0.1), 120};
    const Array logs = logDensities(own.shape, context.space().inputsInPlane(grid.points()));
    addContours(panel.curves.emplace_back(Curve{own.series, {}, {}, {own.ink, 2}}), grid,
                (logs - logs.maxCoeff() + handleDeviations * handleDeviations / 2).max(-2));
    const Placement x = placement(own.shape, 0);
    const Placement y = placement(own.shape, 1);
    for (int input = 0; input < std::min<Index>(2, context.writtenInputs()); ++input) {
        if (!isBit(own.shape, input) && !std::holds_alternative<Path>(marginal(own.shape, input))) {
            panel.handles.push_back({{HandleId::Part::Width, own.owner, own.place, input},
                                     x.centre + (input == 0 ? x.width : 0),
                                     y.centre + (input == 1 ? y.width : 0),
                                     own.ink});
        }
    }
    if (context.space().bits.size() < 2) {
        panel.handles.push_back(
            {{HandleId::Part::Centre, own.owner, own.place}, x.centre, y.centre, own.ink});
    }
}

void addClassOutlines(Panel& panel, const PlotContext& context, int c) {
    const Ink ink = context.classInk(c);
    const Mixture& mixture = context.likelihoods()[c];
    for (int k = 0; k < std::ssize(mixture); ++k) {
        const Shape& shape = mixture[k].shape;
        const auto named = [&](const std::string& kind) {
            return Outlined{shape, context.className(c) + ":" + kind + " " + std::to_string(k + 1), ink, c,
                            k};
        };
        if (std::holds_alternative<Gaussian>(shape)) {
            addEllipse(panel, context, named("ellipse"));
        } else if (std::holds_alternative<Path>(shape)) {
            addPath(panel, named("path"));
        } else {
            addOutline(panel, context, named("outline"));
        }
    }
    if (!std::holds_alternative<Gaussian>(mixture.front().shape)) {
        panel.legend.push_back({context.className(c), {ink, 7}});
        return;
    }
    // Over the ellipse or under it, whichever is further from the middle of the plot.
    const Placement up = placement(mixture.front().shape, 1);
    const double side = up.centre > panel.y.range.at(0.5) ? 1 : -1;
    const double clear = handleDeviations * up.width + 0.065 * panel.y.range.length();
    panel.labels.push_back({context.className(c), placement(mixture.front().shape).centre,
                            up.centre + side * clear, ink, Label::Style::Bold});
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
    Panel panel = context.planePanel(context.phrases().samples);
    panel.id = "likelihoods";
    for (const int c : context.shownClasses()) {
        if (context.likelihoods().empty() || context.holdsInputs()) {
            panel.legend.push_back({context.className(c), {context.classInk(c), 7}});
        } else {
            addClassOutlines(panel, context, c);
        }
    }
    if (!context.view().drawing.empty() && takesPaths(context.experiment())) {
        panel.handles.clear();  // They would catch the pen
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
