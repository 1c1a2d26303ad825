#include "core/plots/context/plot_context.h"

#include <numbers>
#include <numeric>

#include "core/analysis/scores.h"
#include "core/base/text.h"
#include "core/edits/ellipses.h"

namespace plab {

PlotContext::PlotContext(const FigureSubject& subject)
    : subject_(subject),
      framing_(subject.framing),
      space_(inputSpace(experiment(), view().plane)),
      likelihoods_(hasTruePosteriors(experiment()) ? ownProblem(experiment()).asWanted().likelihoods
                                                   : std::vector<Mixture>()),
      outputNames_(outputNames(experiment())),
      networks_(shownNetworks(scene())) {
    framing_.input = view().range.value_or(framing_.input);
    framing_.secondInput = view().secondRange.value_or(framing_.secondInput);
    grid_ = space_.drawnGrid(framing_.input, framing_.isCoarse ? 300 : 600);
    inputs_ = space_.inputsAt(grid_);
    bayes_ = scene().truth->at(inputs_);
    for (int i = 0; i < std::ssize(outputNames_); ++i) {
        if (onlyOutput(contents()).value_or(i) == i) {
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
        std::ranges::find(networks_, chosenNetwork(contents()).value_or(-1), &ShownNetwork::index);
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
        entry->second = network.trained().snapshot.model->predict(inputs_);
    }
    return entry->second;
}

const PlotContext::Judged& PlotContext::judged(const ShownNetwork* network) {
    const auto [entry, isNew] = judged_.try_emplace(network);
    if (isNew) {
        const Truth& truth = *scene().truth;
        const Predictor predictor = network != nullptr ? network->state->predictor() : truth.predictor();
        entry->second.outputs = predictor(truth.points().inputs);
        entry->second.confusion =
            confusionOf(predictor, entry->second.outputs, truth, decisionRule(experiment()));
    }
    return entry->second;
}

Panel PlotContext::inputPanel(std::string title, Axis y) const {
    Axis x = inputAxis(0, framing_.input);
    if (space_.slice) {
        x = {.ticks = {{0, "A"}, {0.5, holdsInputs() ? "slice, rest at medians" : "slice"}, {1, "B"}},
             .grid = false};
    }
    return {.title = std::move(title), .x = std::move(x), .y = std::move(y), .overInput = true};
}

Axis PlotContext::inputAxis(int input, Interval range) const {
    std::vector<Tick> levels;
    for (const std::string& level : space_.columns[input].levels) {
        levels.push_back({static_cast<double>(levels.size()), level});
    }
    std::erase_if(levels, [range](const Tick& tick) { return !range.contains(tick.value); });
    return {.title = axisTitle(inputName(input)),
            .range = range,
            .ticks = levels,
            .grid = false,
            .isSymbol = hasTruePosteriors(experiment()) && givenName(contents().inputs, input) == InputName{},
            .input = input};
}

Panel PlotContext::planePanel(std::string title) const {
    return {.title = std::move(title),
            .x = inputAxis(space_.pair[0], framing_.input),
            .y = inputAxis(space_.pair[1], framing_.secondInput),

            .overPlane = true,
            .hasEqualScales = hasEqualScales(),
            .leastWidth = 140,
            .leastHeight = 105};
}

bool PlotContext::hasEqualScales() const {
    const InputName across = givenName(contents().inputs, space_.pair[0]);
    const InputName up = givenName(contents().inputs, space_.pair[1]);
    if (across.unit != up.unit || space_.columns[space_.pair[0]].isCategory() ||
        space_.columns[space_.pair[1]].isCategory()) {
        return false;
    }
    return !across.unit.empty() || (hasTruePosteriors(experiment()) && aspectOf(space_) == 1);
}

void PlotContext::addToMap(Dots& dots, const Matrix& rows, Index n) const {
    const auto placeOn = [&](std::size_t axis, double stride) {
        const int input = space_.pair.at(axis);
        const bool shakes = space_.columns[input].isCategory();
        return rows(input, n) + (shakes ? 0.7 * (std::fmod(static_cast<double>(n) * stride, 1.0) - 0.5) : 0);
    };
    const double x = placeOn(0, std::numbers::phi);
    const double y = placeOn(1, std::numbers::sqrt2);
    if (!std::isnan(x + y)) {
        dots.xs.push_back(x);
        dots.ys.push_back(y);
    }
}

Vector PlotContext::probe() const {
    const std::vector<double>& chosen = view().probe;
    if (!space_.slice) {
        const Interval range = framing_.input;
        return space_.inputsAt(
            std::vector{chosen.size() == 1 ? chosen[0] : roundTo(range.at(0.55), range.length() / 20)});
    }
    if (std::ssize(chosen) > 2 && std::ssize(chosen) == inputCount(experiment())) {
        return toPoints(chosen).transpose();
    }
    return chosen.size() == 2 ? space_.inputsInPlane(toPoints(chosen).transpose())
                              : space_.inputsAt(std::vector{0.5});
}

std::optional<double> PlotContext::probeOnLine() const {
    const Vector point = probe();
    if (!space_.slice) {
        return point[0];
    }
    constexpr double onLine = 0.02;  // Of the map's sides
    const Eigen::Array2d sides(framing_.input.length(), framing_.secondInput.length());
    const Eigen::Array2d start(space_.slice->front().data());
    const Eigen::Vector2d along = (Eigen::Array2d(space_.slice->back().data()) - start) / sides;
    const Eigen::Vector2d offset = (point(space_.pair).array() - start) / sides;
    const double position = offset.dot(along) / along.squaredNorm();
    return (offset - position * along).norm() < onLine ? std::optional(position) : std::nullopt;
}

const TrainingSet* PlotContext::trainingSet() const {
    const DataSpec wanted = dataSpec(experiment());
    const TrainingSet* data = nullptr;
    for (const NetworkState& network : scene().networks) {
        if (network.trained && (data == nullptr || network.trained->spec.data == wanted)) {
            data = network.trained->data.get();
        }
    }
    return data;
}

void PlotContext::shadeTails(Panel& panel) const {
    if (scene().truth->integration->bulkDensity == 0 || !shows(Detail::Shading)) {
        return;
    }
    if (space_.slice) {
        const auto isSparse = [this](std::size_t i) {
            return std::exp(bayes_.logDensity[static_cast<Index>(i)]) <
                   scene().truth->integration->bulkDensity;
        };
        for (std::size_t i = 0; i < grid_.size(); ++i) {
            if (isSparse(i) && i > 0 && isSparse(i - 1)) {
                panel.shades.back().x.high = grid_[i];
            } else if (isSparse(i)) {
                panel.shades.push_back({"", {grid_[i], grid_[i]}, everywhere, {Ink::Role::Shade}});
            }
        }
        return;
    }
    double from = -infinity;
    for (const Interval& dense : scene().truth->integration->bulk) {
        panel.shades.push_back({"", {from, dense.low}, everywhere, {Ink::Role::Shade}});
        from = dense.high;
    }
    panel.shades.push_back({"", {from, infinity}, everywhere, {Ink::Role::Shade}});
}

void PlotContext::addNetworkLegend(Panel& panel) const {
    // The entries come from the experiment and not the trained networks, so that the legend holds still while
    // networks retrain.
    for (const NetworkSpec& network : experiment().networks) {
        if (network.shown) {
            panel.legend.push_back({network.name, {.pattern = network.line}});
        }
    }
}

void PlotContext::addChosenLegend(Panel& panel) const {
    if (showsTruth()) {
        panel.legend.push_back({"True", truthStroke()});
    }
    if (const ShownNetwork* network = chosen()) {
        panel.legend.push_back({network->name, network->stroke()});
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
        if (spec.shown && (state.hasOutputs() || state.isOutOfDate())) {
            shown.push_back({i, spec.name, &state, spec.line});
        }
    }
    return shown;
}

Curve horizontalLine(std::string series, Interval across, double y, Stroke stroke) {
    return {std::move(series), {across.low, across.high}, {y, y}, stroke};
}

}  // namespace plab
