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
