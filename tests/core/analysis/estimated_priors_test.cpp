#include <QTest>

#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class EstimatedPriorsTest : public QObject {
    Q_OBJECT

private slots:
    /// At the most likely priors, the corrected outputs average to those priors.
    void priorsConvergeWhenTheClassesHardlyDiffer() {
        Experiment experiment = experimentOf({{{Gaussian{-0.1, 1}}}, {{Gaussian{0.1, 1}}}});
        experiment.classes[0].prior = 9;
        const TruthPtr world = truthOf(experiment);
        const Array cumulative = Array::LinSpaced(5000, 0.0001, 0.9999);
        std::vector<double> xs;
        double passed = 0;
        for (Index n = 0; n < world->points().weights.size(); ++n) {
            for (passed += world->points().weights[n];
                 std::ssize(xs) < cumulative.size() && cumulative[std::ssize(xs)] < passed;) {
                xs.push_back(world->points().inputs(n));
            }
        }
        experiment.classes[0].prior = 1;
        const Matrix outputs = problemOf(experiment).at(toPoints(xs)).posteriors;
        CHECK_NEAR(estimatePriors(outputs, Eigen::Vector2d(0.5, 0.5)).proportions[1], 0.1, 0.002);
        QVERIFY(estimatePriors(outputs, Eigen::Vector2d(0.5, 0.5)).hasConverged);
        QVERIFY(!estimatePriors(outputs, Eigen::Vector2d(0.5, 0.5), 1).hasConverged);
    }
};

PLAB_SUITE(EstimatedPriorsTest)

}  // namespace plab::testing

#include "estimated_priors_test.moc"
