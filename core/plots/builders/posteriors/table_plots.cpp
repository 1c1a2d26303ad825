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

/// The cells of one input that rows are counted in, and a kernel that spreads each count over its neighbours.
struct SmoothedCells {
    /// Scott's rule sets the kernel's width. A category's levels stay apart.
    SmoothedCells(const TableData& data, int input, const std::vector<Index>& rows)
        : range(data.extents[input]) {
        const InputColumn& column = data.rows->columns[input];
        if (column.isCategory()) {
            kernel = Matrix::Identity(std::ssize(column.levels), std::ssize(column.levels));
            return;
        }
        constexpr Index cells = 140;
        std::vector<double> values = toList(data.rows->inputs(input, rows));
        std::erase_if(values, [this](double value) { return !range.contains(value); });
        const double deviation = values.empty() ? 0 : Standardiser::of(toPoints(values)).deviation[0];
        const double width =
            std::clamp(0.8 * deviation * std::pow(rows.size(), -1.0 / 6) / range.length(), 0.01, 0.15) *
            cells;
        kernel = Matrix::NullaryExpr(cells, cells, [width](Index a, Index b) {
            return std::exp(-0.5 * std::min(std::pow(static_cast<double>(a - b) / width, 2), 100.0));
        });
    }

    std::optional<Index> cellOf(double value) const {
        return range.contains(value)
                   ? std::optional(
                         std::min(kernel.rows() - 1, static_cast<Index>((value - range.low) / range.length() *
                                                                        static_cast<double>(kernel.rows()))))
                   : std::nullopt;
    }

    Interval range;
    Matrix kernel;
};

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
    const std::vector<Index> counted = spreadRows(rows.size(), mostCountedRows);
    const SmoothedCells across(data, pair[0], counted);
    const SmoothedCells up(data, pair[1], counted);
    std::vector<Matrix> counts(rows.counts.size(), Matrix::Zero(across.kernel.rows(), up.kernel.rows()));
    for (const Index n : counted) {
        const std::optional<Index> x = across.cellOf(rows.inputs(pair[0], n));
        if (const std::optional<Index> y = up.cellOf(rows.inputs(pair[1], n)); x && y) {
            ++counts[rows.labels[n]](*x, *y);
        }
    }
    for (Matrix& own : counts) {
        own = across.kernel * own * up.kernel;
    }

    constexpr double fewestRows = 0.1;  // As at two widths of the kernel from a single row
    const Vector weights = rowWeights(context);
    Matrix frequencies = Matrix::Constant(weights.size(), points.cols(), gap);
    for (Index n = 0; n < points.cols(); ++n) {
        const std::optional<Index> x = across.cellOf(points(0, n));
        if (const std::optional<Index> y = up.cellOf(points(1, n)); x && y) {
            const Vector nearby =
                Vector::NullaryExpr(weights.size(), [&](Index c) { return counts[c](*x, *y); });
            frequencies.col(n) =
                nearby.cwiseProduct(weights) / (nearby.sum() > fewestRows ? nearby.dot(weights) : gap);
        }
    }
    return context.scene().truth->asOutputs(frequencies);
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
