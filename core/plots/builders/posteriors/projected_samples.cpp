#include "core/analysis/projection.h"
#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/plots/builders/posteriors/many_inputs.h"
#include "core/plots/builders/posteriors/plane_plots.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

/// The first few of each class, one to a row.
Panel samplesAsBits(const PlotContext& context) {
    const auto inputs = static_cast<double>(inputCount(context.experiment()));
    const Index each = std::max<Index>(1, 40 / std::ssize(context.shownClasses()));
    Panel panel{.title = "Some samples",
                .note = "filled: 1",
                .x = {.title = "input", .range = {0.5, inputs + 0.5}, .grid = false},
                .y = {.grid = false}};
    double top = 0;
    Cases cases;
    std::vector<Index> drawn;
    for (const int c : context.shownClasses()) {
        const TrainingSet* data = context.shows(Detail::Samples) ? context.trainingSet() : nullptr;
        const std::vector<Index> rows = data != nullptr ? data->rowsOf(c) : std::vector<Index>();
        for (Index i = 0; i < std::min(each, std::ssize(rows)); ++i) {
            const double y = top - static_cast<double>(i);
            for (int d = 0; d < data->inputCount(); ++d) {
                for (const double across : {0.7, 1.0, 1.3}) {
                    drawn.push_back(rows[i]);
                    cases.places.push_back({d + across, y - 0.5});
                }
                panel.boxes.push_back({"",
                                       {d + 0.55, d + 1.45},
                                       {y - 0.9, y - 0.1},
                                       context.classInk(c).faded(data->inputs(d, rows[i]) > 0 ? 0.9 : 0.1)});
            }
        }
        panel.y.ticks.push_back({top - static_cast<double>(each) / 2, context.className(c)});
        top -= static_cast<double>(each) + 0.6;
    }
    panel.y.range = {top + 0.3, 0.3};
    if (!drawn.empty()) {
        cases.inputs = context.trainingSet()->inputs(Eigen::indexing::all, drawn);
        panel.cases = std::make_shared<const Cases>(std::move(cases));
    }
    return panel;
}

/// Round, so that it holds still, and without the furthest two in a thousand.
Interval rangeAround(std::vector<double> values) {
    std::ranges::sort(values);
    return {std::floor(quantileOfSorted(values, 0.002) - 0.5),
            std::ceil(quantileOfSorted(values, 0.998) + 0.5)};
}

Panel samplesOnDirections(const PlotContext& context) {
    const Truth& truth = *context.scene().truth;
    const WeightedPoints points = thinned(truth.points(), 6400);
    const Projection projection =
        separatingDirections(points, truth.sets.empty() ? points.targets : truth.at(points.inputs).posteriors,
                             context.space().extents);
    const Matrix typical = projection.apply(points.inputs);
    Panel panel{.title = "Samples",
                .x = {.title = "best separating direction",
                      .range = rangeAround(toList(typical.row(0))),
                      .grid = false},
                .y = {.title = projection.hasTwoDiscriminants ? "second best" : "a direction across it",
                      .range = rangeAround(toList(typical.row(1))),
                      .grid = false}};
    const TrainingSet* data = context.shows(Detail::Samples) ? context.trainingSet() : nullptr;
    const std::vector<Index> rows = data != nullptr ? evenRows(data->size(), 3000) : std::vector<Index>();
    Cases cases{.locate = [projection](const Vector& point) {
        const Matrix at = projection.apply(point);
        return placesOf(at.row(0), at.row(1));
    }};
    std::vector<Index> drawn;
    for (const int c : context.shownClasses()) {
        panel.legend.push_back({context.className(c), {context.classInk(c), 7}});
        Dots dots{"samples:" + context.className(c),
                  {},
                  {},
                  context.classInk(c).faded(rows.size() > 600 ? 0.35 : 0.8),
                  Dots::Symbol::Speck,
                  rows.size() > 600 ? 2.0 : 3.5};
        for (const Index n : rows) {
            if (data->labels[n] == c) {
                const Matrix at = projection.apply(data->inputs.col(n));
                dots.xs.push_back(at(0));
                dots.ys.push_back(at(1));
                drawn.push_back(n);
                cases.places.push_back({at(0), at(1)});
            }
        }
        panel.dots.push_back(std::move(dots));
    }
    if (data != nullptr && !context.framing().isCoarse) {
        cases.inputs = data->inputs(Eigen::indexing::all, drawn);
    }
    panel.cases = std::make_shared<const Cases>(std::move(cases));
    return panel;
}

}  // namespace

Panel projectedSamplesPlot(PlotContext& context) {
    const int inputs = inputCount(context.experiment());
    const bool isOfPair = context.view().plane.pair.has_value();
    const bool isOfBits = !isOfPair && std::ssize(context.space().bits) == inputs;
    Panel panel = isOfPair ? planeDataPlot(context) : Panel();
    if (!isOfPair) {
        panel = isOfBits ? samplesAsBits(context) : samplesOnDirections(context);
    }
    if (!isOfBits) {
        panel.title = "Samples";
        panel.note = countText(inputs - 2) + " projected away";
    }
    panel.id = "likelihoods";
    return panel;
}

}  // namespace plab
