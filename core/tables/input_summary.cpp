#include "core/tables/input_summary.h"

#include "core/base/limits.h"
#include "core/base/statistics.h"
#include "core/base/thinning.h"

#include <numeric>

namespace plab {
namespace {

Interval extentOfSorted(const std::vector<double>& sorted) {
    const double trim = sorted.size() > 2000 ? 0.0005 : 0;
    const Interval range{quantileOfSorted(sorted, trim), quantileOfSorted(sorted, 1 - trim)};
    const double margin = std::max({0.06 * range.length(), limits::relativeWidth * std::abs(range.high),
                                    range.length() > 0 ? 1e-290 : 0.5});
    return {range.low - margin, range.high + margin};
}

double commonestOf(const std::vector<double>& values, std::size_t levels) {
    std::vector<int> counts(levels);
    for (const double value : values) {
        ++counts[static_cast<std::size_t>(value)];
    }
    return static_cast<double>(std::ranges::max_element(counts) - counts.begin());
}

/// Measurements make the best axes, then given outputs, then numbers with few values, then categories.
int rankAsAxis(const InputColumn& column, std::vector<double> sorted) {
    constexpr std::ptrdiff_t fewValues = 8;
    if (column.isCategory() || column.isGiven) {
        return column.isGiven ? 2 : 0;
    }
    return std::unique(sorted.begin(), sorted.end()) - sorted.begin() > fewValues ? 3 : 1;
}

}  // namespace

void describeInputs(TableData& data, const ProgressCallback& onProgress) {
    const LabelledRows& rows = *data.rows;
    const Index inputs = rows.inputs.rows();
    data.medians.resize(inputs);
    std::vector<int> ranks;
    const std::vector<Index> some = spreadRows(rows.size(), 20'000);
    for (Index d = 0; d < inputs; ++d) {
        onProgress(1);
        std::vector<double> sorted = toList(rows.inputs(d, some));
        std::erase_if(sorted, [](double value) { return std::isnan(value); });
        sorted.resize(std::max<std::size_t>(sorted.size(), 1));
        std::ranges::sort(sorted);
        const std::size_t levels = rows.columns[d].levels.size();
        data.medians[d] = levels > 0 ? commonestOf(sorted, levels) : quantileOfSorted(sorted, 0.5);
        data.extents.push_back(levels > 0 ? Interval{-0.5, static_cast<double>(levels) - 0.5}
                                          : extentOfSorted(sorted));
        ranks.push_back(rankAsAxis(rows.columns[d], sorted));
    }

    data.classMeans.setZero(inputs, std::ssize(rows.counts));
    for (Index n = 0; n < rows.size(); ++n) {
        data.classMeans.col(rows.labels[n]) +=
            rows.inputs.col(n).array().isNaN().select(data.medians, rows.inputs.col(n)) /
            rows.counts[rows.labels[n]];
    }
    data.bestPair = bestPairOf(data, ranks);
}

std::array<int, 2> bestPairOf(const TableData& data, const std::vector<int>& ranks) {
    const Index inputs = data.classMeans.rows();
    if (inputs < 2) {
        return {};
    }
    const Array counts =
        Eigen::Map<const Eigen::ArrayXi>(data.rows->counts.data(), data.classMeans.cols()).cast<double>();
    std::vector<std::pair<int, double>> merits;
    for (Index d = 0; d < inputs; ++d) {
        const Array means = data.classMeans.row(d) / data.extents[d].length();
        merits.emplace_back(ranks[d],
                            (counts * (means - (counts * means).sum() / counts.sum()).square()).sum());
    }
    std::vector<int> order(inputs);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&merits](int d) { return merits[d]; });
    const bool areAlike = merits[order[0]].first == merits[order[1]].first;
    return areAlike && order[1] < order[0] ? std::array{order[1], order[0]} : std::array{order[0], order[1]};
}

}  // namespace plab
