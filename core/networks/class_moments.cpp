#include "core/networks/class_moments.h"

#include <numeric>
#include <set>

#include "core/networks/large_matrices.h"
#include "core/networks/products.h"

namespace plab {
namespace {

/// 1 for each such input. A category's gaps are filled with a third value, between its 0 and 1.
Vector haveTwoValuesAtMost(const Matrix& inputs) {
    std::vector<std::set<double>> values(inputs.rows());
    std::vector<Index> open(inputs.rows());
    std::iota(open.begin(), open.end(), 0);
    for (Index n = 0; n < inputs.cols() && !open.empty(); ++n) {
        std::erase_if(open, [&](Index d) {
            std::set<double>& own = values[d];
            const double value = inputs(d, n);
            if (own.empty() || (value != *own.begin() && value != *own.rbegin())) {
                own.insert(value);
            }
            return own.size() > 3;
        });
    }
    return Vector::NullaryExpr(inputs.rows(), [&values](Index d) {
        const std::set<double>& own = values[d];
        return own.size() <= 2 || (own.size() == 3 && *own.begin() == 0 && *own.rbegin() == 1) ? 1.0 : 0.0;
    });
}

/// Returns Σ (x − mean)(x − mean)ᵀ over some columns.
Matrix scatterAbout(const Vector& mean, const Matrix& points, const std::vector<Index>& columns) {
    Matrix scatter = Matrix::Zero(mean.size(), mean.size());
    Matrix offsets;
    forEachBlock(
        std::ssize(columns),
        [&](Index first, Index count) {
            CancelScope::stopIfCancelled();
            offsets.resize(mean.size(), count);
            for (Index n = 0; n < count; ++n) {
                offsets.col(n) = points.col(columns[first + n]) - mean;
            }
            addLowerScatter(scatter, offsets);
        },
        pointsForScatter(scatter));
    return scatter.selfadjointView<Eigen::Lower>();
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
            covariances[c] = scatterAbout(means[c], data.standardInputs, rows);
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
