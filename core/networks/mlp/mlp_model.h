#pragma once

#include "core/networks/mlp/mlp_shape.h"
#include "core/networks/model.h"
#include "core/problem/training_set.h"

namespace plab {

class MlpModel final : public Model {
public:
    MlpModel(MlpShape shape, Vector weights, Standardiser standardiser);

    Matrix predict(const Matrix& inputs) const override;
    Matrix predictQuickly(const Matrix& inputs) const override;
    Anatomy anatomy(const Matrix& inputs) const override;
    Index outputCount() const override { return shape_.layers.back().nodes; }
    Index parameterCount() const override { return weights_.size(); }
    std::string topology() const override;

private:
    Matrix respond(std::size_t layer, const Matrix& below) const;
    Matrix activated(std::size_t layer, Matrix sums) const;

    MlpShape shape_;
    Vector weights_;
    Standardiser standardiser_;
};

}  // namespace plab
