#include "core/networks/least_squares.h"
#include "core/networks/large_matrices.h"

#include <Eigen/Eigenvalues>

namespace plab {

Matrix solveNormalEquations(const Matrix& gram, const Matrix& moments) {
    // Well above the rounding error of the sums, so that the cut does not depend on the units.
    constexpr double smallestRatio = 1e-11;
    constexpr Index mostNodes = 600;  // Of an RBF, whose nodes overlap so much that they need the cut below
    if (gram.rows() > mostNodes) {
        Matrix ridged = gram;
        ridged.diagonal().array() += 100 * smallestRatio * gram.diagonal().maxCoeff();
        const Matrix inverse = inverseFactor(std::move(ridged));
        return inverse.transpose() * (inverse * moments);
    }
    // Where the traces show that no direction is near the cut, Cholesky's factor gives the same far sooner.
    if (constexpr Index few = 64; gram.rows() > few) {
        if (const std::optional<Matrix> inverse =
                inverseFactorIfRegular(gram.selfadjointView<Eigen::Lower>(), 1e4 * smallestRatio)) {
            return inverse->transpose() * (*inverse * moments);
        }
    }
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(gram);
    const Array values = solver.eigenvalues();
    // The cut is smooth, so that curves do not jump when a drag carries a direction across it.
    const double cut = std::max(smallestRatio * values.maxCoeff(), 1e-100);
    const Vector inverse = values.max(0) / (values.square() + cut * cut);
    return solver.eigenvectors() * (inverse.asDiagonal() * (solver.eigenvectors().transpose() * moments));
}

}  // namespace plab
