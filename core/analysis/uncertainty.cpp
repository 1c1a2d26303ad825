#include "core/analysis/uncertainty.h"

#include "core/analysis/measures.h"
#include "core/base/order.h"

namespace plab {
namespace {

/// Returns how many members lie on or beyond each edge of the band.
Index membersAtEdge(Index members) {
    return std::max<Index>(1, (members + 6) / 10);
}

}  // namespace

Matrix meanOf(const MemberOutputs& members) {
    Matrix mean(std::ssize(members), members.front().rows());
    for (Index m = 0; m < mean.rows(); ++m) {
        Array sum = Array::Zero(mean.cols());
        for (const auto& member : members[m].colwise()) {
            sum += member;
        }
        mean.row(m) = sum / static_cast<double>(members[m].cols());
    }
    return mean;
}

MemberOutputs corrected(MemberOutputs members, const Correction& correction) {
    if (correction.isNone()) {
        return members;
    }
    Matrix all(std::ssize(members), members.front().size());
    for (Index m = 0; m < all.rows(); ++m) {
        all.row(m) = members[m].reshaped();
    }
    all = correction.apply(all);
    for (Index m = 0; m < all.rows(); ++m) {
        members[m].reshaped() = all.row(m).transpose();
    }
    return members;
}

Array entropies(const Matrix& probabilities) {
    return -(probabilities.array() * probabilities.array().max(probabilityFloor).log()).colwise().sum();
}

/// Single precision is twice as quick, and loses a millionth of a nat.
EntropySplit splitOfEntropy(const MemberOutputs& members) {
    const Index inputs = members.front().rows();
    const Index count = members.front().cols();
    Eigen::ArrayXXf own(inputs, std::ssize(members));
    Eigen::ArrayXXf mean = Eigen::ArrayXXf::Zero(inputs, own.cols());
    Eigen::ArrayXf meanEntropy = Eigen::ArrayXf::Zero(inputs);
    for (Index member = 0; member < count; ++member) {
        Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(inputs);
        for (Index m = 0; m < own.cols(); ++m) {
            own.col(m) =
                members[m].col(member).cast<float>().max(static_cast<float>(probabilityFloor)).min(1);
            sum += own.col(m);
        }
        for (Index m = 0; m < own.cols(); ++m) {
            own.col(m) /= sum;
            meanEntropy -= own.col(m) * own.col(m).log();
        }
        mean += own;
    }
    const Array aleatoric = meanEntropy.cast<double>() / static_cast<double>(count);
    const Array whole = entropies(mean.cast<double>().transpose() / static_cast<double>(count));
    return {aleatoric, (whole - aleatoric).max(0)};
}

Eigen::ArrayX2d bandOf(const Eigen::ArrayXXd& members) {
    const Index edge = membersAtEdge(members.cols());
    Eigen::ArrayX2d band(members.rows(), 2);
    for (Index n = 0; n < members.rows(); ++n) {
        const Array own = members.row(n);
        const std::vector<Index> order = increasingOrder(own);
        band.row(n) << own[order[edge - 1]], own[order[own.size() - edge]];
    }
    return band;
}

/// It counts the members on each side of the truth, which needs no sorting.
Array heldByBand(const MemberOutputs& members, const Matrix& truth) {
    constexpr double unseen = 0.001;  // A miss this small counts as held, as where every output is nearly 0.
    const auto edge = static_cast<double>(membersAtEdge(members.front().cols()));
    Array held = Array::Zero(truth.cols());
    for (Index m = 0; m < truth.rows(); ++m) {
        const Array wanted = truth.row(m);
        Array under = Array::Zero(held.size());
        Array over = under;
        for (const auto& member : members[m].colwise()) {
            under += (member <= wanted + unseen).cast<double>();
            over += (member >= wanted - unseen).cast<double>();
        }
        held += (under.min(over) >= edge).cast<double>();
    }
    return held / static_cast<double>(truth.rows());
}

}  // namespace plab
