#pragma once

#include "core/networks/gmdh/polynomial_network.h"
#include "core/networks/model.h"
#include "core/problem/training_set.h"

namespace plab {

/// One polynomial network for each output, whose last node gives that output.
class GmdhModel final : public Model, public Inspectable {
public:
    GmdhModel(std::vector<PolynomialNetwork> networks, Standardiser standardiser);

    Matrix predict(const Matrix& inputs) const override;
    Anatomy anatomy(const Matrix& inputs) const override;
    std::vector<Link> links() const override;
    OutputTerms outputTerms(const Matrix& inputs, int output) const override;
    Parameters parameters() const override;
    Index outputCount() const { return std::ssize(networks_); }
    Index parameterCount() const override;
    std::string topology() const override;

private:
    std::vector<PolynomialNetwork> networks_;
    Standardiser standardiser_;
};

}  // namespace plab
