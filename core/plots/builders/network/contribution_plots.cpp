#include "core/base/text.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

#include <numeric>

namespace plab {
namespace {

/// Returns the range of all but the outer tenths of the grid, where a polynomial explodes. It always holds 0.
Interval rangeOfMiddle(const Matrix& values) {
    const Index skipped = values.cols() / 10;
    Interval range{0, 0};
    for (const double value : values.middleCols(skipped, values.cols() - 2 * skipped).reshaped()) {
        if (std::isfinite(value)) {
            range = range.joined({std::max(value, -1e100), std::min(value, 1e100)});
        }
    }
    return (range.length() > 1e-100 ? range : Interval{}).padded(0.1);
}

/// One step in the making of an output.
Panel stagePanel(const PlotContext& context, std::size_t before, const OutputTerms::Caption& caption,
                 Interval range) {
    Panel panel = context.inputPanel(std::to_string(before + 1) + ". " + caption.title, {.range = range});
    panel.note = caption.detail;
    panel.movesProbe = true;
    context.shadeTails(panel);
    if (const std::optional<double> at = context.probeOnLine()) {
        panel.curves.push_back({"", {*at, *at}, {range.at(-50), range.at(50)}, {{}, 1.1}});
    }
    return panel;
}

Panel termsPanel(const PlotContext& context, const ShownNetwork& network, const OutputTerms& terms) {
    constexpr std::size_t mostTerms = 48;
    Panel panel = stagePanel(context, 0, terms.termsCaption, rangeOfMiddle(terms.terms));
    const Unit lit = Unit::node(context.view().node - 1);
    const bool isAnyLit = std::ranges::count(terms.sources, lit) > 0;
    const Vector spans = terms.terms.rowwise().maxCoeff() - terms.terms.rowwise().minCoeff();
    std::vector<int> order(terms.sources.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int term) { return terms.sources[term] == lit ? infinity : spans[term]; });
    if (order.size() > mostTerms) {
        panel.note += "; the largest " + countText(mostTerms) + " of " + countText(std::ssize(order));
        order.erase(order.begin(), order.end() - mostTerms);
    }
    for (const int term : order) {
        const Ink unweighted = terms.kind == OutputTerms::Sum::Density ? context.classInk(term) : Ink{};
        const Ink ink = network.dimmed(terms.weights.empty() ? unweighted : Ink::ofSign(terms.weights[term]));
        panel.curves.push_back(
            {"term " + std::to_string(term + 1), context.grid(), toList(terms.terms.row(term)),
             terms.sources[term] == lit ? Stroke{ink, 3.2} : Stroke{ink.faded(isAnyLit ? 0.35 : 0.8), 1.3}});
    }
    return panel;
}

/// `truth` may be empty.
void addAgainstTruth(Panel& panel, const PlotContext& context, const ShownNetwork& network,
                     const std::string& series, const Array& own, const Array& truth, Ink ink) {
    if (truth.size() > 0) {
        panel.curves.push_back({"true " + series, context.grid(), toList(truth), truthStroke(ink)});
    }
    panel.curves.push_back({network.name + ":" + series, context.grid(), toList(own), {network.dimmed(ink)}});
}

Panel sumPanel(const PlotContext& context, const ShownNetwork& network, const OutputTerms& terms,
               const Array& posteriors) {
    const bool isDensity = terms.kind == OutputTerms::Sum::Density;
    Array truth = (posteriors / (1 - posteriors)).log();
    if (isDensity) {
        truth = posteriors.size() > 0 && network.trained().snapshot.model->estimatesLikelihoods()
                    ? context.bayes().density()
                    : Array();
    }
    constexpr double farthestLogOdds = 10;  // A truth that lies beyond would flatten the network's
    Interval range = rangeOfMiddle(terms.sum.transpose());
    if (truth.size() > 0) {
        range = range.joined(rangeOfMiddle(
            (isDensity ? truth : Array(truth.min(farthestLogOdds).max(-farthestLogOdds))).transpose()));
    }
    Panel panel = stagePanel(context, 1, terms.sumCaption, range);
    panel.y.title = isDensity ? "p(x)" : "log odds";
    addAgainstTruth(panel, context, network, panel.y.title, terms.sum, truth,
                    isDensity ? Ink{} : context.outputInk(context.focusOutput()));
    return panel;
}

}  // namespace

std::vector<Panel> contributionPlots(PlotContext& context) {
    const ShownNetwork* network = context.chosen();
    const Interval probabilities = Interval{}.padded(0.1);
    if (network == nullptr) {
        return {context.inputPanel("The output", {.range = probabilities})};
    }
    const int output = context.focusOutput();
    const Model& model = *network->trained().snapshot.model;
    const OutputTerms terms = insidesOf(model).outputTerms(context.inputs(), output);
    const Array truth =
        context.showsTruth()
            ? Array(context.scene()
                        .truth->predictor(onlyInputOf(network->trained().spec))(context.inputs())
                        .row(output))
            : Array();

    std::vector<Panel> panels;
    if (terms.terms.rows() > 0) {
        panels.push_back(termsPanel(context, *network, terms));
    }
    if (terms.kind != OutputTerms::Sum::Output) {
        panels.push_back(sumPanel(context, *network, terms, truth));
    }
    Panel last = stagePanel(context, panels.size(), terms.outputCaption, probabilities);
    last.y.ticked = {0, 1};
    last.y.title = context.outputName(output);
    addAgainstTruth(last, context, *network, context.outputName(output),
                    context.rawOutputs(*network).row(output), truth, context.outputInk(output));
    if (const std::optional<double> at = context.probeOnLine()) {
        last.dots.push_back({"",
                             {*at},
                             {model.predict(context.space().inputsAt(std::vector{*at}))(output)},
                             {},
                             Dots::Symbol::Disc,
                             7});
    }
    panels.push_back(std::move(last));
    if (context.showsTruth()) {
        panels[std::min<std::size_t>(1, panels.size() - 1)].legend = {{"True", truthStroke()},
                                                                      {network->name, {}}};
    }
    return panels;
}

}  // namespace plab
