#include "core/experiment/source/table_split.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/experiment/training_spec.h"
#include "core/problem/sampling.h"

namespace plab {

namespace {

/// Where all rows are held out, they also stand for those that a model made elsewhere was trained on.
std::vector<int> countsLeft(const TableSpec& table) {
    std::vector<int> left = heldOutCounts(table);
    std::ranges::transform(table.data->rows->counts, left, left.begin(),
                           [](int all, int held) { return held == all ? all : all - held; });
    return left;
}

LabelledRows someOf(const LabelledRows& rows, const std::vector<Index>& chosen) {
    LabelledRows some{.inputs = rows.inputs(Eigen::indexing::all, chosen),
                      .counts = std::vector<int>(rows.counts.size()),
                      .columns = rows.columns};
    for (const Index n : chosen) {
        ++some.counts[some.labels.emplace_back(rows.labels[n])];
        some.lines.push_back(rows.lines[n]);
    }
    return some;
}

LabelledRows allHeldOut(const TruthSpec& truth) {
    if (truth.testRows) {
        return *truth.testRows;
    }
    const DataSpec& spec = truth.data;
    std::vector<Index> chosen;
    for (std::size_t c = 0; const std::vector<Index>& own : shuffledRows(spec)) {
        std::copy_n(own.begin(), std::get<RowSplit>(spec.source).heldOut[c++], std::back_inserter(chosen));
    }
    std::ranges::sort(chosen);
    return someOf(*spec.rows(), chosen);
}

}  // namespace

std::vector<int> heldOutCounts(const TableSpec& table) {
    if (table.heldOut == 1 && !table.data->testRows) {
        return table.data->rows->counts;
    }
    std::vector<int> held;
    for (const int count : table.data->rows->counts) {
        held.push_back(table.data->testRows || count < 2
                           ? 0
                           : std::clamp(static_cast<int>(std::lround(table.heldOut * count)), 1, count - 1));
    }
    return held;
}

int availableRows(const TableSpec& table) {
    const std::vector<int> left = countsLeft(table);
    return std::reduce(left.begin(), left.end());
}

std::vector<int> trainingCounts(const TableSpec& table, const TrainingSettings& training) {
    const std::vector<int> left = countsLeft(table);
    const std::vector<double> mix =
        training.priors.empty() ? std::vector<double>(left.begin(), left.end()) : training.priors;
    double total = training.samples;
    for (std::size_t c = 0; c < left.size(); ++c) {
        if (mix[c] > 0) {
            total = std::min(total, left[c] * (std::reduce(mix.begin(), mix.end()) / mix[c]) + 1e-6);
        }
    }
    std::vector<int> counts = apportion(static_cast<int>(total), mix);
    std::ranges::transform(counts, left, counts.begin(), std::ranges::min);
    return counts;
}

bool hasOwnPriors(const Experiment& experiment) {
    return !std::ranges::equal(experiment.classes, ownTable(experiment).worldCounts(), {}, &ClassSpec::prior);
}

LabelledRows heldOutRows(const TruthSpec& truth, HeldOutFor use) {
    LabelledRows all = allHeldOut(truth);
    if (truth.uses.size() == 1) {
        return all;
    }
    std::vector<std::size_t> seen(all.counts.size());
    std::vector<Index> chosen;
    for (Index n = 0; n < all.size(); ++n) {
        if (truth.uses[seen[all.labels[n]]++ % truth.uses.size()] == use) {
            chosen.push_back(n);
        }
    }
    return someOf(all, chosen);
}

WeightedPoints heldOutPoints(const TruthSpec& truth, HeldOutFor use) {
    LabelledRows rows = heldOutRows(truth, use);
    Array weights(rows.size());
    Matrix targets = Matrix::Zero(std::ssize(rows.counts), rows.size());
    for (Index n = 0; const std::uint8_t label : rows.labels) {
        weights[n] = truth.priors.empty() ? 1 : truth.priors[label] / rows.counts[label];
        targets(label, n++) = 1;
    }
    weights /= weights.sum();
    return {std::move(rows.inputs), weights, std::move(targets), weights};
}

}  // namespace plab
