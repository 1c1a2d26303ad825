#include <Eigen/Eigenvalues>

#include "core/live/lag.h"
#include "core/networks/gaussian/weighted_gaussian.h"
#include "core/networks/large_matrices.h"
#include "core/networks/least_squares.h"
#include "core/networks/timeline.h"
#include "tests/reference/neighbour_votes.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class LargeWorkTest : public QObject {
    Q_OBJECT

    static Matrix randomMatrix(Index rows, Index columns) {
        RandomStream random({}, Purpose::Test);
        return Matrix::NullaryExpr(rows, columns, [&random] { return random.between(-1, 1); });
    }

    /// Every sample's distance, with those that tie for the last places sharing the votes that are left.
private slots:
    void aWideGaussianOnAPlaneHasTheDensityThatItsEigenvectorsGive() {
        const Index inputs = mostForEigenvectors + 20;
        const Matrix covariance = scatterOf(randomMatrix(inputs, inputs - 100)) / 100;
        const WeightedGaussian gaussian(1, Vector::Zero(inputs), covariance,
                                        Matrix(2 * Matrix::Identity(inputs, inputs)));
        const Eigen::SelfAdjointEigenSolver<Matrix> solver(covariance);
        const Array variances = (solver.eigenvalues().array() < 1e-9).select(2, solver.eigenvalues());
        const Vector point = randomMatrix(inputs, 1);
        const Array along = solver.eigenvectors().transpose() * point;
        QVERIFY(gaussian.wasSingular());
        CHECK_NEAR(gaussian.logAt(point.transpose())[0],
                   -0.5 * (along.square() / variances + (2 * std::numbers::pi * variances).log()).sum(),
                   1e-5);
    }

    void wideNormalEquationsAreSolvedAndCanBeCancelled() {
        const Matrix basis = randomMatrix(700, 650);
        const Matrix targets = randomMatrix(650, 2);
        const Matrix gram = scatterOf(basis);
        CHECK_BELOW(
            (basis.transpose() * solveNormalEquations(gram, basis * targets) - targets).cwiseAbs().maxCoeff(),
            1e-5);
        const CancelScope scope([] { throw Cancelled{}; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, solveNormalEquations(gram, basis * targets));
    }

    void neighboursAreThoseOfAFullSearchAlsoAmongTies() {
        for (const Index inputs : {1, 3}) {
            for (const double grain : {3.0, 1e6}) {
                const Matrix values = (randomMatrix(inputs + 1, 900) * grain).array().round();
                std::vector<std::uint8_t> labels;
                std::ranges::transform(toList(values.row(inputs)), std::back_inserter(labels),
                                       [](double value) { return value > 0; });
                const auto data = std::make_shared<const TrainingSet>(Matrix(values.topRows(inputs)), labels,
                                                                      Matrix::Identity(2, 2), false);
                const Matrix points = (randomMatrix(inputs, 60) * 3 * grain).array().round() / 2;
                for (const int k : {1, 40, 900}) {
                    const auto trainer = KnnOptions{k}.makeTrainer(data, {});
                    const Matrix outputs =
                        trainer->advanceTo(trainer->stepsAt(lastTick), neverCancel).model->predict(points);
                    for (Index n = 0; n < points.cols(); ++n) {
                        CHECK_NEAR(outputs(1, n),
                                   voteByDefinition(*data, data->standardiser.apply(points.col(n)), k),
                                   1e-12);
                    }
                }
            }
        }
    }

    void inADragANetworkIsDimmedOnlyOnceItFallsBehindAndThenUntilTheHandRests() {
        using namespace std::chrono_literals;
        const std::array<int, 4> results{};
        const Clock::time_point start;
        Lag lag;
        lag.follow(results.data(), false, true, start);
        QVERIFY(!lag.follow(results.data(), true, true, start + 1s));
        QVERIFY(!lag.follow(&results[1], true, true, start + 1080ms));
        QVERIFY(!lag.follow(&results[1], true, true, start + 1160ms));
        QVERIFY(!lag.shows() && !lag.isTrueToNow());
        QVERIFY(lag.follow(&results[1], true, true, start + 1200ms));
        QVERIFY(!lag.follow(&results[2], false, true, start + 1210ms));
        QVERIFY(lag.shows());
        QVERIFY(lag.follow(&results[2], false, false, start + 2s));
        QVERIFY(lag.follow(&results[2], true, false, start + 2s));
    }
};

PLAB_SUITE(LargeWorkTest)

}  // namespace plab::testing

#include "large_work_test.moc"
