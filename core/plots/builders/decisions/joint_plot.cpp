// The textbook picture: each likelihood times its prior, with the areas that a boundary gets wrong.
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"
#include "core/problem/component.h"

namespace plab {
namespace {

/// A way to decide along the input.
struct Partition {
    std::vector<Region> regions;
    Matrix confusion;  ///< It holds the joint probabilities, true class × decided class.
};

/// Where the decision between two classes changes.
struct Crossing {
    double x = 0;
    int leftClass = 0;
};

Matrix jointDensities(const Truth& truth, const std::vector<double>& xs) {
    return truth.priors.asDiagonal() * truth.at(toPoints(xs)).logLikelihoods.array().exp().matrix();
}

Partition bestPartition(PlotContext& context) {
    DecisionRule rule = decisionRule(context.experiment());
    rule.rejectBelow = 0;
    rule.rejectCost.reset();
    const Predictor truth = context.scene().truth->predictor();
    Partition best{rule.regions(truth, context.grid(), context.bayes().posteriors),
                   context.judged(nullptr).confusion.all()};
    std::erase_if(best.regions, [](const Region& region) { return region.verdict.decided < 0; });
    return best;
}

/// Returns the Bayes rule's boundary at which most inputs fall. If it has none, it is halfway between the
/// classes.
Crossing mainCrossing(const PlotContext& context, const Partition& best) {
    const double first = placement(context.likelihoods()[0].front().shape).centre;
    const double second = placement(context.likelihoods()[1].front().shape).centre;
    Crossing busiest{(first + second) / 2, first <= second ? 0 : 1};
    double most = -1;
    for (std::size_t i = 1; i < best.regions.size(); ++i) {
        const Region& left = best.regions[i - 1];
        const double x = (left.range.high + best.regions[i].range.low) / 2;
        const double density = jointDensities(*context.scene().truth, {x}).sum();
        if (left.verdict.decided != best.regions[i].verdict.decided && density > most) {
            busiest = {x, left.verdict.decided};
            most = density;
        }
    }
    return busiest;
}

Partition partitionAt(const PlotContext& context, const Crossing& crossing) {
    const int rightClass = 1 - crossing.leftClass;
    const Interval seen{context.grid().front(), context.grid().back()};
    const double cut = seen.clamp(crossing.x);
    Partition own{{{{seen.low, cut}, {crossing.leftClass}}, {{cut, seen.high}, {rightClass}}},
                  Matrix::Zero(2, 2)};
    for (const int c : {0, 1}) {
        const Mixture& mixture = context.likelihoods()[c];
        double onLeft = 0;
        for (const Component& component : mixture) {
            onLeft += weightProportion(mixture, component) * cumulative(component.shape, crossing.x);
        }
        own.confusion(c, crossing.leftClass) = context.scene().truth->priors[c] * onLeft;
        own.confusion(c, rightClass) = context.scene().truth->priors[c] * (1 - onLeft);
    }
    return own;
}

void shadeErrors(Panel& panel, const PlotContext& context, const Partition& partition) {
    for (const Region& region : partition.regions) {
        std::vector<double> xs{region.range.low};
        std::ranges::copy_if(context.grid(), std::back_inserter(xs),
                             [&region](double x) { return region.range.contains(x); });
        xs.push_back(region.range.high);
        const Matrix heights = jointDensities(*context.scene().truth, xs);
        for (int c = 0; c < heights.rows(); ++c) {
            if (c != region.verdict.decided) {
                panel.bands.push_back({"", xs, std::vector<double>(xs.size()), toList(heights.row(c)),
                                       context.classInk(c).faded(0.45)});
            }
        }
        if (region.range.high < context.grid().back()) {
            panel.curves.push_back(
                {"", {region.range.high, region.range.high}, {0, panel.y.range.high}, {{}, 1.5}});
        }
    }
}

void addOutline(Panel& panel, const PlotContext& context, const Matrix& heights, int c) {
    const Truth& truth = *context.scene().truth;
    const Ink ink = context.classInk(c);
    panel.curves.push_back({context.className(c), context.grid(), toList(heights.row(c)), {ink, 2.5}});
    Index peak = 0;
    if (const double height = heights.row(c).maxCoeff(&peak); height > 0) {
        panel.labels.push_back({context.className(c), context.grid()[peak],
                                height + 0.17 * panel.y.range.high, ink, Label::Style::Bold});
    }
    for (int k = 0; const Component& component : context.likelihoods()[c]) {
        const double centre = placement(component.shape).centre;
        const double likelihood = std::exp(truth.at(toPoints(std::vector{centre})).logLikelihoods(c, 0));
        if (!isBit(component.shape) && likelihood > 0) {
            panel.handles.push_back({.id = {HandleId::Part::Prior, c, k},
                                     .x = centre,
                                     .y = truth.priors[c] * likelihood,
                                     .ink = ink,
                                     .unit = {0, likelihood}});
        }
        ++k;
    }
}

/// If one error costs more, the risk is least where its class's curve, scaled up by as much, crosses the
/// other.
void addCostlierCurve(Panel& panel, const PlotContext& context, const Matrix& heights) {
    const Matrix loss = decisionRule(context.experiment()).loss;
    const std::array regrets{loss(0, 1) - loss(0, 0), loss(1, 0) - loss(1, 1)};
    if (regrets[0] > 0 && regrets[1] > 0 && regrets[0] != regrets[1]) {
        const int costlier = regrets[0] > regrets[1] ? 0 : 1;
        const double factor = regrets.at(costlier) / regrets.at(1 - costlier);
        const std::string name = context.className(costlier) + " × " + shortText(factor);
        const Stroke stroke{context.classInk(costlier).faded(0.6), 1.2};
        panel.curves.push_back({name, context.grid(), toList(factor * heights.row(costlier)), stroke});
        panel.legend.push_back({name, stroke});
    }
}

void nameTheTwoErrors(Panel& panel, const PlotContext& context, const Matrix& confusion) {
    const int positive = positiveClass(context.experiment());
    for (const auto& [name, c] : {std::pair("misses", positive), std::pair("false alarms", 1 - positive)}) {
        const double proportion = confusion(c, 1 - c);
        panel.legend.push_back(
            {fmt::format("{} {}", name, percentText(proportion)), {context.classInk(c).faded(0.45), 9}});
        panel.dots.push_back({name, {0}, {proportion}, {}, Dots::Symbol::None});
    }
}

std::string costText(const Experiment& experiment, const Matrix& confusion) {
    const double risk = confusion.cwiseProduct(decisionRule(experiment).loss).sum();
    return experiment.decision.loss.empty() ? percentText(risk) : fixedText(risk, 3);
}

}  // namespace

Panel jointPlot(PlotContext& context) {
    const Experiment& experiment = context.experiment();
    const std::string title = "Likelihoods × priors";
    if (inputCount(experiment) > 1) {
        return messagePanel(title, "Off: it needs one input");
    }
    const double top = context.framing().jointTop;
    Panel panel = context.inputPanel(title, {.title = "p(x | C) p(C)", .range = {0, top}});
    panel.weight = 2.2;
    const Matrix heights = jointDensities(*context.scene().truth, context.grid());
    const Partition best = bestPartition(context);
    const std::string measure = experiment.decision.loss.empty() ? "error " : "risk ";
    Label cost{measure + costText(experiment, best.confusion) + ", the least possible",
               infinity,
               infinity,
               {},
               Label::Style::Pill};
    Partition shown = best;
    if (experiment.classes.size() == 2) {
        const Crossing crossing = mainCrossing(context, best);
        cost.x = context.view().boundary.value_or(crossing.x);
        if (context.view().boundary) {
            shown = partitionAt(context, {cost.x, crossing.leftClass});
            cost.text = measure + costText(experiment, shown.confusion) + "; the least is " +
                        costText(experiment, best.confusion);
        }
        panel.handles.push_back({.id = {HandleId::Part::Boundary},
                                 .x = cost.x,
                                 .y = 0.62 * top,
                                 .unit = {crossing.x, crossing.x}});
        nameTheTwoErrors(panel, context, shown.confusion);
        addCostlierCurve(panel, context, heights);
    } else {
        panel.note = "shaded: the errors";
    }
    panel.labels.push_back(cost);
    shadeErrors(panel, context, shown);
    for (int c = 0; c < heights.rows(); ++c) {
        addOutline(panel, context, heights, c);
    }
    return panel;
}

}  // namespace plab
