#include "core/experiment/source/fit_likelihoods.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/networks/mixture/mixture_em.h"

namespace plab {
namespace {

/// Returns the variance of half the smallest step between the values of each input. Rounded values say
/// nothing of a narrower spread.
Vector leastVariancesOf(const Matrix& standardised) {
    return Vector::NullaryExpr(standardised.rows(), [&standardised](Index d) {
        std::vector<double> values = toList(standardised.row(d));
        std::ranges::sort(values);
        double step = 2;  // Of values that are all the same
        for (std::size_t i = 1; i < values.size(); ++i) {
            if (values[i] > values[i - 1]) {
                step = std::min(step, values[i] - values[i - 1]);
            }
        }
        return std::pow(std::max(step / 2, 1e-9), 2);
    });
}

Component asComponent(const WeightedGaussian& part, const Standardiser& units) {
    const Vector sds = part.covariance().diagonal().cwiseSqrt();
    const double correlation = sds.size() > 1 ? part.covariance()(0, 1) / sds.prod() : 0;
    Gaussian shape({}, {},
                   roundTo(std::clamp(correlation, -limits::correlation, limits::correlation), 0.001));
    for (Index d = 0; d < sds.size(); ++d) {
        const double sd = sds[d] * units.deviation[d];
        shape.mean.push_back(roundTo(units.mean[d] + part.mean()[d] * units.deviation[d], sd / 50));
        shape.sd.push_back(roundToDigits(sd, 3));
    }
    return {shape, roundToDigits(part.proportion(), 3)};
}

}  // namespace

Mixture fitLikelihood(const LabelledRows& rows, int label) {
    constexpr int mostRows = 3000;
    std::vector<Index> own;
    const int stride = 1 + rows.counts[label] / mostRows;
    for (Index n = 0, seen = 0; n < rows.size(); ++n) {
        if (rows.labels[n] == label && !rows.inputs.col(n).hasNaN() && seen++ % stride == 0) {
            own.push_back(n);
        }
    }
    if (own.empty()) {
        throw InputError("A class has no row without a gap, so its likelihood cannot be fitted");
    }
    const Matrix points = rows.inputs(Eigen::indexing::all, own);
    Standardiser units = Standardiser::of(points);
    // A class that sits on one value borrows a width from the table.
    const Matrix filled =
        rows.inputs.array().isNaN().select(units.mean.replicate(1, rows.size()), rows.inputs);
    units.deviation = (points.rowwise().minCoeff().array() < points.rowwise().maxCoeff().array())
                          .select(units.deviation, 0.05 * Standardiser::of(filled).deviation);
    const Matrix standard = units.apply(points);

    // The result is to be the truth, so no prior may widen it. A part on a few rows can be narrow by chance.
    const MixtureLimits bounds{.priorSamples = 1e-6,
                               .leastVariances = leastVariancesOf(standard),
                               .mostComponents = 4,
                               .fewestSamples = 6.0 * static_cast<double>(points.rows())};
    Matrix covariance = standard * standard.transpose() / static_cast<double>(standard.cols());
    covariance.diagonal() = covariance.diagonal().cwiseMax(bounds.leastVariances);
    Mixture mixture;
    for (const WeightedGaussian& part :
         fitMixture(standard, WeightedGaussian(1, Vector::Zero(points.rows()), covariance, covariance), {},
                    bounds, neverCancel)) {
        mixture.push_back(asComponent(part, units));
    }
    std::ranges::sort(mixture, {},
                      [](const Component& component) { return placement(component.shape).centre; });
    return mixture;
}

}  // namespace plab
