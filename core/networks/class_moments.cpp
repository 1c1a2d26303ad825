#include "core/networks/class_moments.h"

#include <algorithm>
#include <set>

namespace plab {
namespace {

/// Σ x xᵀ over the columns.
Matrix scatterOf(const Matrix& points, const ProgressCallback& onProgress) {
    Matrix scatter = Matrix::Zero(points.rows(), points.rows());
    forEachBlock(points.cols(), [&](Index first, Index count) {
        onProgress(0);
        scatter.noalias() += points.middleCols(first, count) * points.middleCols(first, count).transpose();
    });
    return scatter;
}

bool hasTwoValuesAtMost(const Matrix& inputs, Index input) {
    std::set<double> values;
    for (Index n = 0; n < inputs.cols() && values.size() <= 3; ++n) {
        values.insert(inputs(input, n));
    }
    // A category's gaps are filled with a share between its 0 and 1.
    return values.size() <= 2 || (values.size() == 3 && *values.begin() == 0 && *values.rbegin() == 1);
}

}  // namespace

double ClassMoments::widthForFlat(const Vector& axis, bool hasFewSamples) const {
    constexpr double little = 1e-3;
    constexpr double rounding = 1e-11;
    const double shared = axis.dot(pooled * axis);
    const bool isAlongBinary = axis.cwiseProduct(isBinary_).squaredNorm() > 0.5;
    return hasFewSamples || isAlongBinary || shared < rounding ? std::max(shared, little) : 0;
}

ClassMoments::ClassMoments(const TrainingSet& data, const ProgressCallback& onProgress)
    : means(data.targetCodes.cols()),
      covariances(means.size()),
      pooled(Matrix::Zero(data.inputCount(), data.inputCount())),
      isBinary_(Vector::NullaryExpr(
          data.inputCount(), [&data](Index d) { return hasTwoValuesAtMost(data.inputs, d) ? 1.0 : 0.0; })) {
    for (int c = 0; c < std::ssize(means); ++c) {
        if (data.classFrequencies()[c] > 0) {
            Matrix points = data.standardInputs(Eigen::indexing::all, data.rowsOf(c));
            means[c] = points.rowwise().mean();
            points.colwise() -= means[c];
            covariances[c] = scatterOf(points, onProgress) / static_cast<double>(points.cols());
            pooled += data.classFrequencies()[c] * covariances[c];
        }
    }
}

}  // namespace plab
