#pragma once

#include "core/networks/model.h"
#include "core/networks/rbf/gaussian_nodes.h"

namespace plab {

/// Unnormalised: 1 at a node's centre and exactly 0 far from it. N × K, and with a bias, one more column of
/// ones.
Matrix nodeResponses(const GaussianNodes& nodes, const Matrix& points, bool hasBias);

/// A weighted sum of Gaussian nodes, whose outputs fall to 0 away from the data. One more column of weights
/// is a bias.
class RbfModel final : public Model, public Inspectable {
public:
    /// The nodes see the standardised inputs, multiplied by `whitening` unless that is empty.
    RbfModel(GaussianNodes nodes, Matrix weights, Standardiser standardiser, Matrix whitening);

    Matrix predict(const Matrix& inputs) const override;
    Anatomy anatomy(const Matrix& inputs) const override;
    std::vector<Link> links() const override;
    OutputTerms outputTerms(const Matrix& inputs, int output) const override;
    Parameters parameters() const override;
    Index outputCount() const { return weights_.rows(); }
    Index parameterCount() const override {
        return weights_.size() + 2 * nodes_.means.size() + whitening_.size();
    }
    std::string topology() const override;

private:
    bool hasBias() const { return weights_.cols() > nodes_.means.rows(); }
    Matrix responsesAt(const Matrix& inputs) const;

    GaussianNodes nodes_;
    Matrix weights_;  ///< M × K
    Standardiser standardiser_;
    Matrix whitening_;
};

}  // namespace plab
