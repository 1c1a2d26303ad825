#include "core/problem/component.h"
#include "core/problem/sampling.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class ProblemTest : public QObject {
    Q_OBJECT

private slots:
    void pairPosteriorIsLogisticFortyDeviationsOut() {
        const Problem problem = problemOf(example("pair"));
        for (const double x : {-40.0, -3.0, 0.0, 0.7, 40.0}) {
            const double expected = 1 / (1 + std::exp(-2 * x));
            CHECK_NEAR(problem.at(toPoints({x})).posteriors(1) / expected, 1, 1e-10);
        }
    }

    void posteriorIsUndefinedBetweenUniforms() {
        const Problem problem = problemOf(experimentOf({{{Uniform{0, 1}}}, {{Uniform{2, 3}}}}));
        const Matrix posteriors = problem.at(toPoints({0.5, 1.5})).posteriors;
        QCOMPARE(posteriors(0, 0), 1.0);
        QVERIFY(std::isnan(posteriors(0, 1)));
    }

    void bulkOfAGaussianIsItsMiddle99Percent() {
        const Truth truth(problemOf(experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{0, 1}}}})));
        QCOMPARE(truth.integration->bulk.size(), 1U);
        CHECK_NEAR(truth.integration->bulk[0].high, 2.5758, 0.03);
        CHECK_NEAR(truth.points().bulkWeights.sum(), 0.99, 1e-3);
    }

    void samplesFollowTheMixture() {
        const TrainingSet data =
            drawTrainingSet(dataSpec(example("paper-two-class", {"training.samples=200000"})));
        const Array first = data.inputs.row(0).head(100'000);
        CHECK_NEAR(first.mean(), -1, 0.05);
        CHECK_NEAR((first + 1).square().mean(), 4 + 9, 0.2);
    }

    void movingAMeanMovesTheSameSamples() {
        const TrainingSet before = drawTrainingSet(dataSpec(example("pair", {"training.samples=100"})));
        const TrainingSet after = drawTrainingSet(
            dataSpec(example("pair", {"training.samples=100", "classes.0.likelihood.0.mean=-3"})));
        CHECK_NEAR(((after.inputs - before.inputs).leftCols(50).array() + 2).abs().maxCoeff(), 0, 1e-12);
        QVERIFY(after.inputs.rightCols(50) == before.inputs.rightCols(50));
    }

    void aSmallSetIsAPrefixOfALargeOne() {
        const TrainingSet small = drawTrainingSet(dataSpec(example("pair", {"training.samples=20"})));
        const TrainingSet large = drawTrainingSet(dataSpec(example("pair", {"training.samples=200"})));
        QVERIFY(small.inputs.rightCols(10) == large.inputs.middleCols(100, 10));
    }

    void apportioningKeepsTheTotal() {
        QCOMPARE(apportion(10, {1, 1, 1}), (std::vector{4, 3, 3}));
        QCOMPARE(apportion(10, {0.7, 0, 0.3}), (std::vector{7, 0, 3}));
    }
};

PLAB_SUITE(ProblemTest)

}  // namespace plab::testing

#include "problem_test.moc"
