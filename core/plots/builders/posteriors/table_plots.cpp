#include "core/plots/builders/posteriors/table_plots.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/experiment/source/table_split.h"
#include "core/plots/builders/posteriors/estimated_likelihoods.h"
#include "core/plots/context/plot_context.h"

namespace plab {
namespace {

constexpr Index mostCountedRows = 100'000;  // So that a frame of a large table stays quick

/// What a row of each class counts for, so that frequencies are those of the world.
Vector rowWeights(const PlotContext& context) {
    const Experiment& experiment = context.experiment();
    const bool isWeighted = hasOwnPriors(experiment);
    return Vector::NullaryExpr(std::ssize(experiment.classes), [&](Index c) {
        return isWeighted ? experiment.classes[c].prior / ownTable(experiment).data->rows->counts[c] : 1.0;
    });
}

}  // namespace

Panel histogramsPlot(PlotContext& context) {
    const TableData& data = *ownTable(context.experiment()).data;
    const LabelledRows& rows = *data.rows;
    const Interval range = data.extents.front();
    const auto wanted = static_cast<int>(std::clamp(3 * std::cbrt(rows.size()), 8.0, 100.0));
    // Round edges, just under the values that rounded data fall on, so that no bin gets more of those than
    // another.
    const bool isCategory = rows.columns.front().isCategory();
    const double width = isCategory ? 1 : roundToDigits(range.length() / wanted, 1);
    const double start = isCategory ? range.low : (std::floor(range.low / width) - 1e-6) * width;
    const Index bins = std::lround(std::ceil((range.high - start) / width));
    Matrix densities = Matrix::Zero(std::ssize(rows.counts), bins);
    for (Index n = 0; const std::uint8_t label : rows.labels) {
        if (const double bin = (rows.inputs(0, n++) - start) / width;
            bin >= 0 && bin < static_cast<double>(bins)) {
            densities(label, static_cast<Index>(bin)) += 1 / (width * rows.counts[label]);
        }
    }
    Panel panel = context.inputPanel("Class histograms", {.title = isCategory ? "share" : "density",
                                                          .range = {0, 1.15 * densities.maxCoeff()}});
    panel.note = "all " + countText(rows.size(), "row");
    panel.weight = 1.15;
    for (const int c : context.shownClasses()) {
        Curve outline{context.className(c), {}, {}, {context.classInk(c), 1.7}};
        for (Index corner = 0; corner < 2 * bins; ++corner) {
            outline.xs.push_back(start + width * std::ceil(static_cast<double>(corner) / 2));
            outline.ys.push_back(densities(c, corner / 2));
        }
        panel.bands.push_back({"", outline.xs, std::vector<double>(outline.xs.size()), outline.ys,
                               context.classInk(c).faded(0.14)});
        panel.legend.push_back({context.className(c), {context.classInk(c), 7}});
        panel.curves.push_back(std::move(outline));
    }
    addEstimatedLikelihoods(panel, context);
    return panel;
}

void addObservedFrequencies(Panel& panel, const PlotContext& context) {
    const LabelledRows& rows = *ownTable(context.experiment()).data->rows;
    const Vector weights = rowWeights(context);
    std::vector<std::pair<double, int>> sorted;
    for (const Index n : spreadRows(rows.size(), mostCountedRows)) {
        if (!std::isnan(rows.inputs(0, n))) {
            sorted.emplace_back(rows.inputs(0, n), rows.labels[n]);
        }
    }
    std::ranges::sort(sorted);
    const auto perBin = static_cast<std::size_t>(
        rows.columns.front().isCategory() ? 1 : std::max(3.0, 0.6 * std::pow(sorted.size(), 2.0 / 3)));
    const double beyond = rows.columns.front().isCategory() ? 0.5 : 0;
    std::vector<double> xs;
    Matrix proportions(weights.size(), 0);
    for (std::size_t first = 0; first < sorted.size();) {
        std::size_t end = first + 3 * perBin / 2 > sorted.size() ? sorted.size() : first + perBin;
        while (end < sorted.size() && sorted[end].first == sorted[end - 1].first) {
            ++end;  // Equal inputs share a bin
        }
        Vector sums = Vector::Zero(weights.size());
        for (std::size_t i = first; i < end; ++i) {
            sums[sorted[i].second] += weights[sorted[i].second];
        }
        xs.push_back(first == 0 ? sorted.front().first - beyond : xs.back());
        xs.push_back(std::midpoint(sorted[end - 1].first, sorted[std::min(end, sorted.size() - 1)].first) +
                     (end == sorted.size() ? beyond : 0));
        proportions.conservativeResize(Eigen::NoChange, std::ssize(xs));
        proportions.rightCols(2).colwise() = Vector(sums / sums.sum());
        first = end;
    }
    const Matrix frequencies = context.scene().truth->asOutputs(proportions);
    for (const int k : context.shownOutputs()) {
        panel.curves.push_back({"observed:" + context.outputName(k), xs, toList(frequencies.row(k)),
                                truthStroke(context.outputInk(k))});
    }
    panel.legend.push_back({"Observed", truthStroke()});
}

Matrix observedInPlane(const PlotContext& context, const Matrix& points) {
    const TableData& data = *ownTable(context.experiment()).data;
    const LabelledRows& rows = *data.rows;
    const std::array<int, 2> pair = context.space().pair;
    const auto cellsAlong = [&](int input) {
        const Index levels = std::ssize(rows.columns[input].levels);
        return levels > 0 ? levels
                          : static_cast<Index>(std::clamp(2.2 * std::pow(rows.size(), 0.28), 5.0, 35.0));
    };
    const Index across = cellsAlong(pair[0]);
    const Index up = cellsAlong(pair[1]);
    const auto cellOf = [&](double x, double y) {
        const auto step = [&](int input, double value, Index cells) {
            const Interval range = data.extents[input];
            return range.contains(value)
                       ? std::min(cells - 1, static_cast<Index>((value - range.low) / range.length() *
                                                                static_cast<double>(cells)))
                       : -across * up;
        };
        return step(pair[0], x, across) + across * step(pair[1], y, up);
    };
    const Vector weights = rowWeights(context);
    Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(weights.size(), across * up);
    for (const Index n : spreadRows(rows.size(), mostCountedRows)) {
        if (const Index cell = cellOf(rows.inputs(pair[0], n), rows.inputs(pair[1], n)); cell >= 0) {
            sums(rows.labels[n], cell) += weights[rows.labels[n]];
        }
    }
    const Matrix frequencies = context.scene().truth->asOutputs(sums.rowwise() / sums.colwise().sum());
    return Matrix::NullaryExpr(frequencies.rows(), points.cols(), [&](Index k, Index n) {
        const Index cell = cellOf(points(0, n), points(1, n));
        return cell < 0 ? gap : frequencies(k, cell);
    });
}

void addHeldOutRows(Panel& panel, const PlotContext& context) {
    if (inputCount(context.experiment()) > 2 || !isOneOfM(context.experiment())) {
        return;  // The rows do not lie in the map's plane, and would seem misclassified
    }
    const WeightedPoints rows = thinned(context.scene().truth->points(), 400);

    for (const int c : context.shownClasses()) {
        Dots dots{"held out:" + context.className(c), {}, {}, context.classInk(c), Dots::Symbol::Speck, 3};
        for (Index n = 0; n < rows.weights.size(); ++n) {
            if (rows.targets(c, n) > 0) {
                context.addToMap(dots, rows.inputs, n);
            }
        }
        panel.dots.push_back({"", dots.xs, dots.ys, {Ink::Role::Paper}, Dots::Symbol::Speck, 5});
        panel.dots.push_back(std::move(dots));
    }
}

}  // namespace plab
