// A piece's density is a Gaussian across it, times the mean of a Gaussian along it.
#include <array>
#include <numbers>

#include "core/kernels/exponentials.h"
#include "core/problem/components/gaussian.h"
#include "core/problem/components/path.h"

namespace plab {
namespace {

/// A term that is smaller than the largest by this, as a logarithm, is lost in the rounding of their sum.
constexpr double negligible = 40;

/// Mills's ratio R(x) = Φ(−x) ÷ φ(x), for x from 0. Unlike Φ it never underflows.
class MillsRatio {
public:
    /// R′ = x R − 1 gives Taylor's series about each point of a table.
    MillsRatio() {
        for (double i = 0; Series & terms : table_) {
            const double x = i++ / perUnit;
            terms[0] = standardCumulative(-x) / std::exp(logStandardDensity(x));
            terms[1] = x * terms[0] - 1;
            for (std::size_t n = 2; n < terms.size(); ++n) {
                terms[n] = (x * terms[n - 1] + terms[n - 2]) / static_cast<double>(n);
            }
        }
    }

    double operator()(double x) const {
        if (!(x < tabled)) {  // Abramowitz and Stegun, 26.2.12
            const double r = 1 / (x * x);
            return (1 - r * (1 - 3 * r * (1 - 5 * r * (1 - 7 * r * (1 - 9 * r * (1 - 11 * r)))))) / x;
        }
        const auto below = static_cast<std::size_t>(x * perUnit);
        const Series& c = table_[below];
        const double d = x - static_cast<double>(below) / perUnit;
        const double dd = d * d;
        return (c[0] + c[1] * d) +
               dd * ((c[2] + c[3] * d) + dd * ((c[4] + c[5] * d) + dd * (c[6] + c[7] * d)));
    }

private:
    using Series = std::array<double, 8>;
    static constexpr int tabled = 30;
    static constexpr int perUnit = 32;

    std::array<Series, std::size_t{tabled} * perUnit> table_{};
};

/// A piece in units of the deviation.
struct Piece {
    Vector middle;
    Vector direction;
    double length;
    double logChance;

    double distanceTo(const Vector& point) const {
        const double along = (point - middle).dot(direction);
        return (point - middle - std::clamp(along, -length / 2, length / 2) * direction).norm();
    }
};

/// Returns the pieces that can matter anywhere among these points, which are rows.
std::vector<const Piece*> piecesNear(const std::vector<Piece>& pieces, const Matrix& rows) {
    const Vector centre = (rows.colwise().minCoeff() + rows.colwise().maxCoeff()) / 2;
    const double radius = (rows.colwise().maxCoeff().transpose() - centre).norm();
    std::vector<double> highest;
    double surely = -std::numeric_limits<double>::infinity();
    for (const Piece& piece : pieces) {
        const double distance = piece.distanceTo(centre);
        highest.push_back(piece.logChance - std::pow(std::max(0.0, distance - radius), 2) / 2);
        surely = std::max(surely, piece.logChance - std::pow(distance + radius, 2) / 2);
    }
    std::vector<const Piece*> near;
    for (std::size_t k = 0; k < pieces.size(); ++k) {
        if (!(highest[k] < surely - negligible)) {
            near.push_back(&pieces[k]);
        }
    }
    return near;
}

/// Returns the mean of the standard density along a piece whose middle is `away`, divided by its largest
/// value there. `fall` is exp(−away × length), and `rise` the density's proportion of its peak at the nearer
/// end.
double meanOverLargest(double away, double length, double fall, double rise) {
    static const MillsRatio mills;

    if (length < shortPiece) {
        const double tilt = away * length;
        return tilt > 0 ? -std::expm1(-tilt) / tilt : 1;
    }
    const double toNearEnd = away - length / 2;
    const double beyondFarEnd = fall * mills(away + length / 2);
    if (toNearEnd >= 0) {
        return (mills(toNearEnd) - beyondFarEnd) / length;
    }
    return (std::sqrt(2 * std::numbers::pi) - rise * (mills(-toNearEnd) + beyondFarEnd)) / length;
}

/// Returns the logarithm of the density at each row, less that of a standard Gaussian's peak.
Array logsAt(const std::vector<const Piece*>& pieces, const Matrix& rows) {
    const Index count = std::ssize(pieces);
    Eigen::ArrayXXd away = Eigen::ArrayXXd::Zero(rows.rows(), count);
    // For each piece there are three exponents: of its largest density, of `fall` and of `rise`.
    Eigen::ArrayXXd powers(rows.rows(), 3 * count);
    Array squares(rows.rows());
    Array largest = Array::Constant(rows.rows(), std::numeric_limits<double>::lowest());
    for (Index k = 0; k < count; ++k) {
        const Piece& piece = *pieces[k];
        squares.setZero();
        for (Index d = 0; d < rows.cols(); ++d) {
            away.col(k) += piece.direction[d] * (rows.col(d).array() - piece.middle[d]);
            squares += (rows.col(d).array() - piece.middle[d]).square();
        }
        away.col(k) = away.col(k).abs();
        const auto toNearEnd = away.col(k) - piece.length / 2;
        powers.col(k) = piece.logChance - (squares - away.col(k).square() + toNearEnd.max(0).square()) / 2;
        powers.col(count + k) = -piece.length * away.col(k);
        powers.col(2 * count + k) = -toNearEnd.square() / 2;
        largest = largest.max(powers.col(k));
    }
    powers.leftCols(count).colwise() -= largest;
    kernels::expInPlace(powers.data(), powers.size());
    const double least = std::exp(-negligible);
    Array sums = Array::Zero(rows.rows());
    for (Index k = 0; k < count; ++k) {
        for (Index n = 0; n < sums.size(); ++n) {
            if (powers(n, k) > least) {
                sums[n] += powers(n, k) * meanOverLargest(away(n, k), pieces[k]->length, powers(n, count + k),
                                                          powers(n, 2 * count + k));
            }
        }
    }
    return largest + sums.unaryExpr([](double sum) { return std::log(sum); });
}

}  // namespace

Array Path::logDensities(const Matrix& inputs) const {
    constexpr Index pointsAtOnce = 64;  // Points that follow each other mostly lie near the same few pieces.
    std::vector<Piece> pieces;
    for (Index k = 0; k < chances_.size(); ++k) {
        const Vector step = (points_.col(k + 1) - points_.col(k)) / sd_;
        pieces.push_back({(points_.col(k) + points_.col(k + 1) - 2 * points_.col(0)) / (2 * sd_),
                          step.normalized(), step.norm(), std::log(chances_[k])});
    }
    Array logs(inputs.cols());
    forEachBlock(
        inputs.cols(),
        [&](Index first, Index count) {
            const Matrix rows =
                (inputs.middleCols(first, count).colwise() - points_.col(0)).transpose() / sd_;
            logs.segment(first, count) = logsAt(piecesNear(pieces, rows), rows);
        },
        pointsAtOnce);
    return logs + static_cast<double>(inputCount()) * (logStandardDensity(0) - std::log(sd_));
}

}  // namespace plab
