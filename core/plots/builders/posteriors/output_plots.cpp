#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/edits/sketches.h"
#include "core/plots/builders/decisions/decision_marks.h"
#include "core/plots/builders/plots.h"
#include "core/plots/builders/posteriors/comparisons.h"
#include "core/plots/builders/posteriors/table_plots.h"
#include "core/plots/builders/posteriors/teaching_marks.h"
#include "core/plots/context/plot_context.h"

#include <span>

namespace plab {
namespace {

/// The targets of the output in focus, each in the colour of its sample's class.
void addTargets(Panel& panel, const PlotContext& context) {
    const TrainingSet* data = context.trainingSet();
    if (!context.view().targets || data == nullptr || context.space().slice) {
        return;
    }

    std::map<int, Dots> byClass;
    for (const Index n : evenRows(data->size(), 400)) {
        const int c = data->labels[n];
        Dots& dots = byClass
                         .try_emplace(c, Dots{"targets:" + context.className(c),
                                              {},
                                              {},
                                              context.classInk(c).faded(0.35),
                                              Dots::Symbol::Disc,
                                              5})
                         .first->second;
        dots.xs.push_back(data->inputs(0, n));
        dots.ys.push_back(data->target(context.focusOutput(), n));
    }
    for (auto& [c, dots] : byClass) {
        panel.dots.push_back(std::move(dots));
    }
    panel.note = "dots: targets";
}

void addGuesses(Panel& panel, const PlotContext& context) {
    const Experiment& experiment = context.experiment();
    const Predictor predictor = guessPredictor(context.contents(), *context.scene().truth);
    if (!predictor) {
        return;
    }
    const Matrix values = predictor(context.inputs());
    const Stroke pencil{{Ink::Role::Warning}, 2.4};
    for (const Guess& guess : context.contents().guesses) {
        const int c = findNamed(experiment.classes, guess.className).value();
        if (std::ranges::count(context.shownOutputs(), c) > 0) {
            panel.curves.push_back(
                {"guess:" + guess.className, context.grid(), toList(values.row(c)), pencil});
        }
    }
    panel.legend.push_back({"Your guess", pencil});
}

void addMemberBands(Panel& panel, const PlotContext& context, const ShownNetwork& network) {
    const MemberOutputs members = network.state->members(context.inputs());
    for (const int k : context.shownOutputs()) {
        const Eigen::ArrayX2d band = bandOf(members[k]);
        panel.bands.push_back({network.name + ":" + context.outputName(k) + ":members", context.grid(),
                               toList(band.col(0)), toList(band.col(1)),
                               network.dimmed(context.outputInk(k).faded(0.2))});
    }
    const std::string name = "80% of the members";
    if (std::ranges::count(panel.legend, name, &LegendEntry::text) == 0) {
        panel.legend.push_back({name, {Ink{}.faded(0.2), 9}});
    }
}

void addNetworkOutputs(Panel& panel, PlotContext& context, const ShownNetwork& network) {
    if (network.state->hasMembers() && context.experiment().draws.count == 1) {
        addMemberBands(panel, context, network);
    }
    if (!network.state->correction.isNone()) {
        const Stroke before{network.dimmed({}).faded(0.45), 0.9, network.line};
        context.addOutputCurves(panel, network.name + ":raw", context.rawOutputs(network), before);
        panel.title = "Corrected outputs";
        if (context.networks().size() > 1) {
            panel.note = "thin: before";
        } else if (context.experiment().draws.count == 1) {
            panel.legend.push_back({"Uncorrected", before});
        }
    }
    if (const std::optional<int> input = onlyInputOf(network.trained().spec); input && context.showsTruth()) {
        panel.note = "faint: one input";
        context.addOutputCurves(panel, "true given x" + std::to_string(*input + 1),
                                context.scene().truth->predictor(input)(context.inputs()),
                                {Ink{}.faded(0.13), 4});
    }
    context.addOutputCurves(panel, network.name, context.outputs(network), network.stroke());
}

void explainFailures(Panel& panel, const Scene& scene, std::optional<std::size_t> network = {}) {
    double y = 0.9;
    if (const std::string note = unseenClassesNote(scene.experiment); !note.empty()) {
        panel.labels.push_back({note, -infinity, 0.1, {Ink::Role::Warning}, Label::Style::Pill});
    }
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        const NetworkSpec& spec = scene.experiment.networks[i];
        if (const std::string problem = scene.networks[i].problem();
            spec.shown && !problem.empty() && network.value_or(i) == i) {
            panel.labels.push_back(
                {spec.name + " " + problem, -infinity, y, {Ink::Role::Warning}, Label::Style::Pill});
            y -= 0.17;
        }
    }
}

/// While the truth is hidden, it must not give away what the outputs are.
std::string outputsTitle(const PlotContext& context) {
    const bool isAlone = context.shownOutputs().size() == 1;
    const std::string& name = context.outputName(context.focusOutput());
    if (!context.view().truth && !context.experiment().networks.empty()) {
        return isAlone ? "output for " + name : "output";
    }
    return "p(" + (isAlone ? name : "C") + " | x)";
}

Panel emptyOutputsPanel(const PlotContext& context, std::string title) {
    Panel panel = context.inputPanel(
        std::move(title), {.title = outputsTitle(context), .range = {-0.1, 1.12}, .ticked = {0, 1}});
    panel.weight = 2.1;
    context.shadeTails(panel);
    return panel;
}

/// Dark, and on a pale edge that parts it from the fan under it.
void addTruthOnTop(Panel& panel, const PlotContext& context) {
    const Matrix truth = context.scene().truth->asOutputs(context.bayes().posteriors);
    // Without colour, only its width can tell it from the draws' median.
    const bool isGrey = context.subject().isExported && context.contents().figure.palette != Palette::Colour;
    const Stroke dark = isGrey ? Stroke{Ink{}.faded(0.4), 5} : Stroke{{}, 2};
    for (const int c : context.shownOutputs()) {
        panel.curves.insert(panel.curves.end(), isGrey ? 0 : 1,
                            {"", context.grid(), toList(truth.row(c)), {{Ink::Role::Paper, 0, 0.7}, 3.6}});
    }
    for (const int c : context.shownOutputs()) {
        panel.curves.push_back({"true:" + context.outputName(c), context.grid(), toList(truth.row(c)), dark});
    }
    panel.legend.insert(panel.legend.begin(), {"True", dark});
}

/// One network over its repeated draws. What every such panel repeats is data in the first alone.
Panel fanPanel(PlotContext& context, int index, bool isFirst) {
    Panel panel = emptyOutputsPanel(context, "");
    if (context.showsTruth()) {
        addTaught(panel, context, index);
    } else if (context.showsObserved() && !context.space().slice) {
        addObservedFrequencies(panel, context);
    }
    addTargets(panel, context);
    addGuesses(panel, context);
    const auto unname = [isFirst](auto marks) {
        for (auto& mark : marks) {
            if (!isFirst && mark.series.find(":aim:") == std::string::npos) {
                mark.series = "";
            }
        }
    };
    unname(std::span(panel.curves));
    unname(std::span(panel.dots));
    unname(std::span(panel.bands));
    addPins(panel, context, index, isFirst);

    const auto found = std::ranges::find(context.networks(), index, &ShownNetwork::index);
    if (found != context.networks().end() && !addDraws(panel, context, {index, found->name, found->state})) {
        const std::string note = panel.note;
        addNetworkOutputs(panel, context, {index, found->name, found->state});
        panel.note = note;
    }
    panel.title = context.experiment().networks[index].name;
    const bool asBand = context.experiment().draws.show == DrawsShown::Band;
    panel.legend.insert(panel.legend.begin(), {asBand ? "Median, 10–90%" : "Draws", {}});

    const std::size_t own = panel.curves.size();
    if (context.showsTruth()) {
        addTruthOnTop(panel, context);
    }
    addDecisionMarks(panel, context);
    unname(std::span(panel.curves).subspan(own));
    explainFailures(panel, context.scene(), index);
    return panel;
}

}  // namespace

std::vector<Panel> posteriorsPlots(PlotContext& context) {
    constexpr std::size_t mostInRow = 4;
    const Experiment& experiment = context.experiment();
    std::vector<Panel> panels;
    for (int i = 0; i < std::ssize(experiment.networks) && experiment.draws.count > 1; ++i) {
        if (experiment.networks[i].shown) {
            panels.push_back(fanPanel(context, i, panels.empty()));
        }
    }
    if (panels.empty()) {
        return {posteriorsPlot(context)};
    }
    const std::size_t rows = (panels.size() + mostInRow - 1) / mostInRow;
    const std::size_t columns = (panels.size() + rows - 1) / rows;
    // One legend is dealt out along the first row.
    const std::vector<LegendEntry> legend = panels.front().legend;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        Panel& panel = panels[i];
        panel.legend.clear();
        panel.besidePrevious = i % columns != 0;
        if (panel.besidePrevious) {
            panel.y.title = "";
        }
        if (i + 1 != columns) {
            panel.handles.clear();
            std::erase_if(panel.labels, [](const Label& label) {
                return label.ink == Ink{} && label.style == Label::Style::Pill;
            });
        }
    }
    for (std::size_t i = 0; i < legend.size(); ++i) {
        panels[i * columns / std::max(legend.size(), columns)].legend.push_back(legend[i]);
    }
    return panels;
}

Panel posteriorsPlot(PlotContext& context) {
    const bool anyNetwork = std::ranges::any_of(context.experiment().networks, &NetworkSpec::shown);
    Panel panel = emptyOutputsPanel(context, anyNetwork ? "Network outputs" : "Posteriors");
    if (context.space().slice) {
        panel.title = "Along the slice";

    } else if (context.showsTruth()) {
        panel.title = anyNetwork ? "Outputs and true posteriors" : "True posteriors";
    }
    if (context.showsTruth()) {
        const bool isCompared = anyNetwork || !context.contents().guesses.empty();
        context.addOutputCurves(panel, "true", context.scene().truth->asOutputs(context.bayes().posteriors),
                                isCompared ? truthStroke() : Stroke{{}, 2.5});
        if (isCompared) {
            panel.legend.push_back({"True", truthStroke()});
        }
        addTaught(panel, context);
    } else if (context.showsObserved() && !context.space().slice) {
        panel.title = "Outputs and observed frequencies";
        addObservedFrequencies(panel, context);
    }
    context.addNetworkLegend(panel);
    addTargets(panel, context);
    addGuesses(panel, context);
    addPins(panel, context, std::nullopt, true);
    for (const ShownNetwork& network : context.networks()) {
        if (context.experiment().draws.count == 1 || !addDraws(panel, context, network)) {
            addNetworkOutputs(panel, context, network);
        }
    }
    addDecisionMarks(panel, context);
    explainFailures(panel, context.scene());
    return panel;
}

Panel differencePlot(PlotContext& context) {
    Panel panel = context.inputPanel("Output minus truth", {.range = {-0.25, 0.25}});
    context.shadeTails(panel);
    panel.curves.push_back(horizontalLine("", panel.x.range, 0, truthStroke()));
    for (const ShownNetwork& network : context.networks()) {
        context.addOutputCurves(
            panel, network.name,
            context.outputs(network) - context.scene().truth->asOutputs(context.bayes().posteriors),
            network.stroke());
    }
    return panel;
}

Panel sumPlot(PlotContext& context) {
    Panel panel = context.inputPanel("Summed outputs", {.title = "sum", .range = {0.35, 1.65}});
    const bool sumsToOne = isOneOfM(context.experiment());
    panel.note = sumsToOne ? "true posteriors sum to 1" : "need not be 1";
    panel.weight = 0.6;
    context.shadeTails(panel);
    const Truth& truth = *context.scene().truth;
    if (!sumsToOne) {
        panel.y.range =
            Interval{0, membership(truth.sets, truth.priors.size()).colwise().sum().maxCoeff()}.padded(0.2);
    }
    if (context.showsTruth()) {
        panel.curves.push_back({"true", context.grid(),
                                toList(truth.asOutputs(context.bayes().posteriors).colwise().sum()),
                                truthStroke()});
    } else if (sumsToOne) {
        panel.curves.push_back(
            horizontalLine(truth.problem ? "true" : "one", panel.x.range, 1, truthStroke()));
    }
    for (const ShownNetwork& network : context.networks()) {
        if (givenOf(network.trained().spec) != nullptr && (!truth.problem || context.holdsInputs())) {
            // Off the rows, given outputs are only the axes themselves, in combinations that no model gave.
            const WeightedPoints& rows = truth.points();
            const double sum =
                network.state->rawPredictor()(rows.inputs).colwise().sum().dot(rows.weights.matrix());
            panel.curves.push_back(horizontalLine(network.name, panel.x.range, sum, network.stroke()));
            panel.note = network.name + ": the mean over its rows";
        } else {
            panel.curves.push_back({network.name, context.grid(),
                                    toList(context.rawOutputs(network).colwise().sum()), network.stroke()});
        }
    }
    return panel;
}

}  // namespace plab
