#include "core/plots/builders/comparisons.h"

#include <array>

#include "core/base/text.h"
#include "core/networks/timeline.h"
#include "core/plots/builders/plots.h"

namespace plab {
namespace {

constexpr std::size_t mostFaintCurves = 200;  // More would hide each other, and slow the window

std::string drawsNote(const PlotContext& context, const Spread& spread) {
    const int wanted = spread.spec.draws;
    std::string note =
        (spread.count < wanted ? countText(spread.count) + " of " : "") + countText(wanted, "draw");
    for (const ShownNetwork& network : context.networks()) {
        if (const int diverged = spread.networks[network.index].diverged; diverged > 0) {
            note += ", " + network.name + " diverged in " + countText(diverged);
        }
    }
    return note;
}

/// Likelihoods that were fitted to a table keep its inputs, so its pins stay of use.
bool liesOnSameLine(const Experiment& pinned, const Experiment& now) {
    return hasTruth(pinned) || hasTruth(now) ? inputCount(pinned) == inputCount(now)
                                             : columnNames(pinned) == columnNames(now);
}

}  // namespace

bool addDraws(Panel& panel, const PlotContext& context) {
    const Spread* spread = context.scene().spread.get();
    if (spread == nullptr || context.networks().empty()) {
        return false;
    }
    if (context.networks().front().frame().tick < lastTick) {
        panel.note = "draws show at the end";
        return false;
    }
    const bool asBand = context.experiment().draws.show == DrawsShown::Band;
    const double opacity = context.scene().hasCurrentSpread() ? 1 : staleOpacity;
    const std::size_t faint = std::clamp<std::size_t>(
        mostFaintCurves / (context.networks().size() * context.shownOutputs().size()), 1, spread->count);
    for (const ShownNetwork& network : context.networks()) {
        const NetworkSpread& own = spread->networks[network.index];
        for (const int c : context.shownOutputs()) {
            const std::string series = network.name + ":" + context.outputName(c);
            const Ink ink = context.outputInk(c).faded(opacity);
            if (asBand) {
                panel.bands.push_back({series + ":10–90%", spread->grid, toList(own.low.row(c)),
                                       toList(own.high.row(c)), ink.faded(0.16)});
                panel.curves.push_back(
                    {series + ":median", spread->grid, toList(own.median.row(c)), {ink, 1.7, network.line}});
            }
            for (std::size_t draw = 1; !asBand && draw < faint; ++draw) {
                panel.curves.push_back({series + ":draw " + std::to_string(draw + 1),
                                        spread->grid,
                                        toList(own.draws[draw]->row(c)),
                                        {ink.faded(0.22), 1, network.line}});
            }
        }
    }
    panel.title = asBand ? "Median outputs and 10–90%" : "Outputs over repeated draws";
    panel.note =
        drawsNote(context, *spread) +
        (!asBand && std::cmp_less(faint, spread->count) ? ", " + std::to_string(faint) + " drawn" : "");
    return asBand;
}

void addPins(Panel& panel, const PlotContext& context) {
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
        for (std::size_t i = 0; i < curves->outputs.size(); ++i) {
            const NetworkSpec& network = curves->pin.experiment.networks[i];
            for (const int c : context.shownOutputs()) {
                if (c < curves->outputs[i].rows()) {
                    panel.curves.push_back({label + ":" + network.name + ":" + context.outputName(c),
                                            curves->grid,
                                            toList(curves->outputs[i].row(c)),
                                            {ink, 1.7, network.line}});
                }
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
    const Spread* spread = context.scene().spread.get();
    if (spread == nullptr) {
        return panel;
    }
    panel.note = drawsNote(context, *spread);
    const double opacity = context.scene().hasCurrentSpread() ? 1 : staleOpacity;
    const auto overClasses = [&](const Matrix& values) {
        return toList(values(context.shownOutputs(), Eigen::all).colwise().mean());
    };
    for (const ShownNetwork& network : context.networks()) {
        const NetworkSpread& own = spread->networks[network.index];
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
