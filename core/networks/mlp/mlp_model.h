#pragma once

#include "core/networks/mlp/mlp_shape.h"
#include "core/networks/model.h"
#include "core/problem/training_set.h"

namespace plab {

/// The Gaussian prior under which a network's weights were fitted.
struct WeightPrior {
    double precision = 0;
    std::optional<double> chosen;  ///< It is the setting's value, if the program chose it.
};

/// Sums of a network's last layer at N inputs, with their derivatives.
struct Linearisation {
    Matrix values;               ///< It has a column for each sum.
    std::vector<Matrix> slopes;  ///< It has a matrix of N × weights for each sum.
};

class MlpModel final : public Model, public Inspectable {
public:
    MlpModel(MlpShape shape, Vector weights, Standardiser standardiser, WeightPrior prior = {});

    const Vector& weights() const { return weights_; }
    /// Each row of `mixing` makes one sum, by weighing what the output nodes receive.
    Linearisation linearisedAt(const Matrix& inputs, const Matrix& mixing) const;
    ModelPtr withUncertainWeights(const TrainingSet& data, int members, Seed seed) const override;

    Matrix predict(const Matrix& inputs) const override;
    Matrix predictQuickly(const Matrix& inputs) const override;
    Anatomy anatomy(const Matrix& inputs) const override;
    std::vector<Link> links() const override;
    OutputTerms outputTerms(const Matrix& inputs, int output) const override;
    Parameters parameters() const override;
    Index outputCount() const { return shape_.layers.back().nodes; }
    Index parameterCount() const override { return weights_.size(); }
    std::string topology() const override;
    std::string summary() const override;

private:
    /// One of the units that feed a layer, which may be the one after the last.
    Unit unitBelow(std::size_t layer, Index index) const;
    Matrix respond(std::size_t layer, const Matrix& below) const;
    Matrix activated(std::size_t layer, Matrix sums) const;

    MlpShape shape_;
    Vector weights_;
    Standardiser standardiser_;
    WeightPrior prior_;
};

}  // namespace plab
