#include "core/networks/class_moments.h"

namespace plab {
namespace {

/// Σ x xᵀ over the columns.
Matrix scatterOf(const Matrix& points, const Checkpoint& checkpoint) {
    Matrix scatter = Matrix::Zero(points.rows(), points.rows());
    forEachBlock(points.cols(), [&](Index first, Index count) {
        checkpoint(0);
        scatter.noalias() += points.middleCols(first, count) * points.middleCols(first, count).transpose();
    });
    return scatter;
}

}  // namespace

ClassMoments::ClassMoments(const TrainingSet& data, const Checkpoint& checkpoint)
    : means(data.targetCodes.cols()),
      covariances(means.size()),
      pooled(Matrix::Zero(data.inputCount(), data.inputCount())) {
    for (int c = 0; c < std::ssize(means); ++c) {
        if (data.classFrequencies()[c] > 0) {
            Matrix points = data.standardInputs(Eigen::indexing::all, data.rowsOf(c));
            means[c] = points.rowwise().mean();
            points.colwise() -= means[c];
            covariances[c] = scatterOf(points, checkpoint) / static_cast<double>(points.cols());
            pooled += data.classFrequencies()[c] * covariances[c];
        }
    }
}

}  // namespace plab
