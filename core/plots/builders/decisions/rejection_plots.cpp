#include "core/analysis/scores.h"
#include "core/analysis/tradeoffs.h"
#include "core/base/text.h"
#include "core/plots/builders/decisions/decision_marks.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

std::vector<double> inPercent(const std::vector<double>& proportions) {
    return toList(100 * toPoints(proportions));
}

/// Returns the point that the threshold gives. The first curve gets the handle.
Dots addErrorRejectCurve(Panel& panel, PlotContext& context, const std::string& name,
                         const ShownNetwork* network, Stroke stroke) {
    const Truth& truth = *context.scene().truth;
    const DecisionRule rule = decisionRule(context.experiment());
    const auto& [outputs, confusion] = context.judged(network);
    const Tradeoff curve = errorRejectCurve(outputs, truth.points(), rule);
    panel.curves.push_back(
        {name, inPercent(curve.xs), rule.rejectsByCost ? curve.ys : inPercent(curve.ys), stroke});
    if (panel.handles.empty()) {
        std::vector<std::array<double, 2>> thresholds;
        for (std::size_t i = 0; i < curve.xs.size(); ++i) {
            thresholds.push_back({100 * curve.xs[i], curve.thresholds[i]});
        }
        panel.handles.push_back(
            {.id = {HandleId::Part::RejectRate}, .thresholds = Shared(std::move(thresholds))});
    }

    const double accepted = confusion.accepted.sum();
    const double lost = rule.rejectsByCost ? confusion.accepted.cwiseProduct(rule.loss).sum()
                                           : 100 * (accepted - confusion.accepted.trace());
    return {name + ":threshold",
            {100 * confusion.rejected.sum()},
            {accepted > 1e-12 ? lost / accepted : 0},
            stroke.ink,
            Dots::Symbol::Disc,
            8};
}

std::vector<Interval> rejectedIntervals(const PlotContext& context, const Predictor& overInputs) {
    const Predictor predictor = context.space().along(overInputs);
    const std::vector<double> grid = context.space().details.empty()
                                         ? context.space().keptGrid()
                                         : toList(context.scene().truth->points().inputs);
    std::vector<Region> regions =
        decisionRule(context.experiment()).regions(predictor, grid, predictor(toPoints(grid)));
    if (!context.space().slice) {
        regions.front().range.low = -infinity;
        regions.back().range.high = infinity;
    }
    std::vector<Interval> rejected;
    for (const Region& region : withRejectionsJoined(regions)) {
        if (region.verdict.rejected) {
            rejected.push_back(region.range);
        }
    }
    return rejected;
}

std::string intervalText(Interval range, double resolution) {
    const auto number = [resolution](double x) { return shortText(roundTo(x, resolution), 12); };
    if (std::isinf(range.low)) {
        return std::isinf(range.high) ? "everything" : "under " + number(range.high);
    }
    return std::isinf(range.high) ? "over " + number(range.low)
                                  : number(range.low) + " to " + number(range.high);
}

}  // namespace

Panel errorRejectPlot(PlotContext& context) {
    const DecisionRule rule = decisionRule(context.experiment());
    Panel panel{
        .title = rule.rejectsByCost ? "Risk against rejection" : "Error against rejection",
        .note = context.subject().isExported ? "" : "drag the large dot",
        .x = {.title = "rejected (%)", .range = {-2, 102}},
        .y = {.title = rule.rejectsByCost ? "risk among the accepted" : "error among the accepted (%)"},
        .weight = 2.4};
    if (context.showsTruth()) {
        panel.dots.push_back(addErrorRejectCurve(panel, context, "Bayes", nullptr, truthStroke()));
        panel.legend.push_back({"Bayes", truthStroke()});
    }
    for (const ShownNetwork& network : context.networks()) {
        const Stroke stroke = network.stroke({Ink::Role::Network, network.line});
        if (network.state->isCurrent()) {
            panel.dots.push_back(addErrorRejectCurve(panel, context, network.name, &network, stroke));
        }
        panel.legend.push_back({network.name, stroke});
    }
    // Room for a network with only one of the inputs, and otherwise an axis that holds still while networks
    // train.
    const bool anySeesOne = std::ranges::any_of(
        context.experiment().networks, [](const NetworkSpec& network) { return !network.inputs.empty(); });
    double firstError = panel.curves.empty() ? 30 : panel.curves.front().ys.back();
    for (std::size_t i = 0; !context.showsTruth() && i < panel.curves.size(); ++i) {
        firstError = std::max(firstError, panel.curves[i].ys.back());
    }
    const double lowest = rule.rejectsByCost ? std::min(0.0, rule.loss.minCoeff()) : 0;
    const double leastSpan = rule.rejectsByCost ? std::max(1e-4 * (rule.loss.maxCoeff() - lowest), 1e-9) : 1;
    panel.y.range =
        Interval{lowest, lowest + (anySeesOne ? 2.4 : 1.35) * std::max(firstError - lowest, leastSpan)}
            .padded(0.03);
    panel.y.range.low = lowest;
    if (!panel.dots.empty()) {
        Dots& first = panel.dots.front();
        first.size = 18;
        panel.handles[0].x = first.xs[0];
        panel.handles[0].y = first.ys[0];
        panel.labels.push_back({rejectionText(rule),
                                panel.x.range.clamp(first.xs[0] + 14),
                                first.ys[0] + 0.13 * panel.y.range.length(),
                                {},
                                Label::Style::Pill});
    }
    return panel;
}

Panel rejectedIntervalsPlot(PlotContext& context) {
    constexpr std::size_t columns = 6;
    const Truth& truth = *context.scene().truth;
    const bool isSlice = context.space().slice.has_value();
    Panel panel{.title = isSlice ? "Rejected intervals of the slice, from A = 0 to B = 1"
                                 : "Rejected intervals of " + axisTitle(context.inputName(0)),
                .x = blankAxis({0, columns}),
                .y = {.grid = false}};
    const auto addRow = [&](const std::string& name, const std::optional<Predictor>& predictor) {
        const double y = -static_cast<double>(panel.y.ticks.size());
        panel.y.ticks.push_back({y, name});
        const std::vector<Interval> rejected =
            predictor ? rejectedIntervals(context, *predictor) : std::vector<Interval>();
        std::vector<std::string> cells;
        for (const Interval& range : rejected) {
            cells.push_back(intervalText(range, isSlice ? 0.01 : context.space().extents[0].length() / 500));
            panel.boxes.push_back({name, range, {y, y}, {}});  // Without height: for the CSV alone
        }
        if (cells.size() > columns) {
            cells[columns - 1] = "and " + std::to_string(cells.size() - columns + 1) + " more";
        } else if (cells.empty()) {
            cells.emplace_back(predictor ? "none" : "…");
        }
        for (std::size_t i = 0; i < std::min(columns, cells.size()); ++i) {
            const auto x = static_cast<double>(i);
            panel.labels.push_back({cells[i], x + 0.5, y, {}, Label::Style::Cell, {x, x + 1}});
        }
    };
    if (context.showsTruth()) {
        addRow("Bayes", truth.predictor());
    }
    for (const ShownNetwork& network : context.networks()) {
        addRow(network.name,
               network.state->isCurrent() ? std::optional(network.state->predictor()) : std::nullopt);
    }
    if (panel.y.ticks.empty()) {
        panel.y = blankAxis();
    }
    panel.rows = static_cast<int>(panel.y.ticks.size());
    panel.y.range = {0.5 - panel.rows, 0.5};
    return panel;
}

}  // namespace plab
