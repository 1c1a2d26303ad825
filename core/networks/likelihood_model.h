#pragma once

#include "core/networks/model.h"

namespace plab {

/// A conventional classifier (§2.1): it estimates each class's likelihood, and applies Bayes' rule (eq. 2.1)
/// with the class frequencies of its samples. A class without samples gets an output of 0.
class LikelihoodModel : public Model, public Inspectable {
public:
    Matrix predict(const Matrix& inputs) const final;
    bool estimatesLikelihoods() const final { return true; }
    Matrix logLikelihoods(const Matrix& inputs) const final;
    Anatomy anatomy(const Matrix& inputs) const final;
    std::vector<Link> links() const final;
    OutputTerms outputTerms(const Matrix& inputs, int output) const final;
    Parameters parameters() const final;
    Index outputCount() const { return targetCodes_.rows(); }

protected:
    explicit LikelihoodModel(const TrainingSet& data);

    /// Both are of a class that has samples, and in standardised units. The points are rows, N × D, so that
    /// work on
    /// one input runs along memory.
    virtual Array logDensity(Index label, const Matrix& rows) const = 0;
    virtual Parameters parametersOf(Index label) const = 0;
    /// Returns the log densities at D × N inputs, N × classes, give or take any term that all classes share.
    virtual Eigen::ArrayXXd relativeLogs(const Matrix& standardInputs) const {
        return logsOfClasses(standardInputs.transpose());
    }

private:
    Eigen::ArrayXXd logsOfClasses(const Matrix& rows) const;
    Blocks blocks() const;
    /// p(x | C) P(C), classes × N.
    Matrix joint(const Matrix& inputs) const;

    Standardiser standardiser_;
    Vector frequencies_;
    Matrix targetCodes_;
};

}  // namespace plab
