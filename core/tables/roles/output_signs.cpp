#include "core/tables/roles/output_signs.h"

#include <algorithm>

#include "core/base/thinning.h"
#include "core/tables/roles/column_roles.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

constexpr Index tellingRows = 2000;
/// Rounding and ties spoil a few rows.
constexpr double nearlyAll = 0.98;

}  // namespace

Matrix sampleOf(const Table& table, const std::vector<int>& columns) {
    const std::vector<Index> rows = spreadRows(table.rowCount(), tellingRows);
    return Matrix::NullaryExpr(std::ssize(columns), std::ssize(rows),
                               [&](Index c, Index n) { return table.columns[columns[c]].numbers[rows[n]]; });
}

std::vector<int> sampledClasses(const Table& table, int column, const std::vector<std::string>& labels) {
    const ColumnClasses own(table.columns[column]);
    std::vector<int> places;
    for (const std::string& name : own.names) {
        places.push_back(placeOfName(name, labels).value_or(-1));
    }
    std::vector<int> classes;
    for (const Index row : spreadRows(table.rowCount(), tellingRows)) {
        const int found = own.of(table.columns[column].codes[row]);
        classes.push_back(found < 0 ? -1 : places[found]);
    }
    return classes;
}

bool areProbabilities(const Matrix& values) {
    return !(values.array() < -0.3 || values.array() > 1.3).any();
}

bool sumToOne(const Matrix& values) {
    const Array misses = (values.colwise().sum().array() - 1).abs();
    const auto known = static_cast<double>((!misses.isNaN()).count());
    return known > 0 && static_cast<double>((misses < 0.021).count()) >= nearlyAll * known;
}

OutputScale scaleOf(const Matrix& values) {
    const bool hasSeveral = values.rows() > 1;
    if (hasSeveral && sumToOne(values.array().exp())) {
        return OutputScale::Logit;  // The softmax of their logarithms gives the probabilities back.
    }
    if (areProbabilities(values)) {
        return OutputScale::Probability;
    }
    const bool couldBePercent = !(values.array() < 0 || values.array() > 100).any();
    return couldBePercent && (!hasSeveral || sumToOne(values / 100)) ? OutputScale::Percent
                                                                     : OutputScale::Logit;
}

bool areDecidedBy(const Matrix& outputs, const std::vector<int>& classes) {
    std::vector<std::pair<double, int>> rows;
    int largest = 0;
    for (Index n = 0; n < outputs.cols(); ++n) {
        if (classes[n] >= 0 && !outputs.col(n).hasNaN()) {
            largest += outputs(classes[n], n) == outputs.col(n).maxCoeff() ? 1 : 0;
            rows.emplace_back(outputs(1, n) - outputs(0, n), classes[n]);
        }
    }
    std::ranges::sort(rows);
    const bool hasThreshold =
        outputs.rows() == 2 && std::ranges::is_sorted(rows, {}, &std::pair<double, int>::second);
    return hasThreshold || largest >= nearlyAll * static_cast<double>(rows.size());
}

double liftOf(const Matrix& outputs, const std::vector<int>& classes) {
    Vector sums = Vector::Zero(outputs.rows());
    Vector counts = sums;
    double own = 0;
    for (Index n = 0; n < outputs.cols(); ++n) {
        if (classes[n] >= 0 && !outputs.col(n).hasNaN()) {
            sums += outputs.col(n);
            counts[classes[n]] += 1;
            own += outputs(classes[n], n);
        }
    }
    const double total = std::max(counts.sum(), 1.0);
    return own / total - sums.dot(counts) / (total * total);
}

}  // namespace plab
