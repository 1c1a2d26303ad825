#pragma once

#include "core/base/random.h"
#include "core/base/shared.h"
#include "core/problem/component.h"
#include "core/problem/kept_range.h"
#include "core/problem/labelled_rows.h"

namespace plab {

/// A table, and how many rows of each class are held out from training.
struct RowSplit {
    Shared<LabelledRows> rows;
    std::vector<int> heldOut;

    Index inputCount() const { return rows->inputs.rows(); }
    bool operator==(const RowSplit&) const = default;
};

enum class Targets : std::uint8_t { Labels, Posteriors };

/// A row for each true class.
using ClassMatrix = std::vector<std::vector<double>>;

/// Exactly what decides a training set. Names are absent, so renaming a class retrains nothing.
struct DataSpec {
    std::variant<KnownProblem, RowSplit> source;
    std::vector<int> counts;  ///< Samples of each class; with a kept range, only their total and the
                              ///< proportions in which they are tried
    Seed seed;
    double labelNoise = 0;
    double smoothing = 0;
    int repeatConfused = 0;
    std::vector<std::vector<int>> outputSets;  ///< The classes of each output; empty for 1 of M
    Purpose purpose = Purpose::Samples;
    bool hasHeavyTails = false;
    ClassMatrix noiseByClass;  ///< The chance of each label, in place of `labelNoise`
    Targets targets = Targets::Labels;
    KeptRange keep;
    Index inputCount() const {
        return std::visit([](const auto& own) { return own.inputCount(); }, source);
    }
    /// Returns null unless the samples are a table's, which may have categories and gaps.
    const LabelledRows* rows() const {
        const auto* split = std::get_if<RowSplit>(&source);
        return split != nullptr ? &*split->rows : nullptr;
    }

    bool operator==(const DataSpec&) const = default;
};

/// Splits `total` in the given proportions, giving what rounding leaves over to the largest remainders.
std::vector<int> apportion(int total, const std::vector<double>& proportions);

}  // namespace plab
