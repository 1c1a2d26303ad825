#include "core/base/random.h"
#include "tests/reference/backpropagation.h"
#include "tests/support/suite.h"

namespace plab::testing {

class GradientTest : public QObject {
    Q_OBJECT

private:
    /// The paper's equations, written apart from the code under test.
    static double costOf(const MlpShape& shape, Vector weights, Vector values, const Array& desired,
                         double decay) {
        double penalty = 0;
        Array sums;
        for (const MlpLayer& layer : shape.layers) {
            const Matrix w = layer.in(weights);
            penalty += decay / 2 * w.leftCols(layer.inputs).squaredNorm();
            sums = w.leftCols(layer.inputs) * values + w.col(layer.inputs);
            values = sums.unaryExpr([&](double sum) {
                if (shape.activation == Activation::Sigmoid) {
                    return 1 / (1 + std::exp(-sum));
                }
                return shape.activation == Activation::Tanh ? std::tanh(sum) : std::max(sum, 0.0);
            });
        }
        const Array y = 1 / (1 + (-sums).exp());
        if (shape.cost == Cost::SquaredError) {
            return penalty + (y - desired).square().sum();
        }
        if (shape.cost == Cost::Minkowski) {
            return penalty + (y - desired).abs().pow(shape.power).sum();
        }
        if (shape.cost == Cost::Focal) {
            return penalty - (desired * (1 - y).pow(shape.power) * y.log() +
                              (1 - desired) * y.pow(shape.power) * (1 - y).log())
                                 .sum();
        }
        if (shape.cost == Cost::CrossEntropy) {
            return penalty - (desired * y.log() + (1 - desired) * (1 - y).log()).sum();
        }
        return penalty - (desired * (sums.exp() / sums.exp().sum()).log()).sum();
    }

    static double worstError(const MlpOptions& options, double trueDecay, double usedDecay) {
        const MlpShape shape(2, options, 3);
        RandomStream random({1, 0}, Purpose::InitialWeights);
        const Vector weights = Vector::NullaryExpr(shape.weightCount, [&] { return random.between(-1, 1); });
        const Vector input = Eigen::Vector2d(0.4, -1.1);
        const Vector desired = Vector::Unit(3, 1);
        const Vector gradient = Backpropagation<double>(shape, usedDecay).gradient(weights, input, desired);
        Vector numeric(weights.size());
        for (Index i = 0; i < weights.size(); ++i) {
            const Vector step = 1e-6 * Vector::Unit(weights.size(), i);
            numeric[i] = (costOf(shape, weights + step, input, desired, trueDecay) -
                          costOf(shape, weights - step, input, desired, trueDecay)) /
                         2e-6;
        }
        return (gradient - numeric).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
    }

private slots:
    void backpropagationMatchesCentralDifferences() {
        for (const Cost cost : {Cost::SquaredError, Cost::CrossEntropy, Cost::NormalizedLikelihood,
                                Cost::Minkowski, Cost::Focal}) {
            for (const Activation activation : {Activation::Sigmoid, Activation::Tanh, Activation::Relu}) {
                MlpOptions options;
                options.cost = cost;
                options.activation = activation;
                options.hidden = {};
                for (int depth = 0; depth <= 4; ++depth) {
                    CHECK_BELOW(worstError(options, 0, 0), 1e-7);
                    CHECK_BELOW(worstError(options, 0.3, 0.3), 1e-7);
                    options.hidden.push_back(6 - depth);
                }
            }
        }
    }

    void theCheckCatchesAWrongGradient() { CHECK_BELOW(1e-3, worstError({}, 0.3, 0.29)); }
};

PLAB_SUITE(GradientTest)

}  // namespace plab::testing

#include "gradient_test.moc"
