#include "core/plots/builders/plots.h"
#include "core/plots/builders/posteriors/estimated_likelihoods.h"
#include "core/plots/context/plot_context.h"
#include "core/problem/component.h"

namespace plab {
namespace {

constexpr int rugSamples = 200;  // Of each class; more would be a solid bar
constexpr int rugRows = 4;
constexpr double rugRowHeight = 0.07;  // Of the height of the axis above 0

double weightedDensity(const Mixture& mixture, const Component& component, double x) {
    return weightProportion(mixture, component) * std::exp(logDensity(component.shape, x));
}

/// The curve runs only where it can be seen, and with no more points than its shape needs, since there may be
/// a thousand.
Curve componentCurve(const Mixture& mixture, const Component& component, const std::vector<double>& grid,
                     Stroke stroke) {
    constexpr double pointsPerWidth = 12;
    const Placement where = placement(component.shape);
    const Interval seen = bounds(component.shape).padded(0.25);
    const double step = std::holds_alternative<Gaussian>(component.shape) ? where.width / pointsPerWidth : 0;
    Curve curve{"", {}, {}, stroke};
    for (const double x : grid) {
        if (seen.contains(x) && (curve.xs.empty() || x - curve.xs.back() >= step)) {
            curve.xs.push_back(x);
            curve.ys.push_back(weightedDensity(mixture, component, x));
        }
    }
    return curve;
}

void addComponents(Panel& panel, const PlotContext& context, int c) {
    const Mixture& mixture = context.likelihoods()[c];
    const Ink ink = context.classInk(c);
    for (int k = 0; const Component& component : mixture) {
        if (isBit(component.shape)) {
            const double top = std::max(weightProportion(mixture, component), 0.01);
            panel.handles.push_back({.id = {HandleId::Part::Level, c, k++},
                                     .x = 1,
                                     .y = top * levelOf(component.shape, 0),
                                     .ink = ink,
                                     .unit = {0, top}});
            continue;
        }
        const Placement where = placement(component.shape);
        const double shoulder = where.centre + where.width;
        const double insideShoulder = where.centre + 0.999 * where.width;  // A uniform ends at its shoulder
        panel.handles.push_back({{HandleId::Part::Shoulder, c, k},
                                 shoulder,
                                 weightedDensity(mixture, component, insideShoulder),
                                 ink});
        panel.handles.push_back({{HandleId::Part::Peak, c, k},
                                 where.centre,
                                 weightedDensity(mixture, component, where.centre),
                                 ink});
        if (mixture.size() > 1) {
            panel.curves.push_back(componentCurve(mixture, component, context.grid(), {ink.faded(0.3), 1}));
        }
        ++k;
    }
}

/// The middle of the first stretch at which a curve is highest, which for a uniform is a plateau.
Index middleOfPeak(const Array& heights) {
    const auto isAtPeak = [top = 0.999 * heights.maxCoeff()](double height) { return height > top; };
    const auto first = std::ranges::find_if(heights, isAtPeak);
    return (first - heights.begin()) + (std::find_if_not(first, heights.end(), isAtPeak) - first - 1) / 2;
}

/// A class whose peak lies under another's is marked a little way out from where it stands highest alone.
Index clearOfOthers(const Array& own, const Array& others, Index peakAt) {
    constexpr double alone = 0.02;  // Of its peak, for the others
    constexpr double highEnough = 0.2;
    constexpr Index outwards = 30;  // Points of the grid
    Index best = 0;
    (own * (others < alone * own[peakAt]).cast<double>()).maxCoeff(&best);
    if (own[best] <= highEnough * own[peakAt]) {
        best = peakAt;
    }
    return std::clamp<Index>(best + (best > peakAt ? outwards : -outwards), 0, own.size() - 1);
}

/// Inside a tall curve, and above a low one. Nothing for a class that is out of view.
std::optional<std::array<double, 2>> placeForName(const PlotContext& context, int c) {
    Eigen::ArrayXXd heights = context.bayes().logLikelihoods.array().exp();
    const Array own = heights.row(c);
    heights.row(c).setZero();
    const Array others = heights.colwise().maxCoeff();
    const double peak = own.maxCoeff();
    const double top = context.framing().likelihoodTop;
    const bool isVisible = peak > 0.01 * top;
    if (!isVisible) {
        return std::nullopt;
    }
    const Index peakAt = middleOfPeak(own);
    const bool isCovered = others[peakAt] > 1.5 * peak;
    const bool isTall = peak > 0.45 * top;
    return std::array{context.grid()[isCovered ? clearOfOthers(own, others, peakAt) : peakAt],
                      isTall ? 0.3 * peak : peak + 0.2 * top};
}

std::vector<std::array<double, 2>> placesOverComponents(const PlotContext& context, int c) {
    const Mixture& mixture = context.likelihoods()[c];
    std::vector<std::array<double, 2>> places;
    for (const Component& component : mixture) {
        const Placement where = placement(component.shape);
        if (const double x = where.centre + where.width;
            mixture.size() > 1 && places.size() < 4 && context.framing().input.contains(x)) {
            places.push_back({x, weightedDensity(mixture, component, where.centre) +
                                     0.1 * context.framing().likelihoodTop});
        }
    }
    return places;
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

    if (const std::optional<std::array<double, 2>> place = placeForName(context, c)) {
        panel.labels.push_back({context.className(c), place->front(), place->back(), ink, Label::Style::Bold,
                                everywhere, placesOverComponents(context, c)});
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
        rug.ys.assign(rug.xs.size(), -(c % rugRows + 1) * rugRowHeight * context.framing().likelihoodTop);
        panel.dots.push_back(std::move(rug));
    }
    panel.note = thinning < 1 ? "ticks: some training samples" : "ticks: training samples";
}

}  // namespace

Panel likelihoodsPlot(PlotContext& context) {
    const double top = context.framing().likelihoodTop;
    const double rows = std::min<double>(rugRows, static_cast<double>(context.experiment().classes.size()));
    Panel panel = context.inputPanel(
        "Class likelihoods",
        {.title = "p(x | C)", .range = {-(rows + 0.6) * rugRowHeight * top, top}, .ticked = {0, infinity}});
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
    addEstimatedLikelihoods(panel, context);
    if (context.view().drawing.empty() && !panel.shades.empty() &&
        context.shows(Detail::Notes)) {  // The hint on drawing stands there
        panel.labels.push_back({"little data",
                                -infinity,
                                infinity,
                                {Ink::Role::Muted},
                                Label::Style::Plain,
                                panel.shades.front().x});
    }
    if (!context.shows(Detail::Samples)) {
        panel.y.range.low = 0;
    } else if (const TrainingSet* data = context.trainingSet()) {
        addRug(panel, context, *data);
    }
    const Vector& priors = context.scene().truth->priors;
    if (priors.minCoeff() < 0.99 * priors.maxCoeff()) {
        panel.note = "filled in proportion to the priors" + (panel.note.empty() ? "" : "; " + panel.note);
    }
    return panel;
}

}  // namespace plab
