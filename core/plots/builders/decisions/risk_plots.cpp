#include "core/analysis/measures.h"
#include "core/analysis/scores.h"
#include "core/analysis/tradeoffs.h"
#include "core/base/text.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/decisions/decision_marks.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

/// The proportions of the classes that the training set is meant to have.
Vector trainingProportions(const Experiment& experiment) {
    const std::vector<int> counts = dataSpec(experiment).counts;
    return Eigen::Map<const Eigen::VectorXi>(counts.data(), std::ssize(counts)).cast<double>() /
           trainingSize(experiment);
}

/// p(x | C) / p(x), with p(x) that of the training set. By eq. 2.1 it is an output over its class's
/// frequency.
Matrix trueScaledLikelihoods(const PlotContext& context) {
    const Matrix& logs = context.bayes().logLikelihoods;
    const Eigen::ArrayXXd relative = (logs.rowwise() - logs.colwise().maxCoeff()).array().exp();
    return relative.rowwise() /
           (trainingProportions(context.experiment()).transpose() * relative.matrix()).array();
}

/// A class without samples has none.
Matrix scaledLikelihoods(const Matrix& outputs, const Vector& frequencies) {
    return (frequencies.array() > 0).select(frequencies.cwiseInverse(), gap).matrix().asDiagonal() * outputs;
}

/// Returns the likelihood ratio of one class against the others, mixed as in the training set.
std::vector<double> ratioAgainstRest(const Matrix& scaled, Vector frequencies, int positive) {
    frequencies[positive] = 0;
    const Matrix known = scaled.array().isNaN().select(0, scaled);
    return toList(scaled.row(positive).array() /
                  (frequencies.transpose() * known / frequencies.sum()).array());
}

void addRoc(Panel& panel, PlotContext& context, const std::string& name, const ShownNetwork* network,
            Stroke stroke) {
    const Truth& truth = *context.scene().truth;
    const int positive = context.focusOutput();
    const auto& [outputs, confusion] = context.judged(network);
    const Tradeoff roc = rocCurve(outputs, truth.points(), positive);
    const Matrix joint = confusion.all();
    const double prior = joint.row(positive).sum();
    panel.curves.push_back({name, roc.xs, roc.ys, stroke});
    panel.dots.push_back({name + ":operating point",
                          {(joint.col(positive).sum() - joint(positive, positive)) / (1 - prior)},
                          {joint(positive, positive) / prior},
                          stroke.ink,
                          Dots::Symbol::Disc,
                          stroke.width + 7});
}

/// Cases per 1,000 are rounded so that they add up.
Matrix confusionAs(ConfusionForm form, const Confusion& confusion, bool showsRejected) {
    Matrix joint(confusion.accepted.rows(), confusion.accepted.cols() + (showsRejected ? 1 : 0));
    joint.rightCols(1) = confusion.rejected.rowwise().sum();
    joint.leftCols(confusion.accepted.cols()) = confusion.accepted;
    if (form == ConfusionForm::Rows) {
        joint.array().colwise() /= joint.rowwise().sum().array().eval();
    } else if (form == ConfusionForm::PerThousand) {
        std::ranges::transform(apportion(1000, toList(joint.cwiseMax(0))), joint.data(),
                               [](int cases) { return cases / 1000.0; });
    }
    return joint;
}

}  // namespace

Panel expectedLossPlot(PlotContext& context) {
    const DecisionRule rule = decisionRule(context.experiment());
    const Interval losses{std::min(0.0, rule.loss.minCoeff()),
                          std::max(rule.loss.maxCoeff(), rule.loss.minCoeff() + 1e-9)};
    // The crossings lie under the loss of the safest decision, so a much larger loss may leave the plot.
    const double safest = rule.loss.colwise().maxCoeff().minCoeff();
    const double top =
        safest > losses.low ? std::min(losses.high, losses.low + 3 * (safest - losses.low)) : losses.high;
    Panel panel = context.inputPanel("Expected loss of each decision",
                                     {.title = "loss", .range = Interval{losses.low, top}.padded(0.07)});
    panel.note = "the lowest wins";
    context.shadeTails(panel);
    if (context.showsTruth()) {
        context.addOutputCurves(panel, "true", rule.expectedLosses(context.bayes().posteriors),
                                truthStroke());
    }
    if (const ShownNetwork* network = context.chosen()) {
        context.addOutputCurves(panel, network->name, rule.expectedLosses(context.outputs(*network)),
                                network->stroke());
    }
    addRejectCost(panel, context);
    return panel;
}

Panel scaledLikelihoodsPlot(PlotContext& context) {
    const Vector proportions = trainingProportions(context.experiment());
    const double rarest = (proportions.array() > 0).select(proportions, 1).minCoeff();
    Panel panel = context.inputPanel(
        "Scaled likelihoods", {.title = "output ÷ frequency", .range = Interval{0, 1 / rarest}.padded(0.09)});
    context.shadeTails(panel);
    if (context.showsTruth()) {
        context.addOutputCurves(panel, "true", trueScaledLikelihoods(context), truthStroke());
    }
    if (const ShownNetwork* network = context.chosen()) {
        context.addOutputCurves(panel, network->name,
                                scaledLikelihoods(context.rawOutputs(*network), network->trained().priors()),
                                network->stroke());
    }
    context.addChosenLegend(panel);
    return panel;
}

Panel ratioPlot(PlotContext& context) {
    const int positive = context.focusOutput();
    const bool hasTwo = context.experiment().classes.size() == 2;
    Panel panel = context.inputPanel("Likelihood ratio", {.range = {5e-4, 2e3}, .logarithmic = true});
    panel.note =
        context.className(positive) + " to " + (hasTwo ? context.className(1 - positive) : "the rest");
    context.shadeTails(panel);
    const Ink ink = context.classInk(positive);
    if (context.showsTruth()) {
        panel.curves.push_back({"true", context.grid(),
                                ratioAgainstRest(trueScaledLikelihoods(context),
                                                 trainingProportions(context.experiment()), positive),
                                truthStroke(ink)});
    }
    if (const ShownNetwork* network = context.chosen()) {
        const Vector frequencies = network->trained().priors();
        const Matrix scaled = scaledLikelihoods(asProbabilities(context.rawOutputs(*network)), frequencies);
        panel.curves.push_back({network->name, context.grid(),
                                ratioAgainstRest(scaled, frequencies, positive), network->stroke(ink)});
    }
    if (hasTwo) {
        const Matrix loss = decisionRule(context.experiment()).loss;
        const Vector& priors = context.scene().truth->priors;
        const int other = 1 - positive;
        const double threshold = (loss(other, positive) - loss(other, other)) * priors[other] /
                                 ((loss(positive, other) - loss(positive, positive)) * priors[positive]);
        if (panel.y.range.contains(threshold)) {
            panel.curves.push_back(
                horizontalLine("best threshold", panel.x.range, threshold, {Ink{}.faded(0.8), 1}));
            panel.labels.push_back(
                {"Bayes: " + shortText(threshold), infinity, threshold, {}, Label::Style::Pill});
        }
    }
    return panel;
}

Panel rocPlot(PlotContext& context) {
    const int positive = context.focusOutput();
    const Interval unit = Interval{0, 1}.padded(0.04);
    Panel panel{.title = "ROC for " + context.className(positive),
                .note = "dot: the decision",
                .x = {.title = "false alarms", .range = unit},
                .y = {.title = "hits", .range = unit}};
    const Ink ink = context.classInk(positive);
    if (context.showsTruth()) {
        addRoc(panel, context, "Bayes", nullptr, truthStroke(ink));
    }
    const bool areSeveral = context.networks().size() > 1;
    for (const ShownNetwork& network : context.networks()) {
        const Stroke stroke = network.stroke(areSeveral ? Ink{Ink::Role::Network, network.line} : ink);
        if (network.state->isCurrent()) {
            addRoc(panel, context, network.name, &network, stroke);
        }
        panel.legend.insert(panel.legend.end(), areSeveral ? 1 : 0, {network.name, stroke});
    }
    return panel;
}

Panel confusionPlot(PlotContext& context) {
    constexpr std::array titles{"Confusion", "By true class", "Per 1,000"};
    const ShownNetwork* network =
        context.chosen() != nullptr && context.chosen()->state->isCurrent() ? context.chosen() : nullptr;
    if (network == nullptr && !context.showsTruth()) {
        return messagePanel("Confusion", "No network");
    }
    const bool compares = network != nullptr && context.showsTruth();
    const ConfusionForm form = context.view().confusion;
    const bool rejects = decisionRule(context.experiment()).rejects();
    const Matrix own = confusionAs(form, context.judged(network).confusion, rejects);
    NumberTable table{.format = form == ConfusionForm::PerThousand ? NumberTable::Format::PerThousand
                                                                   : NumberTable::Format::Percent,
                      .isShaded = true,
                      .asideName = "Bayes"};
    for (int c = 0; c < own.rows(); ++c) {
        table.columns.push_back(
            {(own.cols() == 2 ? "says " : "") + context.className(c), context.classInk(c)});
        table.rows.push_back({context.className(c), toList(own.row(c))});
        if (compares) {
            table.rows.back().asides =
                toList(confusionAs(form, context.judged(nullptr).confusion, rejects).row(c));
        }
    }
    if (rejects) {
        table.columns.push_back({"rejected", {Ink::Role::Muted}});
    }
    Panel panel = tablePanel(titles.at(static_cast<std::size_t>(form)), table);
    panel.note = (network != nullptr ? network->name : "Bayes") + (compares ? " (Bayes)" : "");
    panel.y.title = "true class";
    return panel;
}

}  // namespace plab
