#include "core/plots/builders/posteriors/comparisons.h"

#include <array>

#include "core/base/text.h"
#include "core/networks/timeline.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

constexpr std::size_t mostFaintCurves = 200;

/// Likelihoods that were fitted to a table keep its inputs, so its pins stay of use.
bool liesOnSameLine(const Experiment& pinned, const Experiment& now) {
    return hasTruePosteriors(pinned) || hasTruePosteriors(now) ? inputCount(pinned) == inputCount(now)
                                                               : columnNames(pinned) == columnNames(now);
}

/// Whether the panel of `network` shows a pinned network of this name.
bool showsPinned(const Experiment& experiment, const std::string& name, std::optional<int> network,
                 bool isFirst) {
    const std::optional<int> own = findNamed(experiment.networks, name);
    return own && experiment.networks[*own].shown ? network.value_or(*own) == *own : isFirst;
}

void addPinned(Panel& panel, const PlotContext& context, const std::string& source,
               const std::vector<double>& grid, const PinnedNetwork& own, Stroke stroke) {
    for (const int c : context.shownOutputs()) {
        const std::string series = source + ":" + context.outputName(c);
        if (c < own.outputs.rows()) {
            panel.curves.push_back({series, grid, toList(own.outputs.row(c)), stroke});
        }
        if (c < own.low.rows()) {
            panel.bands.push_back({series + ":10–90%", grid, toList(own.low.row(c)), toList(own.high.row(c)),
                                   stroke.ink.faded(0.33)});
        }
    }
}

}  // namespace

const SpreadOfDraws* shownSpread(const PlotContext& context) {
    return context.networks().empty() || context.networks().front().trained().tick < lastTick
               ? nullptr
               : context.scene().spread.get();
}

std::string drawsNote(const SpreadOfDraws& spread, std::optional<int> network) {
    const int wanted = spread.spec.draws;
    std::string note =
        (spread.count < wanted ? countText(spread.count) + " of " : "") + countText(wanted, "draw");
    if (network) {
        const NetworkSpread& own = spread.networks[*network];
        if (!own.exists()) {
            return "left out of the draws";
        }
        if (own.diverged > 0) {
            note += ", " + countText(own.diverged) + " diverged";
        }
        if (const auto unusable = spread.count - std::ssize(own.draws); unusable > 0) {
            note += ", " + countText(unusable) + " left out";
        }
    }
    return note;
}

bool addDraws(Panel& panel, const PlotContext& context, const ShownNetwork& network) {
    const SpreadOfDraws* spread = shownSpread(context);
    if (spread == nullptr) {
        panel.note = network.trained().tick < lastTick ? "draws show at the end" : "";
        return false;
    }
    const NetworkSpread& own = spread->networks[network.index];
    if (!own.exists()) {
        panel.note = drawsNote(*spread, network.index);
        return false;
    }
    const bool asBand = context.experiment().draws.show == DrawsShown::Band;
    const double opacity = context.scene().hasCurrentSpread() ? 1 : staleOpacity;
    const std::size_t faint = std::clamp<std::size_t>(
        mostFaintCurves / (context.networks().size() * context.shownOutputs().size()), 1, own.draws.size());
    for (const int c : context.shownOutputs()) {
        const std::string series = network.name + ":" + context.outputName(c);
        const Ink ink = context.outputInk(c).faded(opacity);
        if (asBand) {
            panel.bands.push_back({series + ":10–90%", spread->grid, toList(own.low.row(c)),
                                   toList(own.high.row(c)), ink.faded(0.25)});
            panel.curves.push_back(
                {series + ":median", spread->grid, toList(own.median.row(c)), {ink, 1.7, network.line}});
        }
        for (std::size_t draw = 1; !asBand && draw < faint; ++draw) {
            panel.curves.push_back({series + ":draw " + std::to_string(draw + 1),
                                    spread->grid,
                                    toList(own.draws[draw]->row(c)),
                                    {ink.faded(0.3), 0.9, network.line}});
        }
    }
    panel.note = drawsNote(*spread, network.index) +
                 (!asBand && faint < own.draws.size() ? "; " + std::to_string(faint) + " drawn" : "");
    return asBand;
}

void addPins(Panel& panel, const PlotContext& context, std::optional<int> network, bool isFirst) {
    static constexpr std::array<Ink, limits::pins> inks{
        {{Ink::Role::Text, 0, 0.45}, {Ink::Role::Network, 0, 0.55}, {Ink::Role::Warning, 0, 0.5}}};
    const Pin present{context.experiment(), tickOf(context.scene()), context.view().plane};
    for (std::size_t k = 0; const PinnedCurvesPtr& curves : context.subject().pins) {
        const Ink ink = inks.at(k++);
        if (!curves) {
            continue;
        }
        if (!liesOnSameLine(curves->pin.experiment, context.experiment())) {
            panel.legend.push_back({"Pinned: of other inputs, so not shown", {{Ink::Role::Paper}}});
            continue;
        }
        const std::string label = pinLabel(curves->pin, present);
        for (std::size_t i = 0; const NetworkSpec& spec : curves->pin.experiment.networks) {
            const PinnedNetwork& own = curves->networks[i++];
            if (showsPinned(context.experiment(), spec.name, network, isFirst)) {
                addPinned(panel, context, label + ":" + spec.name, curves->grid, own,
                          network ? Stroke{ink, 1.2} : Stroke{ink, 1.7, spec.line});
            }
        }
        panel.legend.push_back({label, {ink, 3}});
    }
}

Panel spreadPlot(PlotContext& context) {
    Panel panel = context.inputPanel("Bias² and variance", {.range = {1e-6, 1}, .logarithmic = true});
    const Ink biasInk{Ink::Role::Warning};
    panel.legend = {{"Bias²", {biasInk, 7}}, {"Variance", {{}, 7}}};
    context.shadeTails(panel);
    const SpreadOfDraws* spread = context.scene().spread.get();
    if (spread == nullptr) {
        return panel;
    }
    panel.note = drawsNote(*spread);
    const double opacity = context.scene().hasCurrentSpread() ? 1 : staleOpacity;
    const auto overClasses = [&](const Matrix& values) {
        return toList(values(context.shownOutputs(), Eigen::indexing::all).colwise().mean());
    };
    for (const ShownNetwork& network : context.networks()) {
        const NetworkSpread& own = spread->networks[network.index];
        if (!own.exists()) {
            continue;
        }
        panel.curves.push_back({network.name + ":bias squared",
                                spread->grid,
                                overClasses(own.biasSquared),
                                {biasInk.faded(opacity), 1.5, network.line}});
        panel.curves.push_back({network.name + ":variance",
                                spread->grid,
                                overClasses(own.variance),
                                {Ink{}.faded(opacity), 1.5, network.line}});
    }
    return panel;
}

}  // namespace plab
