#include "core/plots/builders/plane_plots.h"
#include "core/plots/builders/plots.h"
#include "core/plots/builders/table_plots.h"
#include "core/plots/context/plot_context.h"
#include "core/problem/density.h"

namespace plab {
namespace {

constexpr int rugSamples = 200;  // Of each class; more would be a solid bar
constexpr int rugLanes = 4;
constexpr double laneShare = 0.07;  // Of the height of the axis above 0

double weightedDensity(const ClassSpec& owner, const Component& component, double x) {
    return weightShare(owner, component) * std::exp(logDensity(component.shape, x));
}

/// Only where it can be seen, and with no more points than its shape needs, since there may be a thousand.
Curve componentCurve(const ClassSpec& owner, const Component& component, const std::vector<double>& grid,
                     Stroke stroke) {
    constexpr double pointsPerWidth = 12;
    const Placement where = placement(component.shape);
    const Interval seen = where.within(1.5 * kindOf(component.shape).visibleWidths);
    const double step = std::holds_alternative<Gaussian>(component.shape) ? where.width / pointsPerWidth : 0;
    Curve curve{"", {}, {}, stroke};
    for (const double x : grid) {
        if (seen.contains(x) && (curve.xs.empty() || x - curve.xs.back() >= step)) {
            curve.xs.push_back(x);
            curve.ys.push_back(weightedDensity(owner, component, x));
        }
    }
    return curve;
}

void addComponents(Panel& panel, const PlotContext& context, int c) {
    const ClassSpec& owner = context.experiment().classes[c];
    const Ink ink = context.classInk(c);
    for (int k = 0; const Component& component : owner.likelihood) {
        const Placement where = placement(component.shape);
        const double shoulder = where.centre + where.width;
        const double insideShoulder = where.centre + 0.999 * where.width;  // A uniform ends at its shoulder
        panel.handles.push_back(
            {{Grip::Part::Shoulder, c, k}, shoulder, weightedDensity(owner, component, insideShoulder), ink});
        panel.handles.push_back(
            {{Grip::Part::Peak, c, k}, where.centre, weightedDensity(owner, component, where.centre), ink});
        if (owner.likelihood.size() > 1) {
            panel.curves.push_back(componentCurve(owner, component, context.grid(), {ink.faded(0.3), 1}));
        }
        ++k;
    }
}

void addLikelihood(Panel& panel, const PlotContext& context, int c, bool isShown) {
    const Ink ink = context.classInk(c).faded(isShown ? 1 : 0.55);
    const std::vector<double>& xs = context.grid();
    const std::vector<double> ys = toList(context.bayes().logLikelihoods.row(c).array().exp());
    // Where two fills cross is then where the decision changes.
    const Vector& priors = context.scene().truth->priors;
    panel.bands.push_back({"", xs, std::vector<double>(xs.size()),
                           toList(toPoints(ys) * (priors[c] / priors.maxCoeff())), ink.faded(0.14)});
    panel.curves.push_back({isShown ? context.className(c) : "", xs, ys, {ink, 2}});

    // The name goes under the middle of the highest stretch, which for a uniform is a plateau.
    const double peak = std::ranges::max(ys);
    const double top = context.framing().likelihoodTop;
    const auto first = std::ranges::find_if(ys, [peak](double y) { return y > 0.999 * peak; });
    const auto last = std::find_if(first, ys.end(), [peak](double y) { return y <= 0.999 * peak; });
    if (peak > 0.01 * top) {
        Index middle = ((first - ys.begin()) + (last - ys.begin()) - 1) / 2;
        Eigen::ArrayXXd others = context.bayes().logLikelihoods.array().exp();
        others.row(c).setZero();
        if (others.col(middle).maxCoeff() >
            1.5 * peak) {  // Under another's peak, it moves out to where its own class leads
            (toPoints(ys).array() * (others.colwise().maxCoeff() < 0.02 * peak).cast<double>())
                .row(0)
                .maxCoeff(&middle);
            middle = ys[middle] > 0.2 * peak ? middle : first - ys.begin();
            middle = std::min<Index>(middle + (middle > first - ys.begin() ? 30 : -30), std::ssize(xs) - 1);
        }
        const double x = xs[std::max<Index>(middle, 0)];
        const double y = peak > 0.45 * top ? 0.3 * peak : peak + 0.2 * top;
        panel.labels.push_back({context.className(c), x, y, ink, Label::Style::Bold});
    }
}

/// Each class is thinned by the same factor, so a rare class still looks rare.
void addRug(Panel& panel, const PlotContext& context, const TrainingSet& data) {
    const Index classCount = std::ssize(context.experiment().classes);
    const double thinning =
        std::min(1.0, static_cast<double>(rugSamples * classCount) / static_cast<double>(data.size()));
    const Vector counts = data.classFrequencies() * static_cast<double>(data.size());
    for (const int c : context.shownClasses()) {
        Dots rug{
            "samples:" + context.className(c), {}, {}, context.classInk(c).faded(0.6), Dots::Symbol::Tick, 4};
        const auto wanted = static_cast<std::size_t>(std::ceil(std::round(counts[c]) * thinning));
        for (auto label = data.labels.begin(); rug.xs.size() < wanted; ++label) {
            label = std::find(label, data.labels.end(), c);
            rug.xs.push_back(data.inputs(0, label - data.labels.begin()));
        }
        rug.ys.assign(rug.xs.size(), -(c % rugLanes + 1) * laneShare * context.framing().likelihoodTop);
        panel.dots.push_back(std::move(rug));
    }
    panel.note = thinning < 1 ? "ticks: some of the training samples" : "ticks: the training samples";
}

}  // namespace

Panel likelihoodsPlot(PlotContext& context) {
    if (context.experiment().table) {
        return inputCount(context.experiment()) == 1 ? histogramsPlot(context) : planeDataPlot(context);
    }
    const double top = context.framing().likelihoodTop;
    const double lanes = std::min<double>(rugLanes, static_cast<double>(context.experiment().classes.size()));
    Panel panel = context.inputPanel(
        "Class likelihoods",
        {.title = "p(x | C)", .range = {-(lanes + 0.6) * laneShare * top, top}, .ticked = {0, infinity}});
    panel.weight = 1.15;

    context.shadeTails(panel);
    // A posterior makes no sense without the other classes, so they stay, faintly.
    for (int c = 0; c < std::ssize(context.experiment().classes); ++c) {
        if (std::ranges::count(context.shownClasses(), c) == 0) {
            addLikelihood(panel, context, c, false);
        }
    }
    for (const int c : context.shownClasses()) {
        addComponents(panel, context, c);
        addLikelihood(panel, context, c, true);
    }
    if (context.view().drawing.empty()) {  // The hint on drawing stands there
        panel.labels.push_back({"little data",
                                -infinity,
                                infinity,
                                {Ink::Role::Muted},
                                Label::Style::Plain,
                                panel.shades.front().x});
    }
    if (const TrainingSet* data = context.trainingSet()) {
        addRug(panel, context, *data);
    }
    const Vector& priors = context.scene().truth->priors;
    if (priors.minCoeff() < 0.99 * priors.maxCoeff()) {
        panel.note = "filled in proportion to the priors" + (panel.note.empty() ? "" : "; " + panel.note);
    }
    return panel;
}

}  // namespace plab
