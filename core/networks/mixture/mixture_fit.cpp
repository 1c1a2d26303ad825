#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/networks/class_moments.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/gaussian/bell.h"
#include "core/networks/mixture/mixture_options.h"
#include "core/networks/rbf/gaussian_nodes.h"

namespace plab {
namespace {

/// Fits mixtures to the samples of one class.
class MixtureFitter {
public:
    MixtureFitter(Matrix points, Bell whole, const Checkpoint& checkpoint)
        : points_(std::move(points)),
          some_(points_(Eigen::indexing::all, evenRows(points_.cols(), mostInSearch))),
          whole_(std::move(whole)),
          checkpoint_(checkpoint) {}

    /// The search uses some of the samples, and the last iterations all.
    Bells fit(std::optional<int> count) const {
        Fit found = count ? withCount(*count) : bestByBic();
        if (some_.cols() < points_.cols()) {
            improve(found, points_, 10);
        }
        return found.bells;
    }

private:
    static constexpr Index mostInSearch = 20'000;

    struct Fit {
        Bells bells;
        double logLikelihood = -std::numeric_limits<double>::infinity();  ///< Of a sample, on average
    };

    /// One iteration of EM. So that no bell can shrink onto a point, each has the prior of Fraley and Raftery
    /// (2007): a little of a sample whose scatter is a k-th of the class's volume.
    Fit iterated(const Bells& bells, const Matrix& points) const {
        constexpr double priorSamples = 0.25;
        const Index inputs = points.rows();
        Array masses = Array::Zero(std::ssize(bells));
        Matrix shifts = Matrix::Zero(inputs, masses.size());
        std::vector<Matrix> scatters(bells.size(), Matrix::Zero(inputs, inputs));
        Fit next{{}, 0};
        forEachBlock(points.cols(), [&](Index first, Index count) {
            checkpoint_(0.5);
            const Matrix block = points.middleCols(first, count);
            const Responsibilities found(bells, block);
            next.logLikelihood += found.logDensity.sum() / static_cast<double>(points.cols());
            for (Index k = 0; k < masses.size(); ++k) {
                const Matrix offsets = (block.colwise() - bells[k].mean()).transpose();
                const Matrix weighted = offsets.array().colwise() * found.shares.col(k);
                masses[k] += found.shares.col(k).sum();
                shifts.col(k) += weighted.colwise().sum();
                scatters[k] += weighted.transpose().lazyProduct(offsets);
            }
        });
        const Matrix typical = whole_.covariance() /
                               std::pow(static_cast<double>(bells.size()), 2.0 / static_cast<double>(inputs));
        for (Index k = 0; k < masses.size(); ++k) {
            const double mass = masses[k] + 1e-12;
            const Vector shift = shifts.col(k) / mass;
            next.bells.emplace_back(
                mass / masses.sum(), bells[k].mean() + shift,
                (scatters[k] - mass * shift * shift.transpose() + priorSamples * typical) /
                    (mass + priorSamples),
                typical);
        }
        return next;
    }

    void improve(Fit& fit, const Matrix& points, int mostIterations) const {
        constexpr double settled = 1e-6;
        for (int i = 0; i < mostIterations; ++i) {
            const double before = fit.logLikelihood;
            fit = iterated(fit.bells, points);
            if (std::abs(fit.logLikelihood - before) < settled) {
                return;
            }
        }
    }

    /// With fewer, if the class has fewer distinct points.
    Fit withCount(int count) const {
        const GaussianNodes cells = splitIntoNodes(some_, count, checkpoint_);
        if (cells.shares.size() == 1) {
            return {{whole_}, whole_.logAt(some_).mean()};
        }
        Fit fit;
        for (Index k = 0; k < cells.shares.size(); ++k) {
            fit.bells.emplace_back(cells.shares[k], cells.means.row(k),
                                   Matrix(cells.variances.row(k).asDiagonal()), whole_.covariance());
        }
        improve(fit, some_, 100);
        return fit;
    }

    /// Adds bells until Schwarz's criterion has twice failed to improve.
    Fit bestByBic() const {
        constexpr int most = 16;
        const auto samples = static_cast<double>(some_.cols());
        const auto inputs = static_cast<double>(some_.rows());
        const double priceOfBell =
            (1 + inputs + inputs * (inputs + 1) / 2) * std::log(samples) / (2 * samples);
        const auto merit = [priceOfBell](const Fit& fit) {
            return fit.logLikelihood - priceOfBell * static_cast<double>(fit.bells.size());
        };
        Fit best = withCount(1);
        // Each bell needs more samples than there are inputs.
        for (int count = 2; count <= std::min<double>({most, static_cast<double>(best.bells.size() + 2),
                                                       samples / (inputs + 2)});
             ++count) {
            if (Fit next = withCount(count); merit(next) > merit(best)) {
                best = std::move(next);
            }
        }
        return best;
    }

    Matrix points_;
    Matrix some_;
    Bell whole_;
    const Checkpoint& checkpoint_;
};

ModelPtr fitMixtures(std::optional<int> components, const TrainingSet& data, const Checkpoint& checkpoint) {
    [[maybe_unused]] const FlushDenormals flush;
    const ClassMoments moments(data, checkpoint);
    std::vector<Bells> classes(moments.means.size());
    std::vector<std::string> counts;
    for (int c = 0; c < std::ssize(classes); ++c) {
        const Checkpoint withinClass = [&](double done) {
            checkpoint((c + done) / static_cast<double>(classes.size()));
        };
        if (moments.means[c].size() > 0) {
            const bool hasFew = std::ssize(data.rowsOf(c)) < data.inputCount() + 2;
            const Bell whole(
                1, moments.means[c], moments.covariances[c],
                Bell::FlatWidth([&](const Vector& axis) { return moments.widthForFlat(axis, hasFew); }));
            classes[c] =
                MixtureFitter(data.standardInputs(Eigen::indexing::all, data.rowsOf(c)), whole, withinClass)
                    .fit(components);
        }
        counts.push_back(std::to_string(classes[c].size()));
    }
    return std::make_shared<BellModel>(data, std::move(classes), joined(counts, " + ") + " components");
}

}  // namespace

std::unique_ptr<Trainer> MixtureOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingShares(std::move(data),
                           [count = components](const TrainingSetPtr& seen, const Checkpoint& checkpoint) {
                               return fitMixtures(count, *seen, checkpoint);
                           });
}

}  // namespace plab
