#include "core/analysis/words.h"

#include <algorithm>
#include <boost/random/sobol.hpp>
#include <numeric>

#include "core/analysis/correction.h"
#include "core/analysis/measures.h"

namespace plab {
namespace {

Matrix flooredLogs(const Matrix& factors) {
    return factors.array().max(std::numeric_limits<double>::min()).log();
}

/// The points from the least likely to be of a class to the likeliest, and the class's probability up to
/// each.
struct ClassQuantiles {
    ClassQuantiles(const WeightedPoints& points, Index c) : order(points.weights.size()) {
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int n) { return points.targets(c, n); });
        std::transform_inclusive_scan(order.begin(), order.end(), std::back_inserter(upTo), std::plus(),
                                      [&](int n) { return points.weights[n] * points.targets(c, n); });
    }

    int at(double probability) const {
        return order[std::ranges::lower_bound(upTo, probability * upTo.back()) - upTo.begin()];
    }

    std::vector<int> order;
    std::vector<double> upTo;
};

}  // namespace

Utterances::Utterances(Vocabulary words, const WeightedPoints& points, Index inAll)
    : words_(std::move(words)) {
    const Vector priors = points.targets * points.weights.matrix();
    std::vector<std::optional<ClassQuantiles>> quantiles(priors.size());
    for (const std::vector<int>& word : words_) {
        for (const int c : word) {
            if (priors[c] <= 0) {
                return;
            }
            if (!quantiles[c]) {
                quantiles[c].emplace(points, c);
            }
        }
    }

    const Index length = std::ssize(words_.front());
    const Index each = inAll / std::ssize(words_);
    boost::random::sobol sequence(length);
    Matrix uniforms(length, each);
    for (double& uniform : uniforms.reshaped()) {
        uniform = std::ldexp(static_cast<double>(sequence()), -64);
    }
    const Matrix trueLogs =
        flooredLogs(priorRatios(Vector::Ones(priors.size()), priors).asDiagonal() * points.targets);
    for (const std::vector<int>& word : words_) {
        picks_.emplace_back(Eigen::MatrixXi::NullaryExpr(length, each, [&](Index place, Index n) {
            return quantiles[word[place]]->at(uniforms(place, n));
        }));
        Eigen::ArrayXXd chances = summed(trueLogs, picks_.size() - 1);
        chances = (chances.rowwise() - chances.colwise().maxCoeff()).exp().eval();
        chances_.emplace_back(chances.rowwise() / chances.colwise().sum());
    }
}

Matrix Utterances::summed(const Matrix& logs, std::size_t spoken) const {
    const Eigen::MatrixXi& picks = picks_[spoken];
    return Matrix::NullaryExpr(std::ssize(words_), picks.cols(), [&](Index word, Index n) {
        double sum = 0;
        for (Index place = 0; const int c : words_[word]) {
            sum += logs(c, picks(place++, n));
        }
        return sum;
    });
}

Matrix Utterances::logScores(const Matrix& factors, std::size_t spoken) const {
    return summed(flooredLogs(factors), spoken);
}

double Utterances::error(const Matrix& factors) const {
    const Matrix logs = flooredLogs(factors);
    double right = 0;
    for (std::size_t spoken = 0; spoken < words_.size(); ++spoken) {
        const Matrix scores = summed(logs, spoken);
        for (Index n = 0; n < scores.cols(); ++n) {
            right += chances_[spoken](
                std::max_element(&scores(0, n), &scores(0, n) + scores.rows()) - &scores(0, n), n);
        }
    }
    return std::max(0.0, 1 - right / static_cast<double>(std::ssize(words_) * picks_.front().cols()));
}

Matrix scaledOutputs(const Matrix& outputs, const Vector& priors) {
    return priorRatios(Vector::Ones(priors.size()), priors).asDiagonal() * asProbabilities(outputs);
}

}  // namespace plab
