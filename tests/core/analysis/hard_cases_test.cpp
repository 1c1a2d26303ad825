#include <QTest>

#include "core/analysis/measures.h"
#include "core/experiment/training_spec.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// Numbers that come out wrong unless they are computed with care.
class HardCasesTest : public QObject {
    Q_OBJECT

private slots:
    /// The posterior runs evenly over 0 … 1, so the squared error is ∫ 2p(1 − p) and the log loss ∫ −2p log
    /// p.
    void interlockingCombsAreIntegratedToothByTooth() {
        std::vector<double> even(limits::drawnHeights);
        std::vector<double> odd(limits::drawnHeights);
        for (std::size_t i = 0; i < even.size(); ++i) {
            (i % 2 == 0 ? even : odd)[i] = 1;
        }
        const Scores bayes = bayesScores(experimentOf({{{Drawn({0, 4}, even)}}, {{Drawn({0, 4}, odd)}}}));
        CHECK_NEAR(valueOf(bayes.squaredError), 1.0 / 3, 1e-4);
        CHECK_NEAR(valueOf(bayes.logLoss), 0.5, 2e-4);
    }

    /// An output that is wrong by 1 within `reach` of a spike, where the wide class has the mass.
    void theGroundBesideANarrowClassIsIntegratedAtEveryScale() {
        const TruthPtr truth = truthOf(experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{0.3, 1e-6}}}}));
        const WeightedPoints& points = truth->quadrature.points;
        for (const double reach : {1e-4, 1e-3, 1e-2}) {
            const Array bump = (-((points.inputs.row(0).array() - 0.3) / reach).square()).exp();
            const double wide = (points.weights * bump * points.targets.row(0).transpose().array()).sum();
            CHECK_NEAR(wide / (0.5 * reach * std::exp(-0.045) / std::numbers::sqrt2), 1, 0.002);
        }
    }

    /// At the most likely priors, the corrected outputs average to those priors.
    void priorsConvergeWhenTheClassesHardlyDiffer() {
        Experiment experiment = experimentOf({{{Gaussian{-0.1, 1}}}, {{Gaussian{0.1, 1}}}});
        experiment.classes[0].prior = 9;
        const TruthPtr world = truthOf(experiment);
        const Array cumulative = Array::LinSpaced(5000, 0.0001, 0.9999);
        std::vector<double> xs;
        double passed = 0;
        for (Index n = 0; n < world->quadrature.points.weights.size(); ++n) {
            for (passed += world->quadrature.points.weights[n];
                 std::ssize(xs) < cumulative.size() && cumulative[std::ssize(xs)] < passed;) {
                xs.push_back(world->quadrature.points.inputs(n));
            }
        }
        experiment.classes[0].prior = 1;
        const Matrix outputs = Problem(experiment.classes).at(toPoints(xs)).posteriors;
        CHECK_NEAR(estimatePriors(outputs, Eigen::Vector2d(0.5, 0.5)).shares[1], 0.1, 0.002);
        QVERIFY(estimatePriors(outputs, Eigen::Vector2d(0.5, 0.5)).hasConverged);
        QVERIFY(!estimatePriors(outputs, Eigen::Vector2d(0.5, 0.5), 1).hasConverged);
    }

    void reliabilityCountsRowsWhateverTheyWeigh() {
        const Scratch files;
        const auto numbers = [&files](const QString& priors, const QString& series) {
            runProgram({"export", "crabs", "--set", "table.priors=" + priors, "--plot", "reliability", "-o",
                        files.path("r.csv")});
            std::vector<double> values;
            for (const QString& line : QString(contentsOf(files.path("r.csv"))).split('\n').filter(series)) {
                values.push_back(line.section(',', 3, 3).toDouble());
            }
            return values;
        };
        QCOMPARE(numbers("[1,20]", ":count"), numbers("null", ":count"));
        // The first bin holds one class alone, so its rows weigh alike however little they weigh.
        CHECK_NEAR(numbers("[1,20]", "interval").at(1), numbers("null", "interval").at(1), 1e-9);
    }
};

PLAB_SUITE(HardCasesTest)

}  // namespace plab::testing

#include "hard_cases_test.moc"
