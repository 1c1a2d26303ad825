// How far outputs are from being calibrated, and what a calibrator does to them.
#include <numbers>
#include <set>

#include "core/analysis/measures.h"
#include "core/analysis/reliability.h"
#include "core/base/text.h"
#include "core/figure/table_panel.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"
#include "core/problem/expected_targets.h"

namespace plab {
namespace {

/// The output in focus from 0 to 1, with the others sharing the rest equally.
Matrix rampOf(Index output, Index outputs) {
    const Eigen::RowVectorXd rising = Eigen::RowVectorXd::LinSpaced(401, 1e-4, 1 - 1e-4);
    Matrix ramp = ((1 - rising.array()) / static_cast<double>(outputs - 1)).replicate(outputs, 1);
    ramp.row(output) = rising;
    return ramp;
}

/// How often each output of a network comes true, which is the map that a calibrator tries to find.
void addWantedMap(Panel& panel, const PlotContext& context, const NetworkState& source) {
    const Truth& truth = *context.scene().truth;
    if (!source.isCurrent() || !source.hasOutputs()) {
        return;
    }
    Dots wanted{"how often true",   {}, {}, context.outputInk(context.focusOutput()).faded(0.5),
                Dots::Symbol::Disc, 9};
    for (const ReliabilityBin& bin : reliability(source.rawPredictor()(truth.points().inputs), truth.points(),
                                                 context.focusOutput(), {truth.problem ? 20 : 10})) {
        wanted.xs.push_back(bin.output);
        wanted.ys.push_back(bin.frequency);
    }
    panel.dots.push_back(std::move(wanted));
    panel.note += "; dots: how often true";
}

/// Each network's squared error is a bar that goes on from the floor.
Panel excessBars(PlotContext& context) {
    constexpr double leastReach = 0.002;
    const WeightedPoints& points = context.scene().truth->points();
    const double floor = expectedSquaredError(points.targets, points);
    const Ink floorInk = Ink{}.faded(0.18);
    const Ink groupingInk = Ink::ofSign(1).faded(0.75);
    const Ink calibrationInk = Ink::ofSign(-1).faded(0.75);
    Panel panel{.title = "The squared error, split",
                .x = {.title = "squared error"},
                .y = {.grid = false},
                .legend = {{"Floor: " + fixedText(floor, 4), {floorInk, 7}},
                           {"Grouping loss", {groupingInk, 7}},
                           {"Calibration loss: mendable", {calibrationInk, 7}}}};
    std::vector<double> excesses{leastReach};
    for (const ShownNetwork& network : context.networks()) {
        const double row = -static_cast<double>(panel.y.ticks.size());
        const Interval up{row - 0.36, row + 0.36};
        panel.y.ticks.push_back({row, network.name});
        panel.boxes.push_back({network.name + ":floor", {0, floor}, up, floorInk});
        if (!network.state->isCurrent()) {
            continue;
        }
        const auto [calibration, grouping] = splitOfExcess(network.state->predictor()(points.inputs), points);
        const double middle = floor + grouping;
        panel.boxes.push_back({network.name + ":grouping loss", {floor, middle}, up, groupingInk});
        panel.boxes.push_back(
            {network.name + ":calibration loss", {middle, middle + calibration}, up, calibrationInk});
        const bool isInRange = calibration < 2;  // Outputs from 0 to 1 cannot lose more.
        panel.labels.push_back(
            {fixedText(grouping, 4) + " + " + (isInRange ? fixedText(calibration, 4) : "off the scale"),
             infinity,
             row,
             {},
             Label::Style::Cell});
        excesses.push_back(isInRange ? grouping + calibration : grouping);
    }
    if (panel.y.ticks.empty()) {
        return messagePanel(panel.title, "No network is shown");
    }
    const double reach = std::ranges::max(excesses);
    panel.x.range = {std::max(0.0, floor - 0.25 * reach), floor + 1.7 * reach};
    panel.y.range = {0.5 - std::max(2.0, static_cast<double>(panel.y.ticks.size())), 0.5};
    panel.curves.push_back({"", {floor, floor}, {panel.y.range.low, panel.y.range.high}, truthStroke()});
    return panel;
}

Dots inTriangle(std::string series, const Matrix& outputs, Ink ink, double size) {
    const Matrix corners{{0, 1, 0.5}, {0, 0, std::numbers::sqrt3 / 2}};
    const Matrix points = corners * asProbabilities(outputs);
    return {std::move(series), toList(points.row(0)), toList(points.row(1)), ink, Dots::Symbol::Speck, size};
}

/// Each point has the colour of its likeliest class, so that one can be found in both triangles.
Panel triangleOf(const PlotContext& context, const std::string& name, const Matrix& outputs,
                 const Matrix& byClass, double opacity) {
    constexpr double top = std::numbers::sqrt3 / 2;
    Panel panel{
        .title = name, .x = blankAxis({-0.12, 1.12}), .y = blankAxis({-0.14, 1}), .hasEqualScales = true};
    panel.curves.push_back({"", {0, 1, 0.5, 0}, {0, 0, top, 0}, {{Ink::Role::Muted}, 1.2}});
    panel.curves.push_back({"",
                            {0.5, 0.5, 0.25, gap, 0.5, 0.75},
                            {0, top / 3, top / 2, gap, top / 3, top / 2},
                            {Ink{}.faded(0.3), 1, 1}});
    for (int c = 0; c < 3; ++c) {
        std::vector<Index> own;
        for (Index n = 0; n < outputs.cols(); ++n) {
            if (likeliestLabel(byClass, n) == c) {
                own.push_back(n);
            }
        }
        panel.dots.push_back(inTriangle(name + ":" + context.className(c), outputs(Eigen::indexing::all, own),
                                        context.classInk(c).faded(0.55 * opacity), 3));
        panel.labels.push_back({context.className(c), std::array{0.0, 1.0, 0.5}.at(c),
                                c < 2 ? -0.07 : top + 0.07, context.classInk(c), Label::Style::Bold});
    }
    return panel;
}

}  // namespace

Panel recalibrationPlot(PlotContext& context) {
    const int output = context.focusOutput();
    const Matrix ramp = rampOf(output, std::ssize(context.experiment().classes));
    Panel panel{.title = "Recalibration",
                .note = context.outputName(output) + (ramp.rows() > 2 ? ", with the others equal" : ""),
                .x = {.title = "old output", .range = {-0.02, 1.02}},
                .y = {.title = "new output", .range = {-0.04, 1.04}},
                .weight = 1.7};
    panel.curves.push_back({"", {0, 1}, {0, 1}, {Ink{}.faded(0.3), 1}});
    std::set<int> sources;
    for (const ShownNetwork& network : context.networks()) {
        const Correction own{network.trained().snapshot.calibrator};
        if (own.isNone() && !network.state->correction.calibrator) {
            continue;
        }
        const Matrix mapped = network.state->correction.apply(own.apply(ramp));
        panel.curves.push_back(
            {network.name, toList(ramp.row(output)), toList(mapped.row(output)), network.stroke()});
        panel.legend.push_back({network.name, network.stroke()});
        const std::vector<int> members = memberPlaces(context.experiment(), network.index);
        sources.insert(own.isNone() || members.empty() ? network.index : members.front());
    }
    if (sources.empty()) {
        return messagePanel(panel.title, "Add a Recalibrated network, or set a temperature");
    }
    if (sources.size() == 1 && context.view().truth) {
        addWantedMap(panel, context, context.scene().networks[*sources.begin()]);
    }
    return panel;
}

Panel brierPlot(PlotContext& context) {
    if (context.showsTruth()) {
        return excessBars(context);
    }
    const WeightedPoints& points = context.scene().truth->points();
    NumberTable table;
    for (const char* heading : {"Reliability", "− Resolution", "+ Uncertainty", "+ In bins", "= Brier"}) {
        table.columns.push_back({heading, {}});
    }
    for (const ShownNetwork& network : context.networks()) {
        if (network.state->isCurrent()) {
            const Matrix outputs = network.state->predictor()(points.inputs);
            const auto [reliable, resolved, uncertain] =
                brierSplit(outputs, points, decisionRule(context.experiment()).binning);
            const double total = expectedSquaredError(outputs, points);
            table.rows.push_back(
                {network.name,
                 {reliable, resolved, uncertain, total - (reliable - resolved + uncertain), total}});
        }
    }
    Panel panel = tablePanel("The Brier score, split", table);
    panel.note = "the squared error; recalibration mends the first part";
    return panel;
}

std::vector<Panel> trianglePlots(PlotContext& context) {
    if (!isOneOfM(context.experiment()) || context.experiment().classes.size() != 3) {
        return {messagePanel("Triangle", "It needs three classes, with one output for each")};
    }
    const Truth& truth = *context.scene().truth;
    const WeightedPoints rows = thinned(truth.points(), 1500);
    const Matrix points = truth.problem ? typicalPoints(truth.points(), 1500) : rows.inputs;
    const Matrix byClass = truth.problem ? truth.predictor()(points) : rows.targets;
    std::vector<Panel> panels;
    if (context.showsTruth()) {
        panels.push_back(triangleOf(context, "True posteriors", byClass, byClass, 1));
    }
    if (const ShownNetwork* network = context.chosen()) {
        const Matrix outputs = network->state->predictor()(points);
        panels.push_back(triangleOf(context, network->name, outputs, context.view().truth ? byClass : outputs,
                                    network->dimmed({}).opacity));
        panels.back().note = "scaled to sum to one";
        panels.back().besidePrevious = panels.size() > 1;
    }
    return panels.empty() ? std::vector{messagePanel("Triangle", "No network is shown")} : panels;
}

}  // namespace plab
