#include "core/networks/class_moments.h"

#include "core/networks/large_matrices.h"

namespace plab {
namespace {

/// 1 for each such input. A category's gaps are filled with a third value, between its 0 and 1.
Vector haveTwoValuesAtMost(const Matrix& inputs) {
    Array low = inputs.col(0);
    Array high = low;
    for (const auto point : inputs.colwise()) {
        low = low.min(point.array());
        high = high.max(point.array());
    }
    Array lowInside = high;
    Array highInside = low;
    for (Index n = 0; n < inputs.cols(); ++n) {
        for (Index d = 0; d < inputs.rows(); ++d) {
            if (const double value = inputs(d, n); (value - low[d]) * (high[d] - value) > 0) {
                lowInside[d] = std::min(lowInside[d], value);
                highInside[d] = std::max(highInside[d], value);
            }
        }
    }
    return (lowInside > highInside || low == high || (lowInside == highInside && low == 0 && high == 1))
        .cast<double>();
}

}  // namespace

double ClassMoments::widthForFlat(const Vector& axis, bool hasFewSamples) const {
    constexpr double little = 1e-3;
    constexpr double rounding = 1e-11;
    const double shared = pooled.cols() == 1 ? axis.cwiseAbs2().dot(pooled.col(0)) : axis.dot(pooled * axis);
    const bool isAlongBinary = axis.cwiseProduct(isBinary_).squaredNorm() > 0.5;
    return hasFewSamples || isAlongBinary || shared < rounding ? std::max(shared, little) : 0;
}

ClassMoments::ClassMoments(const TrainingSet& data, const ProgressCallback& onProgress, Extent extent)
    : means(data.targetCodes.cols()),
      covariances(means.size()),
      pooled(Matrix::Zero(data.inputCount(), extent == Extent::Variances ? 1 : data.inputCount())),
      isBinary_(haveTwoValuesAtMost(data.inputs)) {
    for (int c = 0; c < std::ssize(means); ++c) {
        onProgress(0);
        const std::vector<Index> rows = data.rowsOf(c);
        if (rows.empty()) {
            continue;
        }
        const auto count = static_cast<double>(rows.size());
        means[c] = Vector::Zero(data.inputCount());
        for (const Index n : rows) {
            means[c] += data.standardInputs.col(n);
        }
        means[c] /= count;
        if (extent == Extent::Variances) {
            covariances[c] = Vector::Zero(data.inputCount());
            for (const Index n : rows) {
                covariances[c] += (data.standardInputs.col(n) - means[c]).cwiseAbs2();
            }
        } else {
            covariances[c] = scatterOf(data.standardInputs(Eigen::indexing::all, rows).colwise() - means[c]);
        }
        covariances[c] /= count;
        pooled += data.classFrequencies()[c] * covariances[c];
    }

    const Index freeSamples = data.size() - (data.classFrequencies().array() > 0).count();
    ignoresDirections = extent == Extent::Covariances && freeSamples < data.inputCount();
    if (ignoresDirections) {
        constexpr double none = 1e-9;
        constexpr double vast = 1e4;
        const Matrix unseen = vast * scatterOf(flatAxes(pooled, none));
        pooled += unseen;
        for (Matrix& covariance : covariances) {
            if (covariance.size() > 0) {
                covariance += unseen;
            }
        }
    }
}

}  // namespace plab
