#include "core/base/order.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/builders/posteriors/map_maker.h"
#include "core/plots/builders/posteriors/plane_plots.h"

namespace plab {
namespace {

/// The entropies at some inputs. The true ones are empty unless the truth is shown.
struct Doubts {
    Array aleatoric;
    Array epistemic;
    Array truth;
};

Doubts doubtsAt(const PlotContext& context, const ShownNetwork& network, const Matrix& inputs) {
    const Matrix parts = predictInBlocks(
        inputs,
        [&network](const Matrix& block) {
            const EntropySplit split = splitOfEntropy(network.state->members(block));
            return (Matrix(2, block.cols()) << split.aleatoric.transpose(), split.epistemic.transpose())
                .finished();
        },
        blocksFor(*network.trained().snapshot.model));
    return {parts.row(0), parts.row(1),
            context.showsTruth()
                ? entropies(context.scene().truth->predictor(onlyInputOf(network.trained().spec))(inputs))
                : Array()};
}

/// Returns the means of equal groups of typical inputs, from those of least entropy to those of most.
Doubts rankedDoubts(const PlotContext& context, const ShownNetwork& network) {
    const Doubts all = doubtsAt(context, network, typicalPoints(context.scene().truth->points(), 4000));
    const std::vector<Index> order =
        increasingOrder(all.truth.size() > 0 ? all.truth : Array(all.aleatoric + all.epistemic));
    const Index groups = std::min<Index>(40, std::ssize(order));
    const auto grouped = [&](const Array& values) {
        Array means(values.size() > 0 ? groups : 0);
        for (Index group = 0; group < means.size(); ++group) {
            const std::vector<Index> own(order.begin() + group * values.size() / groups,
                                         order.begin() + (group + 1) * values.size() / groups);
            means[group] = values(own).mean();
        }
        return means;
    };
    return {grouped(all.aleatoric), grouped(all.epistemic), grouped(all.truth)};
}

void addStackedDoubts(Panel& panel, const ShownNetwork& network, const std::vector<double>& xs,
                      const Doubts& doubts) {
    const Ink aleatoric = Ink::ofSign(1).faded(0.35);
    const Ink epistemic = Ink::ofSign(-1).faded(0.7);
    const std::vector<double> middle = toList(doubts.aleatoric);
    panel.bands.push_back(
        {network.name + ":aleatoric", xs, std::vector<double>(xs.size()), middle, network.dimmed(aleatoric)});
    panel.bands.push_back({network.name + ":epistemic", xs, middle,
                           toList(doubts.aleatoric + doubts.epistemic), network.dimmed(epistemic)});
    panel.legend = {{"Aleatoric", {aleatoric, 7}}, {"Epistemic", {epistemic, 7}}};
    if (doubts.truth.size() > 0) {
        panel.curves.push_back({"true", xs, toList(doubts.truth), truthStroke()});
        panel.legend.push_back({"True entropy", truthStroke()});
    }
}

std::vector<Panel> doubtMaps(const PlotContext& context, const ShownNetwork& network, const Axis& scale) {
    const Doubts doubts =
        doubtsAt(context, network, context.space().inputsInPlane(mapGrid(context).points()));
    const auto inkOf = [&scale](double nats) {
        return Ink::ofSign(1).faded(std::clamp(nats / scale.range.high, 0.0, 1.0));
    };
    const auto dimmed = [&](double nats) { return network.dimmed(inkOf(nats)); };
    std::vector<Panel> maps;
    if (context.showsTruth()) {
        maps.push_back(valueMap(context, "True entropy", "true", doubts.truth, inkOf));
    }
    if (context.showsTruth()) {
        maps.push_back(valueMap(context, "Entropy of " + network.name, network.name + ":entropy",
                                doubts.aleatoric + doubts.epistemic, dimmed));
    }
    maps.push_back(
        valueMap(context, "Aleatoric part", network.name + ":aleatoric", doubts.aleatoric, dimmed));
    maps.back().note = network.name;
    maps.push_back(
        valueMap(context, "Epistemic part", network.name + ":epistemic", doubts.epistemic, dimmed));
    addScatter(maps.back(), context);
    layOutMaps(maps, barOf(scale, inkOf), 2);
    return maps;
}

}  // namespace

std::vector<Panel> uncertaintyPlots(PlotContext& context) {
    const auto first = std::ranges::find_if(
        context.networks(), [](const ShownNetwork& network) { return network.state->hasMembers(); });
    if (!isOneOfM(context.experiment())) {
        return {messagePanel("Uncertainty", "Off: it needs one output for each class")};
    }
    if (first == context.networks().end()) {
        return {messagePanel("Uncertainty", hasMemberSpread(context.experiment())
                                                ? "No network with members is ready"
                                                : "Add a Bayesian network or an Ensemble")};
    }
    const ShownNetwork& network =
        context.chosen() != nullptr && context.chosen()->state->hasMembers() ? *context.chosen() : *first;
    const Axis scale{.title = "entropy (nats)",
                     .range = {0, 1.05 * std::log(static_cast<double>(context.experiment().classes.size()))}};
    if (inputCount(context.experiment()) == 2) {
        return doubtMaps(context, network, scale);
    }
    Panel panel = context.inputPanel("Uncertainty of " + network.name, scale);
    panel.weight = 1.5;
    if (!context.space().slice) {
        context.shadeTails(panel);
        addStackedDoubts(panel, network, context.grid(), doubtsAt(context, network, context.inputs()));
        return {panel};
    }
    const Doubts doubts = rankedDoubts(context, network);
    panel.overInput = false;
    panel.x = {
        .title = context.showsTruth() ? "inputs, by their true entropy (%)" : "inputs, surest first (%)",
        .range = {0, 100}};
    addStackedDoubts(panel, network, toList(Array::LinSpaced(doubts.aleatoric.size(), 0, 100)), doubts);
    return {panel};
}

}  // namespace plab
