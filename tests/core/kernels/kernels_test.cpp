#include <hwy/targets.h>

#include "core/base/random.h"
#include "core/kernels/batch_gradient.h"
#include "core/kernels/exponentials.h"
#include "core/kernels/online_mlp.h"
#include "core/kernels/side_by_side.h"
#include "core/networks/mlp/kernel_layout.h"
#include "core/networks/rbf/gaussian_nodes.h"
#include "tests/reference/backpropagation.h"
#include "tests/support/suite.h"

namespace plab::testing {

class KernelsTest : public QObject {
    Q_OBJECT

private:
    struct Batch {
        Batch(const MlpShape& shape, int count) {
            RandomStream random({1, 0}, Purpose::Samples);
            const auto any = [&random] { return static_cast<float>(random.between(-0.5, 0.5)); };
            weights = Eigen::VectorXf::NullaryExpr(shape.weightCount, any);
            inputs = 4 * Eigen::MatrixXf::NullaryExpr(2, count, any);
            targets.setZero(3, count);
            for (int n = 0; n < count; ++n) {
                targets(static_cast<Index>(random.below(3)), n) = 1;
                if (n % 4 == 0) {
                    targets.col(n) = 0.7F * targets.col(n).array() + 0.1F;
                }
            }
        }

        kernels::Patterns patterns() const {
            return {inputs.data(), targets.data(), static_cast<std::size_t>(inputs.cols())};
        }

        Eigen::VectorXf weights;
        Eigen::MatrixXf inputs;
        Eigen::MatrixXf targets;
    };

    /// Every cost, activation and depth, with layers that do and do not fill their vectors.
    static std::vector<MlpShape> shapes() {
        std::vector<MlpShape> all;
        for (const std::vector<int>& hidden :
             {std::vector<int>{}, {1}, {24}, {67, 16}, {5, 33, 3}, {4, 4, 4, 4}}) {
            for (int kind = 0; kind < 15; ++kind) {
                all.emplace_back(
                    2, MlpOptions{hidden, static_cast<Activation>(kind % 3), static_cast<Cost>(kind / 3)}, 3);
            }
        }
        return all;
    }

    static double worst(const Matrix& differences) {
        return differences.cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
    }

private slots:
    /// Every test runs once for each instruction set that this machine has.
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << static_cast<qint64>(target);
        }
    }

    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void onlineTrainingMatchesTheReference() {
        for (const MlpShape& shape : shapes()) {
            for (const double decay : {0.0, 0.05}) {
                const Batch batch(shape, 20);
                kernels::OnlineMlp network(kernelLayout(shape), batch.weights.data());
                network.train(batch.patterns(), {0.02F, 0.5F, static_cast<float>(decay), 40, 5});
                Eigen::VectorXf trained(shape.weightCount);
                network.copyWeights(trained.data());

                Backpropagation<double> reference(shape, decay);
                Vector weights = batch.weights.cast<double>();
                Vector change = Vector::Zero(weights.size());
                for (int n = 0; n < 20; ++n) {
                    change = 0.5 * change -
                             0.02 * (1 - (5 + n) / 40.0) *
                                 reference.gradient(weights, batch.inputs.col(n), batch.targets.col(n));
                    weights += change;
                }
                CHECK_BELOW(worst(trained.cast<double>() - weights), 1e-5);
                CHECK_BELOW(1e-3, worst(batch.weights.cast<double>() - weights));
            }
        }
    }

    void eachLaneMatchesASingleNetwork() {
        const auto lanes = static_cast<Index>(kernels::SideBySide::lanes());
        for (const MlpShape& shape : shapes()) {
            if (shape.layers.size() != 2) {
                continue;
            }
            const Batch batch(shape, 200);
            const kernels::Rates rates{0.02F, 0.5F, 0.01F, 400, 5};
            kernels::SideBySide many(kernelLayout(shape));
            Eigen::Map<Eigen::MatrixXf> weights(many.weights.data(), lanes, shape.weightCount);
            kernels::Floats patterns;
            for (int n = 0; n < 200; ++n) {
                for (const float value : {batch.inputs(0, n), batch.inputs(1, n)}) {
                    patterns.insert(patterns.end(), lanes, value);
                }
                for (const float value : batch.targets.col(n)) {
                    patterns.insert(patterns.end(), lanes, value);
                }
            }
            const Eigen::MatrixXf starts = batch.weights * Eigen::RowVectorXf::LinSpaced(lanes, 0.5F, 1);
            weights = starts.transpose();
            many.train(patterns.data(), 200, rates);
            for (Index lane = 0; lane < lanes; ++lane) {
                kernels::OnlineMlp one(kernelLayout(shape), starts.col(lane).data());
                one.train(batch.patterns(), rates);
                Eigen::VectorXf trained(shape.weightCount);
                one.copyWeights(trained.data());
                CHECK_BELOW(worst((trained - weights.row(lane).transpose()).cast<double>()), 1e-5);
            }
        }
    }

    void batchGradientMatchesTheReferenceAndItsOwnCost() {
        for (const MlpShape& shape : shapes()) {
            const Batch batch(shape, 150);
            const kernels::MlpLayout layout = kernelLayout(shape);
            const kernels::PatternColumns columns(batch.patterns(), layout);
            const auto costAt = [&](const Eigen::VectorXf& weights, Vector& gradient) {
                gradient.setZero(weights.size());
                return kernels::addBatchGradient(layout, weights.data(), columns, 0, columns.blocks,
                                                 gradient.data());
            };
            Vector gradient;
            costAt(batch.weights, gradient);
            Backpropagation<double> reference(shape, 0);
            Vector expected = Vector::Zero(gradient.size());
            for (int n = 0; n < 150; ++n) {
                expected += reference.gradient(batch.weights.cast<double>(), batch.inputs.col(n),
                                               batch.targets.col(n));
            }
            CHECK_BELOW(worst(gradient - expected), 2e-4);

            const Eigen::VectorXf step = (3e-3 * expected.normalized()).cast<float>();
            CHECK_NEAR((costAt(batch.weights + step, gradient) - costAt(batch.weights - step, gradient)) /
                           6e-3 / expected.norm(),
                       1, 0.02);
        }
    }

    void exponentialsAreExactToRounding() {
        const Array xs = Array::LinSpaced(1003, -199, 0);
        Array values = xs;
        kernels::expInPlace(values.data(), values.size());
        CHECK_BELOW(worst((values / xs.exp() - 1).matrix()), 1e-13);
        values = xs / 3 + 30;
        kernels::sigmoidInPlace(values.data(), values.size());
        CHECK_BELOW(worst((values * (1 + (-xs / 3 - 30).exp()) - 1).matrix()), 1e-13);
        values = Eigen::Array2d(-1e300, -std::numeric_limits<double>::infinity());
        kernels::expInPlace(values.data(), 2);
        QVERIFY(values.isZero(0));
    }

    void emMatchesItsDefinition() {
        RandomStream random({1, 0}, Purpose::Samples);
        for (const Index dimensions : {1, 2, 3}) {
            const Matrix points = Matrix::NullaryExpr(dimensions, 203, [&] { return random.between(-2, 2); });
            const GaussianNodes nodes = splitIntoNodes(points, 5, neverCancel);
            Eigen::ArrayXXd proportions =
                nodes.exponents(points).transpose().exp().colwise() *
                (nodes.proportions / nodes.variances.array().rowwise().prod().sqrt());
            proportions.rowwise() /= proportions.colwise().sum().eval();
            const Matrix weights = (proportions.colwise() / proportions.rowwise().sum()).matrix();
            const Matrix means = weights * points.transpose();
            const GaussianNodes next = emIteration(nodes, points, neverCancel);
            CHECK_BELOW(worst(next.means - means), 1e-7);
            CHECK_BELOW(
                worst(next.variances - (weights * points.transpose().cwiseAbs2() - means.cwiseAbs2())), 1e-7);
        }
    }
};

PLAB_SUITE(KernelsTest)

}  // namespace plab::testing

#include "kernels_test.moc"
