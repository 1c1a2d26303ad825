#include "core/problem/density.h"
#include "core/problem/sampling.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class ProblemTest : public QObject {
    Q_OBJECT

private slots:
    void pairPosteriorIsLogisticFortyDeviationsOut() {
        const Problem problem(example("pair").classes);
        for (const double x : {-40.0, -3.0, 0.0, 0.7, 40.0}) {
            const double expected = 1 / (1 + std::exp(-2 * x));
            CHECK_NEAR(problem.at(toPoints({x})).posteriors(1) / expected, 1, 1e-10);
        }
    }

    void posteriorIsUndefinedBetweenUniforms() {
        const Problem problem(experimentOf({{{Uniform{0, 1}}}, {{Uniform{2, 3}}}}).classes);
        const Matrix posteriors = problem.at(toPoints({0.5, 1.5})).posteriors;
        QCOMPARE(posteriors(0, 0), 1.0);
        QVERIFY(std::isnan(posteriors(0, 1)));
    }

    void densitiesAgreeWithTheirDistributions() {
        for (const Shape& shape : {Shape(Gaussian{2, 3}), Shape(Uniform{-1, 4}), Shape(Laplace{1, 0.5})}) {
            for (const double probability : {0.01, 0.3, 0.9}) {
                const double x = quantile(shape, probability);
                CHECK_NEAR(cumulative(shape, x), probability, 1e-12);
                CHECK_NEAR((cumulative(shape, x + 1e-5) - cumulative(shape, x - 1e-5)) / 2e-5,
                           std::exp(logDensity(shape, x)), 1e-7);
            }
        }
    }

    void bulkOfAGaussianIsItsMiddle99Percent() {
        const Truth truth(experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{0, 1}}}}).classes);
        QCOMPARE(truth.quadrature.bulk.size(), 1U);
        CHECK_NEAR(truth.quadrature.bulk[0].high, 2.5758, 0.03);
        CHECK_NEAR(truth.quadrature.points.bulkWeights.sum(), 0.99, 1e-3);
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
