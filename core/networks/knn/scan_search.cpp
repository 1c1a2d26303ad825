#include <numeric>

#include "core/base/spare_threads.h"
#include "core/networks/knn/neighbour_search.h"
#include "core/networks/products.h"

namespace plab {
namespace {

constexpr Index samplesAtOnce = 768;
constexpr Index pointsInScan = 128;

/// Measures every sample, by matrix products in single precision: |x − q|² = |x|² − 2 x·q + |q|². The few
/// that rounding could put on the wrong side of the k-th are then measured exactly.
class ScanSearch final : public NeighbourSearch {
public:
    ScanSearch(TrainingSetPtr set, Index count, const ProgressCallback& onProgress)
        : NeighbourSearch(std::move(set), count), order_(data->size()) {
        constexpr Index multiple = 32;
        const Index inputs = data->inputCount();
        std::iota(order_.begin(), order_.end(), 0);
        // A set is sorted by class. Mixed, its first samples already give a good reach.
        RandomStream({}, Purpose::Shuffling).shuffle(order_);
        terms_.setZero(inputs + 1, (data->size() + multiple - 1) / multiple * multiple);
        terms_.row(inputs).setConstant(std::numeric_limits<float>::infinity());
        for (Index n = 0; n < data->size(); ++n) {
            if (n % 4096 == 0) {
                onProgress(static_cast<double>(n) / static_cast<double>(data->size()));
            }
            const auto sample = data->standardInputs.col(order_[n]);
            terms_.col(n) << (-2 * sample).cast<float>(), static_cast<float>(sample.squaredNorm());
            longest_ = std::max(longest_, sample.norm());
        }
    }

    Matrix meanTargets(const Matrix& points) const override {
        Matrix outputs(data->outputCount(), points.cols());
        forEachBlockOnAllCores(points.cols(), pointsInScan, [&](Index first, Index count) {
            outputs.middleCols(first, count) = answers(points.middleCols(first, count));
        });
        return outputs;
    }

private:
    /// Returns twice the most by which a squared distance can be off, by the usual bound on a rounded sum.
    /// For a point beyond single precision every sample is in doubt.
    double slackFor(const Vector& point) const {
        const double length = point.norm();
        return length < farthestToScan
                   ? static_cast<double>(point.size() + 4) * std::numeric_limits<float>::epsilon() *
                         std::pow(length + longest_, 2)
                   : Neighbours::anywhere / 2;
    }

    Matrix answers(const Matrix& points) const {
        constexpr Index betweenPrunings = 64;
        Eigen::MatrixXf factors = Eigen::MatrixXf::Ones(terms_.rows(), points.cols());
        factors.topRows(points.rows()) =
            points.cwiseMin(farthestToScan).cwiseMax(-farthestToScan).cast<float>();
        const Array squares = factors.topRows(points.rows()).cast<double>().colwise().squaredNorm();
        std::vector<Neighbours> neighbours(points.cols(), Neighbours(k, tie));
        for (Index n = 0; n < points.cols(); ++n) {
            neighbours[n].restart(Neighbours::anywhere, slackFor(points.col(n)));
        }
        Eigen::MatrixXf values(samplesAtOnce, points.cols());
        forEachBlock(
            terms_.cols(),
            [&](Index first, Index count) {
                CancelScope::stopIfCancelled();
                multiplyInto(values.topRows(count), terms_.middleCols(first, count).transpose(), factors);
                for (Index n = 0; n < points.cols(); ++n) {
                    forEachBlock(
                        count,
                        [&](Index start, Index some) {
                            neighbours[n].take(
                                kernels::gatherAmong(&values(start, n), some, squares[n],
                                                     neighbours[n].roomFor(some, first + start)));
                        },
                        betweenPrunings);
                }
            },
            samplesAtOnce);
        Matrix outputs(data->outputCount(), points.cols());
        for (Index n = 0; n < points.cols(); ++n) {
            outputs.col(n) = exactMean(points.col(n), neighbours[n]);
        }
        return outputs;
    }

    Vector exactMean(const Vector& point, Neighbours& neighbours) const {
        if (point.hasNaN() || !neighbours.prune()) {
            return meanOfAll();
        }
        const double surelyNearer = neighbours.last() - slackFor(point);
        for (auto& [squaredDistance, sample] : neighbours.found()) {
            if (squaredDistance >= surelyNearer) {
                squaredDistance = (data->standardInputs.col(order_[sample]) - point).squaredNorm();
            }
        }
        neighbours.pruneExactly();
        return meanOver(neighbours, order_);
    }

    std::vector<Index> order_;
    Eigen::MatrixXf
        terms_;  ///< It has −2 x over |x|² for each sample, and is filled up with infinitely far ones.
    double longest_ = 0;
};

}  // namespace

std::unique_ptr<NeighbourSearch> searchByScanning(TrainingSetPtr data, Index k,
                                                  const ProgressCallback& onProgress) {
    return std::make_unique<ScanSearch>(std::move(data), k, onProgress);
}

}  // namespace plab
