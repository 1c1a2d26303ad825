#include "core/analysis/plane_confusion.h"

#include <numbers>

namespace plab {
namespace {

/// A golden-ratio lattice over a cell, with more points for a heavier cell. Each cell's is shifted
/// differently, so that errors along a straight boundary cancel.
Matrix latticeIn(const PlaneCells& cells, Index cell) {
    const auto count =
        static_cast<Index>(std::clamp(10000 * std::pow(cells.jointMasses.col(cell).sum(), 0.6), 6.0, 500.0));
    const auto fraction = [](double value) { return value - std::floor(value); };
    const double across = fraction(static_cast<double>(cell) * std::numbers::sqrt2);
    const double up = fraction(static_cast<double>(cell) * std::numbers::sqrt3);
    Matrix points(2, count);
    for (Index i = 0; i < count; ++i) {
        const auto place = static_cast<double>(i);
        const Eigen::Array2d within((place + across) / static_cast<double>(count),
                                    fraction(up + place * std::numbers::phi));
        points.col(i) = cells.centres.col(cell).array() + (within - 0.5) * cells.sizes.col(cell).array();
    }
    return points;
}

}  // namespace

Confusion planeConfusion(const Predictor& predictor, const Matrix& outputs, const Truth& truth,
                         const DecisionRule& rule) {
    const PlaneCells& cells = truth.quadrature.cells;
    const Matrix none = Matrix::Zero(truth.priors.size(), truth.priors.size());
    Confusion confusion{none, none};
    const auto add = [&confusion](const Verdict& verdict, const auto& masses) {
        if (verdict.decided >= 0) {
            (verdict.rejected ? confusion.rejected : confusion.accepted).col(verdict.decided) += masses;
        }
    };
    const std::vector<Verdict> atCentres = rule.verdicts(outputs);
    const std::vector<Verdict> atCorners = rule.verdicts(predictor(cells.corners));
    for (Index n = 0; n < outputs.cols(); ++n) {
        const auto masses = cells.jointMasses.col(n);
        if (masses.sum() < 1e-8 || std::ranges::all_of(cells.cornersOf[n], [&](Index corner) {
                return atCorners[corner] == atCentres[n];
            })) {
            add(atCentres[n], masses);
            continue;
        }
        const Matrix points = latticeIn(cells, n);
        const Matrix logs = truth.problem->at(points).logLikelihoods;
        Eigen::ArrayXXd shares = (logs.colwise() - logs.rowwise().maxCoeff()).array().exp();
        shares.colwise() *= (masses.array() / shares.rowwise().sum()).eval();
        for (Index i = 0; const Verdict& verdict : rule.verdicts(predictor(points))) {
            add(verdict, shares.col(i++).matrix());
        }
    }
    return confusion;
}

}  // namespace plab
