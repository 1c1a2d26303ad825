#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/kernels/exponentials.h"
#include "core/networks/likelihood_model.h"
#include "core/networks/parzen/parzen_options.h"
#include "core/networks/products.h"

#include <array>
#include <map>
#include <numbers>
#include <numeric>

namespace plab {
namespace {

/// The kernels of one class, in standardised units.
struct Kernels {
    Vector widths;   ///< For each input
    Matrix centres;  ///< Kernels × inputs, in widths
    Vector weights;  ///< They sum to one
    Matrix factors;  ///< If products suit them, it has c over −½ |c|² for each centre c.
};

/// Scott's rule, n^(−1 / (D + 4)) of the class's own deviations. Where it has none, those of all the samples
/// stand in. Where a few far samples decide one, its quartiles do, as Silverman (1986, §3.4.2) advises.
Vector widthsFor(const Matrix& points, std::optional<double> bandwidth) {
    if (bandwidth) {
        return Vector::Constant(points.rows(), *bandwidth);
    }
    const auto count = static_cast<double>(points.cols());
    Array deviations = ((points.colwise() - points.rowwise().mean().eval()).rowwise().squaredNorm() /
                        std::max(1.0, count - 1))
                           .cwiseSqrt();
    constexpr Index fewestForQuartiles = 20;
    constexpr Index enoughForQuartiles = 2000;
    if (points.cols() >= fewestForQuartiles) {
        const Array robust =
            Standardiser::robustOf(points(Eigen::indexing::all, evenRows(points.cols(), enoughForQuartiles)))
                .deviation;
        deviations = (deviations > 2 * robust).select(robust, deviations);
    }
    return (deviations > 1e-13).select(deviations, 1) *
           std::pow(count, -1 / (static_cast<double>(points.rows()) + 4));
}

Kernels onEach(const Matrix& points, const Vector& widths) {
    return {widths, (widths.cwiseInverse().asDiagonal() * points).transpose(),
            Vector::Constant(points.cols(), 1 / static_cast<double>(points.cols()))};
}

/// The kernels in each cell of a lattice become one, at their mean. Nothing if that leaves more than `most`.
std::optional<Kernels> mergedOnLattice(const Kernels& each, double cell, std::size_t most,
                                       const ProgressCallback& onProgress) {
    const Index inputs = each.centres.cols();
    std::map<std::array<double, 3>, Eigen::Vector4d> cells;  // The sums of the centres, and last their number
    for (Index n = 0; n < each.centres.rows() && cells.size() <= most; ++n) {
        if (n % 4096 == 0) {
            onProgress(0.5);
        }
        std::array<double, 3> key{};
        Eigen::Vector4d own = Eigen::Vector4d::UnitW();
        for (Index d = 0; d < inputs; ++d) {
            own[d] = each.centres(n, d);
            key.at(d) = std::floor(own[d] / cell);
        }
        cells.try_emplace(key, Eigen::Vector4d::Zero()).first->second += own;
    }
    if (cells.size() > most) {
        return std::nullopt;
    }
    Kernels merged{each.widths, Matrix(cells.size(), inputs), Vector(cells.size())};
    for (Index k = 0; const auto& [key, sums] : cells) {
        merged.centres.row(k) = sums.head(inputs) / sums.w();
        merged.weights[k++] = sums.w() * each.weights[0];
    }
    return merged;
}

/// Whether −½ |x − c|² may be taken as x·c − ½ |c|² − ½ |x|². That is quicker with several inputs, but loses
/// digits for centres that lie thousands of widths out.
bool suitsProducts(const Kernels& own) {
    return own.centres.cols() > 3 && own.centres.lpNorm<Eigen::Infinity>() < 1000;
}

/// Returns log Σ weight × exp(−½ |x − c|²) for each row x. The sums are kept relative to the largest term
/// so far.
Array logSumsByProducts(const Kernels& own, const Matrix& points) {
    constexpr Index kernelsAtOnce = 64;
    Matrix rows = Matrix::Ones(points.rows(), points.cols() + 1);
    rows.leftCols(points.cols()) = points;
    Array largest = Array::Constant(points.rows(), std::numeric_limits<double>::lowest());
    Array sums = Array::Zero(points.rows());
    Eigen::ArrayXXd terms;
    forEachBlock(
        own.factors.cols(),
        [&](Index first, Index count) {
            CancelScope::stopIfCancelled();
            terms.resize(points.rows(), count + 1);
            multiplyInto(terms.leftCols(count), rows, own.factors.middleCols(first, count));
            terms.col(count) = largest;
            for (const auto& column : terms.colwise()) {
                largest = largest.max(column);
            }
            terms.colwise() -= largest;
            kernels::expInPlace(terms.data(), terms.size());
            sums *= terms.col(count);
            sums.matrix().noalias() += terms.leftCols(count).matrix() * own.weights.segment(first, count);
        },
        kernelsAtOnce);
    return largest + sums.log() - points.rowwise().squaredNorm().array() / 2;
}

class ParzenModel final : public LikelihoodModel {
public:
    ParzenModel(const TrainingSet& data, std::optional<double> bandwidth, const ProgressCallback& onProgress)
        : LikelihoodModel(data), classes_(data.targetCodes.cols()) {
        for (int c = 0; c < std::ssize(classes_); ++c) {
            onProgress(0);
            if (data.classFrequencies()[c] > 0) {
                classes_[c] = kernelsFor(data.standardInputs(Eigen::indexing::all, data.rowsOf(c)), bandwidth,
                                         onProgress);
                if (Kernels& own = classes_[c]; suitsProducts(own)) {
                    own.factors.resize(own.centres.cols() + 1, own.centres.rows());
                    own.factors << own.centres.transpose(),
                        -0.5 * own.centres.rowwise().squaredNorm().transpose();
                }
                meanWidth_ += data.classFrequencies()[c] * classes_[c].widths.mean();
            }
        }
    }

    bool consultsSamples() const override { return true; }

    Index parameterCount() const override {
        return std::transform_reduce(
            classes_.begin(), classes_.end(), Index{0}, std::plus(),
            [](const Kernels& own) { return own.centres.size() + own.weights.size() + own.factors.size(); });
    }

    std::string topology() const override {
        return "bandwidth " + shortText(meanWidth_, 2) +
               (leftOut_ > 0 ? ", without " + countText(leftOut_, "sample") : "");
    }

protected:
    Array logDensity(Index label, const Matrix& rows) const override {
        const Kernels& own = classes_[label];
        Array logs(rows.rows());
        const kernels::RoundKernels round{static_cast<std::size_t>(own.centres.rows()),
                                          static_cast<std::size_t>(own.centres.cols()), own.centres.data(),
                                          own.weights.data()};
        const Matrix inWidths = rows * own.widths.cwiseInverse().asDiagonal();
        if (own.factors.size() > 0) {
            logs = logSumsByProducts(own, inWidths);
        } else {
            const Matrix points = inWidths.transpose();
            for (Index n = 0; n < logs.size(); ++n) {
                CancelScope::stopIfCancelled();
                logs[n] = kernels::logKernelSum(round, points.col(n).data());
            }
        }
        return logs - (std::sqrt(2 * std::numbers::pi) * own.widths.array()).log().sum();
    }

    Parameters parametersOf(Index label) const override {
        const Kernels& own = classes_[label];
        return {{"widths", toList(own.widths)},
                {"centres", Matrix(own.centres * own.widths.asDiagonal())},
                {"weights", toList(own.weights)}};
    }

private:
    /// A prediction visits every kernel. So many samples are merged on the finest lattice that leaves few,
    /// and those that cannot be merged are thinned.
    Kernels kernelsFor(const Matrix& points, std::optional<double> bandwidth,
                       const ProgressCallback& onProgress) {
        constexpr Index few = 1000;
        const Index most = std::max<Index>(few, 20'000 / std::ssize(classes_));
        if (points.cols() > few && points.rows() <= 3) {
            const Kernels each = onEach(points, widthsFor(points, bandwidth));
            for (const double cell : {0.125, 0.25, 0.5, 1.0}) {
                if (std::optional<Kernels> merged =
                        mergedOnLattice(each, cell, cell < 0.5 ? few : most, onProgress)) {
                    return std::move(*merged);
                }
            }
        }
        const Matrix kept = points(Eigen::indexing::all, evenRows(points.cols(), most));
        leftOut_ += points.cols() - kept.cols();
        return onEach(kept, widthsFor(kept, bandwidth));
    }

    std::vector<Kernels> classes_;
    double meanWidth_ = 0;
    Index leftOut_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> ParzenOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingSubsets(
        std::move(data), [width = bandwidth](const TrainingSetPtr& seen, const ProgressCallback& onProgress) {
            return std::make_shared<ParzenModel>(*seen, width, onProgress);
        });
}

}  // namespace plab
