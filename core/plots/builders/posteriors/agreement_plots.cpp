#include "core/base/text.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/posteriors/many_inputs.h"
#include "core/plots/builders/posteriors/teaching_marks.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

void addAgreement(Panel& panel, const PlotContext& context, const ShownNetwork& network,
                  const Matrix& points) {
    const std::optional<int> only = onlyInputOf(network.trained().spec);
    const Matrix truth = context.scene().truth->predictor(only)(points);
    const Matrix outputs = network.state->predictor()(points);
    if (hasManyKnownInputs(context.experiment())) {
        const std::vector<int>& shown = context.shownOutputs();
        const auto locate = [known = context.scene().truth, own = network.state->predictor(), only,
                             shown](const Vector& point) {
            return placesOf(known->predictor(only)(point)(shown, Eigen::indexing::all),
                            own(point)(shown, Eigen::indexing::all));
        };
        panel.cases = std::make_shared<const Cases>(
            Cases{points, placesOf(truth(shown, Eigen::indexing::all), outputs(shown, Eigen::indexing::all)),
                  locate});
    }
    const bool isFew = outputs.size() < 600;
    const std::optional<Matrix> aim = aimOf(context.experiment(), network.index, points);
    Dots outside{network.name + ":no training data",
                 {},
                 {},
                 network.dimmed({Ink::Role::Warning, 0, 0.6}),
                 Dots::Symbol::Cross,
                 4};
    Dots aimed{network.name + ":aim", {}, {}, Ink{}.faded(0.5), Dots::Symbol::Speck, 1.5};
    for (const int k : context.shownOutputs()) {
        Dots own{network.name + ":" + context.outputName(k),
                 {},
                 {},
                 network.dimmed(context.outputInk(k)).faded(isFew ? 0.8 : 0.45),
                 Dots::Symbol::Speck,
                 isFew ? 4.0 : 2.5};
        for (Index n = 0; n < points.cols(); ++n) {
            Dots& dots = context.experiment().training.keep.holds(points, n) ? own : outside;
            dots.xs.push_back(truth(k, n));
            dots.ys.push_back(outputs(k, n));
            if (aim && &dots == &own) {
                aimed.xs.push_back(truth(k, n));
                aimed.ys.push_back((*aim)(k, n));
            }
        }
        panel.dots.push_back(std::move(own));
    }
    for (const auto& [dots, note] :
         {std::pair(&aimed, "dark: the cost's aim"), std::pair(&outside, "crosses: no training data")}) {
        if (!dots->xs.empty()) {
            panel.dots.push_back(std::move(*dots));
            panel.note = note;
        }
    }
    if (only) {
        panel.note = "given " + context.inputName(*only).name + " alone";
    } else if (context.experiment().draws.count > 1) {
        panel.note = "draw 1";
    }
}

std::vector<Panel> agreementRows(const PlotContext& context, std::size_t mostAgreementsInRow) {
    const Experiment& experiment = context.experiment();
    const auto shown =
        static_cast<std::size_t>(std::ranges::count(experiment.networks, true, &NetworkSpec::shown));
    if (!context.showsTruth() || shown == 0) {
        return {messagePanel("Agreement", shown == 0 ? "No network is shown" : context.phrases().noTruth)};
    }
    const int dots = context.framing().isCoarse ? 1200 : 2400;
    const Matrix points =
        typicalPoints(context.scene().truth->points(),
                      std::max(150, dots / static_cast<int>(context.shownOutputs().size())));
    const std::size_t rows = (shown + mostAgreementsInRow - 1) / mostAgreementsInRow;
    std::vector<Panel> panels;
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        if (!experiment.networks[i].shown) {
            continue;
        }
        const bool isFirst = panels.size() % ((shown + rows - 1) / rows) == 0;
        Panel& panel = panels.emplace_back(
            Panel{.id = "agreement",
                  .title = experiment.networks[i].name,
                  .x = {.title = "true posterior", .range = {-0.04, 1.04}},
                  .y = {.title = isFirst ? "output" : "", .range = {-0.15, 1.15}, .ticked = {0, 1}},
                  .besidePrevious = !isFirst});
        panel.curves.push_back({"", {0, 1}, {0, 1}, truthStroke(Ink{}.faded(0.6))});
        if (const auto network = std::ranges::find(context.networks(), i, &ShownNetwork::index);
            network != context.networks().end()) {
            addAgreement(panel, context, *network, points);
        } else if (context.scene().networks[i].trained) {
            panel.note = "not scored";
        }
    }
    return panels;
}

}  // namespace

std::vector<Panel> agreementPlots(PlotContext& context) {
    return agreementRows(context, 3);
}

Panel sumHistogram(PlotContext& context) {
    constexpr int bins = 41;
    const Truth& truth = *context.scene().truth;
    const bool sumsToOne = isOneOfM(context.experiment());
    const Interval range =
        sumsToOne ? Interval{0.59, 1.41} : Interval{-0.1, 0.1 + static_cast<double>(truth.sets.size())};
    Panel panel{.id = "sum",
                .title = "Summed outputs",
                .note = sumsToOne ? "" : "need not be 1",
                .x = {.title = "sum", .range = range},
                .y = {.title = "% of inputs", .range = {0, 105}, .ticked = {0, 100}}};
    if (sumsToOne) {
        panel.curves.push_back({"", {1, 1}, {0, 105}, truthStroke(Ink{}.faded(0.6))});
    }
    const WeightedPoints points = thinned(truth.points(), 4000);
    for (const ShownNetwork& network : context.networks()) {
        const Array sums = network.state->rawPredictor()(points.inputs).colwise().sum();
        Array percentages = Array::Zero(bins);
        for (Index n = 0; n < sums.size(); ++n) {
            if (range.contains(sums[n])) {
                percentages[std::min(bins - 1, static_cast<int>(bins * (sums[n] - range.low) /
                                                                range.length()))] += 100 * points.weights[n];
            }
        }
        const Array middles = Array::LinSpaced(bins, range.at(0.5 / bins), range.at(1 - 0.5 / bins));
        panel.curves.push_back({network.name, toList(middles), toList(percentages), network.stroke()});
    }
    return panel;
}

std::vector<Panel> manyInputsOverview(PlotContext& context) {
    std::vector<Panel> panels{profilePlot(context), projectedSamplesPlot(context), sumHistogram(context)};
    panels[0].width = 1.6;
    panels[0].weight = 1.15;
    panels[2].width = 0.85;
    panels[1].besidePrevious = panels[2].besidePrevious = true;
    panels[1].legend.clear();
    context.addNetworkLegend(panels[2]);
    std::ranges::move(agreementRows(context, 4), std::back_inserter(panels));
    panels.back().id = "agreement";
    return panels;
}

}  // namespace plab
