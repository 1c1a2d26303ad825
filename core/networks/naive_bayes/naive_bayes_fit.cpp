#include "core/base/text.h"
#include "core/networks/likelihood_model.h"
#include "core/networks/naive_bayes/naive_bayes_options.h"
#include "core/problem/components/gaussian.h"

namespace plab {
namespace {

/// All its arrays are inputs × classes.
class NaiveBayesModel final : public LikelihoodModel {
public:
    NaiveBayesModel(const TrainingSet& data, bool sharesVariances, const ProgressCallback& onProgress)
        : LikelihoodModel(data),
          scaling_(data.standardiser),
          isBit_((data.inputs.array() == 0 || data.inputs.array() == 1).rowwise().all()),
          means_(Eigen::ArrayXXd::Zero(data.inputCount(), data.targetCodes.cols())),
          variances_(means_),
          chances_(means_) {
        for (Index n = 0; n < data.size(); ++n) {
            if (n % 256 == 0) {
                onProgress(static_cast<double>(n) / static_cast<double>(data.size()));
            }
            means_.col(data.labels[n]) += data.standardInputs.col(n).array();
            chances_.col(data.labels[n]) += data.inputs.col(n).array();
        }
        onProgress(1);
        const Eigen::Array<double, 1, Eigen::Dynamic> counts =
            data.classFrequencies() * static_cast<double>(data.size());
        means_.rowwise() /= counts.max(1);
        chances_ = (chances_ + 1).rowwise() / (counts + 2);  // Laplace's rule, so that no bit is impossible
        for (Index n = 0; n < data.size(); ++n) {
            variances_.col(data.labels[n]) +=
                (data.standardInputs.col(n).array() - means_.col(data.labels[n])).square();
        }
        // Where a class is flat it borrows the others' width, or else that of all the samples.
        constexpr double flat = 1e-20;
        Array pooled = variances_.rowwise().sum() / static_cast<double>(data.size());
        pooled = (pooled > flat).select(pooled, 1);
        variances_.rowwise() /= counts.max(1);
        for (auto own : variances_.colwise()) {
            own = sharesVariances ? pooled : Array((own > flat).select(own, pooled));
        }
        // A chance has no unit to be scaled by.
        const Eigen::ArrayXXd ofZeros = (1 - chances_).log().colwise() + scaling_.deviation.array().log();
        logPeaks_ = isBit_.replicate(1, means_.cols())
                        .select(ofZeros, logStandardDensity(0) - 0.5 * variances_.log())
                        .colwise()
                        .sum();
    }

    Index parameterCount() const override { return 2 * means_.size(); }
    std::string topology() const override { return countText(means_.rows(), "independent input"); }

protected:
    Array logDensity(Index label, const Matrix& rows) const override {
        Array logs = Array::Constant(rows.rows(), logPeaks_[label]);
        for (Index d = 0; d < means_.rows(); ++d) {
            const auto values = rows.col(d).array();
            if (isBit_[d]) {
                const double logOdds = std::log(chances_(d, label) / (1 - chances_(d, label)));
                logs += logOdds * (scaling_.mean[d] + scaling_.deviation[d] * values).min(1).max(0);
            } else {
                logs -= 0.5 / variances_(d, label) * (values - means_(d, label)).square();
            }
        }
        return logs;
    }

    Parameters parametersOf(Index label) const override {
        return {{"is_bit", toList(isBit_.cast<double>())},
                {"chance", toList(isBit_.select(chances_.col(label), 0))},
                {"mean", toList(means_.col(label))},
                {"variance", toList(variances_.col(label))}};
    }

private:
    Standardiser scaling_;
    Eigen::ArrayX<bool> isBit_;
    Eigen::ArrayXXd means_;
    Eigen::ArrayXXd variances_;
    Eigen::ArrayXXd chances_;
    Array logPeaks_;  ///< It has each class's log density where the bits are 0 and the other inputs at their
                      ///< means.
};

}  // namespace

std::unique_ptr<Trainer> NaiveBayesOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return onGrowingSubsets(std::move(data), [shares = sharesVariances](const TrainingSetPtr& seen,
                                                                        const ProgressCallback& onProgress) {
        return std::make_shared<NaiveBayesModel>(*seen, shares, onProgress);
    });
}

}  // namespace plab
