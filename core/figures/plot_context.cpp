#include "core/figures/plot_context.h"

namespace plab {

PlotContext::PlotContext(const Scene& scene, const Framing& framing)
    : scene_(scene), framing_(framing), networks_(shownNetworks(scene)) {
    framing_.input = experiment().view.range.value_or(framing.input);
    grid_ = plotGrid(scene.truth->problem, framing_.input, 600);
    bayes_ = scene.truth->problem.at(toPoints(grid_));
    const std::optional<int> only = findNamed(experiment().classes, experiment().view.onlyClass);
    for (int i = 0; i < std::ssize(experiment().classes); ++i) {
        if (only.value_or(i) == i) {
            classes_.push_back(i);
        }
    }
}

const ShownNetwork* PlotContext::chosen() const {
    const auto found =
        std::ranges::find(networks_, chosenNetwork(experiment()).value_or(-1), &ShownNetwork::index);
    return found == networks_.end() ? nullptr : &*found;
}

const Matrix& PlotContext::outputs(const ShownNetwork& network) {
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
    for (const int c : classes_) {
        panel.legend.push_back({className(c), {classInk(c), 7}});
    }
}

std::vector<ShownNetwork> shownNetworks(const Scene& scene) {
    std::vector<ShownNetwork> shown;
    for (int i = 0; i < std::ssize(scene.networks); ++i) {
        const NetworkState& state = scene.networks[i];
        const NetworkSpec& spec = scene.experiment.networks[i];
        if (spec.shown && state.frame &&
            state.frame->snapshot.model->outputCount() == std::ssize(scene.experiment.classes)) {
            shown.push_back({i, spec.name, &state, spec.line});
        }
    }
    return shown;
}

Curve horizontalLine(std::string series, Interval across, double y, Stroke stroke) {
    return {std::move(series), {across.low, across.high}, {y, y}, stroke};
}

}  // namespace plab
