#include "core/base/text.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"
#include "core/runs/held_out.h"

namespace plab {

Panel unlabelledPlot(PlotContext& context) {
    constexpr Index bins = 60;
    Corrector corrector(context.experiment(), context.chosenIndex());
    const Matrix& inputs = corrector.heldOut().inputs;
    Panel panel = context.inputPanel("Unlabelled inputs", {.title = "count"});
    if (context.space().slice) {
        panel.x = context.planePanel({}).x;
        panel.overInput = false;
    }
    panel.note = countText(inputs.cols());
    const ShownNetwork* network = context.chosen();
    if (network == nullptr) {
        return panel;
    }
    const Matrix outputs = network->state->rawPredictor()(inputs);
    const Interval range = panel.x.range;
    Matrix counts = Matrix::Zero(outputs.rows(), bins);
    for (Index n = 0; n < inputs.cols(); ++n) {
        if (const double place = (inputs(panel.x.input.value_or(0), n) - range.low) / range.length();
            place >= 0 && place < 1) {
            const auto column = outputs.col(n);
            counts(std::max_element(column.begin(), column.end()) - column.begin(),
                   static_cast<Index>(place * bins)) += 1;
        }
    }
    panel.y.range = {0, 1.1 * std::max(1.0, counts.colwise().sum().maxCoeff())};
    for (int c = 0; c < counts.rows(); ++c) {
        const Ink ink = network->dimmed(context.classInk(c).faded(0.7));
        const std::string name = "called " + context.className(c);
        Dots heights{name, {}, toList(counts.row(c)), ink, Dots::Symbol::None};
        for (Index bin = 0; bin < bins; ++bin) {
            const Interval across{range.at(static_cast<double>(bin) / bins),
                                  range.at(static_cast<double>(bin + 1) / bins)};
            const double under = counts.col(bin).head(c).sum();
            heights.xs.push_back(across.at(0.5));
            if (counts(c, bin) > 0) {
                panel.boxes.push_back({"", across.padded(-0.06), {under, under + counts(c, bin)}, ink});
            }
        }
        panel.dots.push_back(std::move(heights));
        panel.legend.push_back({name, {ink, 7}});
    }
    return panel;
}

Panel emStepsPlot(PlotContext& context) {
    constexpr std::size_t shownSteps = 20;
    const int output = context.focusOutput();
    const Ink ink = context.classInk(output);
    Panel panel{.title = "EM, round by round",
                .x = {.title = "round",
                      .range = Interval{0, shownSteps}.padded(0.03),
                      .ticks = {{0, "0"}, {5, "5"}, {10, "10"}, {15, "15"}, {20, "20"}},
                      .grid = false},
                .y = {.title = "share of " + context.className(output), .range = {0, 1}}};
    const ShownNetwork* network = context.chosen();
    if (network == nullptr || !network->state->isCurrent()) {
        return panel;
    }
    const PriorEstimates estimates =
        Corrector(context.experiment(), network->index)
            .estimates(network->state->rawPredictor(), network->trained().priors(),
                       network->state->correction.calibrator);
    if (estimates.emPath.empty()) {
        panel.note = "EM needs the class shares of training";
        return panel;
    }
    Curve path{"EM", {}, {}, {ink}};
    for (std::size_t step = 0; step <= shownSteps && step < estimates.emPath.size(); ++step) {
        path.xs.push_back(static_cast<double>(step));
        path.ys.push_back(estimates.emPath[step][output]);
    }
    const double actual = context.scene().truth->priors[output];
    const double counted = estimates.counted[output];
    panel.y.range.high = 1.1 * std::max({std::ranges::max(path.ys), actual, counted, 0.01});
    if (context.view().truth) {
        panel.curves.push_back(horizontalLine("actual", panel.x.range, actual, truthStroke(ink)));
        panel.legend.push_back({"Actual", truthStroke(ink)});
    }
    const Stroke byCounting{{Ink::Role::Muted}, 1.7, 1};
    panel.curves.push_back(horizontalLine("counted", panel.x.range, counted, byCounting));
    panel.legend.insert(panel.legend.end(), {{"Counted", byCounting}, {"EM", path.stroke}});
    panel.dots.push_back({"", path.xs, path.ys, ink});
    panel.curves.push_back(std::move(path));
    return panel;
}

}  // namespace plab
