#include "core/plots/builders/decisions/decision_marks.h"

#include "core/base/text.h"

namespace plab {
namespace {

constexpr Stroke thresholdStroke{{Ink::Role::Text, 0, 0.8}, 1};

/// Names the level line that was added last. On screen the name goes at one end of it, or wherever along it
/// no curve passes. A print or a slice may be too small for that, and so has the name in its legend.
void nameLevel(Panel& panel, const PlotContext& context, const std::string& name, double end = infinity) {
    const Curve& line = panel.curves.back();
    if (context.subject().isExported || context.space().slice) {
        panel.legend.push_back({name, line.stroke});
        return;
    }
    Label label{name, end, line.ys.front(), {}, Label::Style::Pill};
    for (const double fraction : {0.0, 0.75, 0.25, 0.5, 1.0}) {
        label.otherPoints.push_back({panel.x.range.at(fraction), label.y});
    }
    panel.labels.push_back(std::move(label));
}

void addThreshold(Panel& panel, const PlotContext& context, const DecisionRule& rule) {
    panel.handles.push_back({.id = {HandleId::Part::Threshold},
                             .x = infinity,
                             .y = rule.rejectBelow,
                             .rejectsNothing = !rule.rejects()});
    if (rule.rejects()) {
        panel.curves.push_back(
            horizontalLine("reject below", panel.x.range, rule.rejectBelow, thresholdStroke));
        nameLevel(panel, context, rejectionText(rule));
    }
}

/// With two classes, a cost rejects one band of the posteriors. With more it is no line on this plot.
void addRejectedBand(Panel& panel, const PlotContext& context, const DecisionRule& rule) {
    const int output = context.focusOutput();
    const std::optional<Interval> band = rule.rejectedPosteriors(output);
    if (const std::optional<double> even = rule.breakEven(output)) {
        panel.handles.push_back({.id = {HandleId::Part::Threshold},
                                 .x = infinity,
                                 .y = band ? band->high : *even,
                                 .rejectsNothing = !band});
    }
    if (band) {
        panel.curves.push_back(horizontalLine("reject from", panel.x.range, band->low, thresholdStroke));
        panel.curves.push_back(horizontalLine("reject up to", panel.x.range, band->high, thresholdStroke));
        nameLevel(panel, context,
                  "reject " + context.outputName(output) + " from " + shortText(band->low, 2) + " to " +
                      shortText(band->high, 2));
    }
}

/// Marks where a loss matrix of two classes moves the decision away from 0.5.
void addBreakEven(Panel& panel, const PlotContext& context, const DecisionRule& rule) {
    const int output = context.focusOutput();
    const std::optional<double> level = rule.breakEven(output);
    if (level && *level != 0.5 && !rule.rejectedPosteriors(output)) {
        panel.curves.push_back(
            horizontalLine("", panel.x.range, *level, {context.outputInk(output), 1.2, 4}));
        nameLevel(panel, context, "decide " + context.outputName(output) + " above " + shortText(*level, 2),
                  -infinity);
    }
}

}  // namespace

std::string rejectionText(const DecisionRule& rule) {
    if (rule.rejectsByCost) {
        return rule.rejectCost ? "reject at a cost of " + shortText(*rule.rejectCost) : "reject nothing";
    }
    return "reject below " + shortText(rule.rejectBelow);
}

void addDecisionMarks(Panel& panel, const PlotContext& context) {
    const DecisionRule rule = decisionRule(context.experiment());
    if (!isOneOfM(context.experiment())) {
        context.addClassLegend(panel);
    } else if (context.shows(Detail::Threshold)) {
        if (rule.rejects() || currentStep(context.contents()) == nullptr) {
            if (rule.rejectsByCost) {
                addRejectedBand(panel, context, rule);
            } else {
                addThreshold(panel, context, rule);
            }
        }
        addBreakEven(panel, context, rule);
    }
}

void addRejectCost(Panel& panel, const PlotContext& context) {
    const DecisionRule rule = decisionRule(context.experiment());
    if (!rule.rejectsByCost || !context.shows(Detail::Threshold) ||
        (!rule.rejectCost && currentStep(context.contents()) != nullptr)) {
        return;
    }
    const double level = rule.rejectCost.value_or(panel.y.range.at(0.93));
    panel.handles.push_back({.id = {HandleId::Part::RejectCost},
                             .x = infinity,
                             .y = panel.y.range.clamp(level),
                             .rejectsNothing = !rule.rejectCost});
    if (rule.rejectCost) {
        panel.curves.push_back(horizontalLine("reject cost", panel.x.range, level, thresholdStroke));
        nameLevel(panel, context, rejectionText(rule));
    }
}

}  // namespace plab
