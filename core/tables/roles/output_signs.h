#pragma once

#include <vector>

#include "core/base/matrix.h"
#include "core/tables/parsing/table.h"
#include "core/tables/roles/output_scale.h"

// What the values of columns suggest about a model behind them. A few thousand rows decide.
namespace plab {

/// Columns × rows, with NaN for a gap.
Matrix sampleOf(const Table& table, const std::vector<int>& columns);
/// The place of a column's class among `labels` in each of the same rows; −1 if it has none.
std::vector<int> sampledClasses(const Table& table, int column, const std::vector<std::string>& labels);

/// Some models stray a little outside 0 to 1.
bool areProbabilities(const Matrix& values);
bool sumToOne(const Matrix& values);
/// Returns the scale that the values of a model's columns are on, whatever their headings say.
OutputScale scaleOf(const Matrix& values);

/// Whether the classes follow from the outputs: as the largest, or with two classes, by any threshold.
bool areDecidedBy(const Matrix& outputs, const std::vector<int>& classes);
/// The mean output of each row's own class, less that output's mean over all rows.
double liftOf(const Matrix& outputs, const std::vector<int>& classes);

}  // namespace plab
