#include <numeric>

#include "core/analysis/correction.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// What every registered component, method of integration and calibrator must do.
class ContractsTest : public QObject {
    Q_OBJECT

    /// One of each kind, away from the origin and not of unit width.
    static std::vector<Shape> shapes() {
        std::vector<Shape> all;
        for (const Shape& standard : standardShapes()) {
            if (!isBit(standard)) {  // It has no place, and no density between 0 and 1
                all.push_back(placed(standard, {2, 1.5}));
            }
        }
        return all;
    }

    static Experiment besideAGaussian(const Shape& shape) {
        return experimentOf({{{shape}}, {{Gaussian{0, 1}}}});
    }

private slots:
    void aComponentIsWhereItWasPlaced() {
        for (const Shape& shape : shapes()) {
            CHECK_NEAR(placement(shape).centre, 2, 1e-12);
            if (kindOf(shape).massWidths > 0) {
                const Interval mass = Placement{2, 1.5}.within(kindOf(shape).massWidths);
                CHECK_NEAR(placement(shape).width, 1.5, 1e-12);
                CHECK_NEAR(cumulative(shape, mass.high) - cumulative(shape, mass.low), 1, 1e-12);
            }
            CHECK_BELOW(0.99, cumulative(shape, bounds(shape).high) - cumulative(shape, bounds(shape).low));
        }
    }

    void aComponentsDensityAgreesWithItsDistribution() {
        for (const Shape& shape : shapes()) {
            for (const double probability : {0.01, 0.3, 0.9}) {
                const double x = quantile(shape, probability);
                CHECK_NEAR(cumulative(shape, x), probability, 1e-12);
                CHECK_NEAR((cumulative(shape, x + 1e-5) - cumulative(shape, x - 1e-5)) / 2e-5,
                           std::exp(logDensity(shape, x)), 1e-7);
                CHECK_NEAR(logDensities(shape, toPoints({x}))[0], logDensity(shape, x), 1e-12);
            }
        }
    }

    void aComponentsSamplesFollowItsDistribution() {
        constexpr int count = 40'000;
        RandomStream stream({1}, Purpose::Samples);
        const Variates variates(stream, 1, count);
        std::vector<int> all(count);
        std::iota(all.begin(), all.end(), 0);
        for (const Shape& shape : shapes()) {
            Matrix points(1, count);
            sample(shape, {variates, all, points.middleCols(0, count)});
            for (const double probability : {0.1, 0.5, 0.8}) {
                const double below = (points.array() < quantile(shape, probability)).cast<double>().mean();
                CHECK_NEAR(below, probability, 0.01);  // At least four standard errors
            }
        }
    }

    void aComponentSurvivesItsFieldsAndADocument() {
        for (const Shape& shape : shapes()) {
            QVERIFY(withFields(shape, fieldsOf(shape)) == shape);
            const Experiment experiment = besideAGaussian(shape);
            QVERIFY(parseDocument(textOf(experiment)).experiment.source == experiment.source);
        }
    }

    void aComponentOfSeveralInputsAgreesWithItsMarginalsAndItsSamples() {
        const std::vector<Shape> several{
            Gaussian({1, -1}, {0.5, 2}, 0.6),
            Gaussian::withCovariance({1, -1}, Matrix{{1, -0.4}, {-0.4, 0.5}}),
            Path(Matrix{{0, 1, 3}, {0, 2, -1}}, 0.4),
            Independent(Mixture{{placed(Laplace(), {1, 0.5})}, {Gaussian{-1, 2}}})};
        for (const Shape& standard : standardShapes()) {
            QVERIFY(!takesSeveralInputs(standard) ||
                    std::ranges::count(several, standard.index(), &Shape::index) > 0);
        }
        constexpr int count = 40'000;
        RandomStream stream({1}, Purpose::Samples);
        const Variates variates(stream, 2, count);
        std::vector<int> all(count);
        std::iota(all.begin(), all.end(), 0);
        for (const Shape& shape : several) {
            constexpr int side = 600;
            const Array xs = Array::LinSpaced(side, -14, 14);
            Matrix grid(2, side * side);
            grid << xs.replicate(side, 1).transpose(),
                xs.transpose().replicate(side, 1).reshaped().transpose();
            const Array masses = logDensities(shape, grid).exp() * std::pow(xs[1] - xs[0], 2);
            CHECK_NEAR(masses.sum(), 1, 2e-3);
            Matrix points(2, count);
            sample(shape, {variates, all, points.middleCols(0, count)});
            // The edges lie between the grid's points. A corner's share tells whether the inputs vary
            // together as they should.
            const double first = (xs[322] + xs[323]) / 2;
            const double second = (xs[289] + xs[290]) / 2;
            const auto isInCorner = [&](const Matrix& at) -> Array {
                return (at.row(0).array() < first && at.row(1).array() < second).cast<double>();
            };
            CHECK_NEAR(isInCorner(points).mean(), (isInCorner(grid) * masses).sum(), 0.01);
            CHECK_NEAR(cumulative(marginal(shape, 1), second),
                       (grid.row(1).transpose().array() < second).select(masses, 0).sum(), 2e-3);
            QVERIFY(withFields(shape, fieldsOf(shape)) == shape);
            const Experiment experiment = experimentOf({{{shape}}, {{Gaussian::standard(2)}}});
            QVERIFY(parseDocument(textOf(experiment)).experiment.source == experiment.source);
        }
    }

    void aBitHasItsChances() {
        const Shape bit = Bernoulli{0.3};
        CHECK_NEAR(std::exp(logDensity(bit, 1)), 0.3, 1e-12);
        CHECK_NEAR(std::exp(logDensity(bit, 0)), 0.7, 1e-12);
        CHECK_NEAR(cumulative(bit, 0.5), 0.7, 1e-12);
        QVERIFY(quantile(bit, 0.69) == 0 && quantile(bit, 0.71) == 1);
        QVERIFY(withFields(bit, fieldsOf(bit)) == bit);
        const Experiment experiment = experimentOf({{{bit}}, {{Bernoulli{0.8}}}});
        QVERIFY(parseDocument(textOf(experiment)).experiment.source == experiment.source);
        const TrainingSet set = drawTrainingSet(dataSpec(experiment));
        CHECK_NEAR(set.inputs.leftCols(set.size() / 2).mean(), 0.3, 0.03);
    }

    void aMethodOfIntegrationGivesBackThePriors() {
        std::vector<Problem> problems{problemOf(example("two-sensors", {"classes.0.prior=3"})),
                                      problemOf(example("led")), problemOf(example("moons")),
                                      problemOf(example("cauchy", {"input_count=2"}))};
        for (const Shape& shape : shapes()) {
            problems.emplace_back(KnownProblem{{{{shape}}, {{Gaussian{0, 1}}}}}, std::vector{0.2, 0.8});
        }
        for (const auto method : integrationMethods) {
            int suited = 0;
            for (const Problem& problem : problems) {
                if (const std::unique_ptr<Integration> integration = method(problem, neverCancel)) {
                    const WeightedPoints& points = integration->points;
                    const Eigen::ArrayXXd targets = points.targets.array().isNaN().select(0, points.targets);
                    CHECK_NEAR(points.weights.sum(), 1, 1e-12);
                    CHECK_NEAR(points.bulkWeights.sum(), 0.99, 0.01);
                    CHECK_NEAR((targets.row(0).transpose() * points.weights).sum(), problem.priors()[0],
                               integration->isRandom ? 0.01 : 2e-4);
                    ++suited;
                }
            }
            QVERIFY(suited > 0);
        }
    }

    void aCalibratorRepairsOverconfidence() {
        const Truth truth(problemOf(example("pair")));
        const WeightedPoints& points = truth.points();
        const Matrix sharpened = Correction{std::make_shared<Temperature>(0.5)}.apply(points.targets);
        const auto distanceOf = [&points](const Matrix& outputs) {
            return ((outputs - points.targets).row(0).transpose().array().abs() * points.weights).sum();
        };
        for (const CalibratorKind& kind : calibratorKinds) {
            const Correction repair{fitCalibrator(kind, sharpened, points)};
            CHECK_BELOW(distanceOf(repair.apply(sharpened)), distanceOf(sharpened) / 5);
            QVERIFY(repair.apply(Matrix{{0, 1, 0}, {1, 0, 0}}).allFinite());
        }
    }
};

PLAB_SUITE(ContractsTest)

}  // namespace plab::testing

#include "contracts_test.moc"
