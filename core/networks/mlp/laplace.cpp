// Laplace's approximation of the posterior over an MLP's weights (MacKay, 1992), with the Gauss–Newton
// Hessian and members of the linearised network (Immer, Korzepa and Bauer, 2021).
#include "core/base/text.h"
#include "core/kernels/exponentials.h"
#include "core/networks/large_matrices.h"
#include "core/networks/mlp/mlp_model.h"
#include "core/networks/products.h"
#include "core/problem/variates.h"

namespace plab {
namespace {

/// How the sums of a network's last layer stand for the chances of the labels.
struct Likelihood {
    Likelihood(const MlpShape& shape, const TrainingSet& data)
        : isBinary(data.outputCount() == 2 && (data.targetCodes.colwise().sum().array() - 1).isZero()),
          isSoftmax(!isBinary && kernels::hasSoftmax(shape.cost)),
          mixing(Matrix::Identity(data.outputCount(), data.outputCount())) {
        if (isBinary) {
            // Two sigmoids that mirror each other count each label twice, so half of their cost is the
            // posterior's.
            priorFactor = kernels::hasSoftmax(shape.cost) ? 1 : 0.5;
            mixing = priorFactor * Matrix{{-1, 1}};
        }
    }

    /// Turns an array of log odds for each sum into the probabilities that they give.
    void activate(MemberOutputs& sums) const {
        if (!isSoftmax) {
            for (Eigen::ArrayXXd& own : sums) {
                kernels::sigmoidInPlace(own.data(), own.size());
            }
            return;
        }
        Eigen::ArrayXXd largest = sums.front();
        for (const Eigen::ArrayXXd& own : sums) {
            largest = largest.max(own);
        }
        Eigen::ArrayXXd total = Eigen::ArrayXXd::Zero(largest.rows(), largest.cols());
        for (Eigen::ArrayXXd& own : sums) {
            own -= largest;
            kernels::expInPlace(own.data(), own.size());
            total += own;
        }
        for (Eigen::ArrayXXd& own : sums) {
            own /= total;
        }
    }

    bool isBinary;  ///< There is just one sum, the log odds of the second output.
    bool isSoftmax;
    Matrix mixing;
    double priorFactor = 1;
};

/// Returns how many inputs to linearise at a time, so that their derivatives take at most 8 MB.
Index inputsAtOnce(const MlpModel& peak, const Likelihood& likelihood) {
    return std::clamp<Index>((1 << 20) / (peak.parameterCount() * likelihood.mixing.rows()), 8, 240);
}

/// Adds Jᵀ Λ J for a block of samples to the lower triangle, where Λ is the covariance of their labels.
void addCurvature(Matrix& hessian, Linearisation at, const Likelihood& likelihood) {
    MemberOutputs chances(at.values.colwise().begin(), at.values.colwise().end());
    likelihood.activate(chances);
    Matrix mean = Matrix::Zero(at.values.rows(), hessian.rows());
    for (std::size_t k = 0; likelihood.isSoftmax && k < chances.size(); ++k) {
        mean += chances[k].col(0).matrix().asDiagonal() * at.slopes[k];
    }
    for (std::size_t k = 0; k < chances.size(); ++k) {
        CancelScope::stopIfCancelled();
        const Array chance = chances[k].col(0);
        const Vector scales = (likelihood.isSoftmax ? chance : Array(chance * (1 - chance))).sqrt();
        at.slopes[k] = scales.asDiagonal() * (at.slopes[k] - mean);
        addLowerScatter(hessian, at.slopes[k].transpose());
    }
}

/// Training leaves the biases free. Here a hidden one has the weights' prior, since the data may say nothing
/// of it, and an output's has one too wide to matter.
Matrix hessianOf(const MlpModel& peak, const Likelihood& likelihood, double precision,
                 const TrainingSet& data) {
    constexpr double wideForBiases = 0.01;
    Vector prior = Vector::Constant(peak.parameterCount(), likelihood.priorFactor * precision);
    prior.tail(peak.outputCount()).setConstant(std::min(prior[0], wideForBiases));
    Matrix hessian = prior.asDiagonal();
    forEachBlock(
        data.size(),
        [&](Index first, Index count) {
            addCurvature(hessian, peak.linearisedAt(data.inputs.middleCols(first, count), likelihood.mixing),
                         likelihood);
        },
        inputsAtOnce(peak, likelihood));
    return hessian.selfadjointView<Eigen::Lower>();
}

class LaplaceModel final : public Model, public Inspectable {
public:
    /// Each column of `offsets` gives two members, one on each side of the peak, which steadies their mean.
    LaplaceModel(MlpModel peak, Likelihood likelihood, Matrix offsets, Index members)
        : peak_(std::move(peak)),
          likelihood_(std::move(likelihood)),
          offsets_(std::move(offsets)),
          members_(members) {}

    Matrix predict(const Matrix& inputs) const override {
        return predictInBlocks(inputs, [this](const Matrix& block) { return meanOf(memberOutputs(block)); });
    }

    bool hasMembers() const override { return true; }

    MemberOutputs memberOutputs(const Matrix& inputs) const override {
        MemberOutputs members(likelihood_.mixing.rows(), Eigen::ArrayXXd(inputs.cols(), members_));
        const Index mirrored = members_ - offsets_.cols();
        forEachBlock(
            inputs.cols(),
            [&](Index first, Index count) {
                CancelScope::stopIfCancelled();
                const Linearisation at =
                    peak_.linearisedAt(inputs.middleCols(first, count), likelihood_.mixing);
                for (Index k = 0; k < std::ssize(members); ++k) {
                    auto own = members[k].middleRows(first, count);
                    multiplyInto(own.leftCols(offsets_.cols()), at.slopes[k], offsets_);
                    own.rightCols(mirrored) = -own.leftCols(mirrored);
                    own.colwise() += at.values.col(k).array();
                }
            },
            inputsAtOnce(peak_, likelihood_));
        likelihood_.activate(members);
        if (likelihood_.isBinary) {
            members.insert(members.begin(), Eigen::ArrayXXd(1 - members.front()));
        }
        return members;
    }

    Anatomy anatomy(const Matrix& inputs) const override { return peak_.anatomy(inputs); }
    std::vector<Link> links() const override { return peak_.links(); }
    OutputTerms outputTerms(const Matrix& inputs, int output) const override {
        const MemberOutputs members = memberOutputs(inputs);
        return {.termsCaption = {"Each member's output", "from weights of its own"},
                .terms = members[output].transpose(),
                .sources = std::vector(members_, Unit::output(output)),
                .outputCaption = {"The output", "their mean"}};
    }
    Parameters parameters() const override {
        Parameters all = peak_.parameters();
        all.push_back({"members", static_cast<double>(members_)});
        return all;
    }

    Index parameterCount() const override { return peak_.parameterCount() + offsets_.size(); }
    std::string topology() const override {
        return countText(members_, "member") + " over " + countText(peak_.parameterCount(), "weight");
    }

private:
    MlpModel peak_;
    Likelihood likelihood_;
    Matrix offsets_;
    Index members_;
};

}  // namespace

ModelPtr MlpModel::withUncertainWeights(const TrainingSet& data, int members, Seed seed) const {
    if (!(prior_.precision > 0)) {
        return nullptr;
    }
    const Likelihood likelihood(shape_, data);
    const Matrix whitening = inverseFactor(hessianOf(*this, likelihood, prior_.precision, data));
    RandomStream random(seed, Purpose::Members);
    Matrix deviates(parameterCount(), (members + 1) / 2);
    std::ranges::generate(deviates.reshaped(), [&random] { return standardQuantile(random.unit()); });
    Matrix offsets = productOf(whitening.transpose(), deviates);
    if (!offsets.allFinite()) {
        return nullptr;
    }
    return std::make_shared<LaplaceModel>(*this, likelihood, std::move(offsets), members);
}

}  // namespace plab
