#pragma once

#include "core/networks/mlp/mlp_shape.h"
#include "core/networks/model.h"
#include "core/problem/training_set.h"

namespace plab {

class MlpModel final : public Model, public Inspectable {
public:
    /// `chosenPrior` is the weight prior, if the program chose it.
    MlpModel(MlpShape shape, Vector weights, Standardiser standardiser,
             std::optional<double> chosenPrior = {});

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
    std::optional<double> chosenPrior_;
};

}  // namespace plab
