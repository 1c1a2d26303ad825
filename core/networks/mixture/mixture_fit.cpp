#include <set>

#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/kernels/dots.h"
#include "core/networks/class_moments.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/gaussian/weighted_gaussian.h"
#include "core/networks/large_matrices.h"
#include "core/networks/mixture/mixture_em.h"
#include "core/networks/mixture/mixture_options.h"
#include "core/networks/rbf/gaussian_nodes.h"

namespace plab {
namespace {

/// Fits mixtures to the samples of one class.
class MixtureFitter {
public:
    MixtureFitter(Matrix points, WeightedGaussian whole, const MixtureLimits& bounds,
                  const ProgressCallback& onProgress)
        : points_(std::move(points)),
          some_(points_(Eigen::indexing::all, evenRows(points_.cols(), mostInSearch))),
          whole_(std::move(whole)),
          limits_(bounds),
          onProgress_(onProgress) {}

    /// The search uses some of the samples, and the last iterations all.
    WeightedGaussians fit(std::optional<int> count) const {
        Fit found = count ? withCount(*count) : bestByBic();
        improve(found, some_, {.settled = std::max(1e-6, 0.001 * priceOfGaussian())});
        if (some_.cols() < points_.cols()) {
            improve(found, points_, {.mostIterations = 10, .settled = 0.001 * priceOfGaussian()});
        }
        return found.gaussians;
    }

private:
    static constexpr Index mostInSearch = 20'000;

    struct Fit {
        WeightedGaussians gaussians;
        double logLikelihood = -std::numeric_limits<double>::infinity();  ///< Of a sample, on average
    };

    /// It says when EM stops. All is in the mean log likelihood of a sample.
    struct Stopping {
        int mostIterations = 100;
        double settled = 0;
        /// It gives up if even its present pace would not take it there.
        double needed = -std::numeric_limits<double>::infinity();
    };

    /// Returns what Schwarz's criterion charges for one more Gaussian, for each sample.
    double priceOfGaussian() const {
        const auto samples = static_cast<double>(some_.cols());
        const auto inputs = static_cast<double>(some_.rows());
        return (1 + inputs + inputs * (inputs + 1) / 2) * std::log(samples) / (2 * samples);
    }

    /// One iteration of EM.
    Fit iterated(const WeightedGaussians& gaussians, const Matrix& points) const {
        constexpr Index pointsAtOnce = 192;
        const double priorSamples = limits_.priorSamples;
        const Index inputs = points.rows();
        Array masses = Array::Zero(std::ssize(gaussians));
        Matrix shifts = Matrix::Zero(inputs, masses.size());
        std::vector<Matrix> scatters(gaussians.size(), Matrix::Zero(inputs, inputs));
        Fit next{{}, 0};
        forEachBlock(
            points.cols(),
            [&](Index first, Index length) {
                onProgress_(0.5);
                const Matrix rows = points.middleCols(first, length).transpose();
                const Responsibilities found(gaussians, rows);
                next.logLikelihood += found.logDensity.sum() / static_cast<double>(points.cols());
                Matrix offsets;
                Vector weighted;
                for (Index k = 0; k < masses.size(); ++k) {
                    offsets = rows.rowwise() - gaussians[k].mean().transpose();
                    masses[k] += found.proportions.col(k).sum();
                    kernels::addDots(&found.proportions(0, k), offsets.data(), length, inputs, &shifts(0, k));
                    for (Index d = 0; d < inputs; ++d) {
                        weighted = offsets.col(d).cwiseProduct(found.proportions.col(k).matrix());
                        kernels::addDots(weighted.data(), &offsets(0, d), length, inputs - d,
                                         &scatters[k](d, d));
                    }
                }
            },
            pointsAtOnce);
        const Matrix typical = whole_.covariance() / std::pow(static_cast<double>(gaussians.size()),
                                                              2.0 / static_cast<double>(inputs));
        for (Index k = 0; k < masses.size(); ++k) {
            const double mass = masses[k] + 1e-12;
            const Vector shift = shifts.col(k) / mass;
            const Matrix scatter = scatters[k].selfadjointView<Eigen::Lower>();
            Matrix covariance =
                (scatter - mass * shift * shift.transpose() + priorSamples * typical) / (mass + priorSamples);
            if (limits_.leastVariances.size() > 0) {
                covariance.diagonal() = covariance.diagonal().cwiseMax(limits_.leastVariances);
            }
            if (limits_.addedVariances.size() > 0) {
                covariance.diagonal() += limits_.addedVariances;
            }
            next.gaussians.emplace_back(mass / masses.sum(), gaussians[k].mean() + shift, covariance,
                                        typical);
        }
        return next;
    }

    void improve(Fit& fit, const Matrix& points, const Stopping& stop) const {
        constexpr int fewestToJudge = 4;
        for (int i = 0; i < stop.mostIterations && fit.gaussians.size() > 1; ++i) {
            const double before = fit.logLikelihood;
            fit = iterated(fit.gaussians, points);
            const double gain = std::abs(fit.logLikelihood - before);
            const bool isHopeless =
                i >= fewestToJudge && fit.logLikelihood + gain * (stop.mostIterations - i) < stop.needed;
            if (gain < stop.settled || isHopeless) {
                return;
            }
        }
    }

    /// It fits only as closely as a comparison needs, and with fewer Gaussians if the class has fewer
    /// distinct points.
    Fit withCount(int count, double needed = -std::numeric_limits<double>::infinity()) const {
        onProgress_(0);
        const GaussianNodes cells = splitIntoNodes(some_, count, onProgress_);
        onProgress_(0);
        if (cells.proportions.size() == 1) {
            return {{whole_}, whole_.logAt(some_.transpose()).mean()};
        }
        Fit fit;
        for (Index k = 0; k < cells.proportions.size(); ++k) {
            fit.gaussians.emplace_back(cells.proportions[k], cells.means.row(k),
                                       Matrix(cells.variances.row(k).asDiagonal()), whole_.covariance());
        }
        improve(fit, some_, {.settled = 0.02 * priceOfGaussian(), .needed = needed});
        return fit;
    }

    /// Adds Gaussians until Schwarz's criterion has twice failed to improve.
    Fit bestByBic() const {
        const auto most = static_cast<double>(limits_.mostComponents);
        const auto samples = static_cast<double>(some_.cols());
        const auto inputs = static_cast<double>(some_.rows());
        const double price = priceOfGaussian();
        const auto merit = [price](const Fit& fit) {
            return fit.logLikelihood - price * static_cast<double>(fit.gaussians.size());
        };
        Fit best = withCount(1);
        // Each Gaussian needs more samples than there are inputs.
        for (int count = 2; count <= std::min<double>({most, static_cast<double>(best.gaussians.size() + 2),
                                                       samples / (inputs + 2)});
             ++count) {
            if (Fit next = withCount(count, merit(best) + price * count);
                merit(next) > merit(best) &&
                std::ranges::min(next.gaussians, {}, &WeightedGaussian::proportion).proportion() * samples >=
                    limits_.fewestSamples) {
                best = std::move(next);
            }
        }
        return best;
    }

    Matrix points_;
    Matrix some_;
    WeightedGaussian whole_;
    const MixtureLimits& limits_;
    const ProgressCallback& onProgress_;
};

/// An input with only a few values, such as a bit, has no density, and components would shrink onto those
/// values by different amounts. So each value counts as spread evenly over its step. Returns that spread's
/// variance by input.
Vector variancesOfSteps(const Matrix& inputs) {
    const auto fewValues = static_cast<std::size_t>(std::min<Index>(16, inputs.cols() / 2));
    Vector variances = Vector::Zero(inputs.rows());
    for (Index d = 0; d < inputs.rows(); ++d) {
        CancelScope::stopIfCancelled();
        std::set<double> values;
        for (Index n = 0; n < inputs.cols() && values.size() <= fewValues; ++n) {
            values.insert(inputs(d, n));
        }
        if (values.size() <= fewValues) {
            const auto steps = static_cast<double>(values.size() - 1);
            const double step = steps > 0 ? (*values.rbegin() - *values.begin()) / steps : 1;
            variances[d] = step * step / 12;
        }
    }
    return variances;
}

ModelPtr fitMixtures(std::optional<int> components, const TrainingSet& data,
                     const ProgressCallback& onProgress) {
    [[maybe_unused]] const FlushDenormals flush;
    const ClassMoments moments(data, onProgress);
    const MixtureLimits bounds{.addedVariances = variancesOfSteps(data.standardInputs)};
    std::vector<WeightedGaussians> classes(moments.means.size());
    std::vector<std::string> counts;
    for (int c = 0; c < std::ssize(classes); ++c) {
        const ProgressCallback withinClass = [&](double done) {
            onProgress((c + done) / static_cast<double>(classes.size()));
        };
        if (moments.means[c].size() > 0) {
            const bool hasFew = std::ssize(data.rowsOf(c)) < data.inputCount() + 2;
            const WeightedGaussian whole(1, moments.means[c],
                                         moments.covariances[c] + Matrix(bounds.addedVariances.asDiagonal()),
                                         WeightedGaussian::FlatWidth([&](const Vector& axis) {
                                             return moments.widthForFlat(axis, hasFew);
                                         }));
            classes[c] = fitMixture(data.standardInputs(Eigen::indexing::all, data.rowsOf(c)), whole,
                                    components, bounds, withinClass);
        }
        counts.push_back(std::to_string(classes[c].size()));
    }
    return std::make_shared<GaussianMixtureModel>(
        data, std::move(classes), joined(counts, " + ") + " components", moments.ignoresDirections);
}

}  // namespace

WeightedGaussians fitMixture(Matrix points, const WeightedGaussian& whole, std::optional<int> count,
                             const MixtureLimits& bounds, const ProgressCallback& onProgress) {
    onProgress(0);
    return MixtureFitter(std::move(points), whole, bounds, onProgress).fit(count);
}

std::unique_ptr<Trainer> MixtureOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingSubsets(std::move(data), [count = components](const TrainingSetPtr& seen,
                                                                  const ProgressCallback& onProgress) {
        return fitMixtures(count, *seen, onProgress);
    });
}

}  // namespace plab
