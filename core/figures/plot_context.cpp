#include "core/figures/plot_context.h"
#include <numeric>

namespace plab {

PlotContext::PlotContext(const Scene& scene, const Framing& framing)
    : scene_(scene),
      framing_(framing),
      outputNames_(outputNames(scene.experiment)),
      networks_(shownNetworks(scene)) {
    framing_.input = experiment().view.range.value_or(framing.input);
    grid_ = plotGrid(scene.truth->problem, framing_.input, 600);
    bayes_ = scene.truth->problem.at(toPoints(grid_));
    for (int i = 0; i < std::ssize(outputNames_); ++i) {
        if (onlyOutput(experiment()).value_or(i) == i) {
            shownOutputs_.push_back(i);
        }
    }
    classes_ = shownOutputs_;
    if (!isOneOfM(experiment())) {
        classes_.resize(experiment().classes.size());
        std::iota(classes_.begin(), classes_.end(), 0);
    }
}

const ShownNetwork* PlotContext::chosen() const {
    const auto found =
        std::ranges::find(networks_, chosenNetwork(experiment()).value_or(-1), &ShownNetwork::index);
    return found == networks_.end() ? nullptr : &*found;
}

void PlotContext::addOutputCurves(Panel& panel, const std::string& source, const Matrix& values,
                                  Stroke style) const {
    const double opacity = style.ink.opacity;
    for (const int k : shownOutputs_) {
        style.ink = outputInk(k).faded(opacity);
        panel.curves.push_back({source + ":" + outputName(k), grid_, toList(values.row(k)), style});
    }
}

const Matrix& PlotContext::rawOutputs(const ShownNetwork& network) {
    const auto [entry, isNew] = outputs_.try_emplace(network.index);
    if (isNew) {
        entry->second = network.frame().snapshot.model->predict(toPoints(grid_));
    }
    return entry->second;
}

Panel PlotContext::inputPanel(std::string title, Axis y) const {
    return {.title = std::move(title),
            .x = {.title = "x", .range = framing_.input, .grid = false},
            .y = std::move(y),
            .overInput = true};
}

void PlotContext::shadeTails(Panel& panel) const {
    double from = -infinity;
    for (const Interval& dense : scene_.truth->quadrature.bulk) {
        panel.shades.push_back({"", {from, dense.low}, everywhere, {Ink::Role::Shade}});
        from = dense.high;
    }
    panel.shades.push_back({"", {from, infinity}, everywhere, {Ink::Role::Shade}});
}

void PlotContext::addNetworkLegend(Panel& panel) const {
    // From the experiment and not the frames, so that the legend holds still while networks retrain.
    for (const NetworkSpec& network : experiment().networks) {
        if (network.shown) {
            panel.legend.push_back({network.name, {.pattern = network.line}});
        }
    }
}

void PlotContext::addClassLegend(Panel& panel) const {
    for (const int k : shownOutputs_) {
        panel.legend.push_back({outputName(k), {outputInk(k), 7}});
    }
}

std::vector<ShownNetwork> shownNetworks(const Scene& scene) {
    std::vector<ShownNetwork> shown;
    for (int i = 0; i < std::ssize(scene.networks); ++i) {
        const NetworkState& state = scene.networks[i];
        const NetworkSpec& spec = scene.experiment.networks[i];
        if (spec.shown && state.frame && fits(*state.frame, scene.experiment)) {
            shown.push_back({i, spec.name, &state, spec.line});
        }
    }
    return shown;
}

Curve horizontalLine(std::string series, Interval across, double y, Stroke stroke) {
    return {std::move(series), {across.low, across.high}, {y, y}, stroke};
}

}  // namespace plab
