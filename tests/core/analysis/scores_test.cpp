#include "core/analysis/scores.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void bayesRuleHasItsExactValues() {
        const Scores two = bayesScores(example("paper-two-class", {"decision.reject_below=0.6"}));
        CHECK_NEAR(valueOf(two.error), 0.37328, 1e-5);
        CHECK_NEAR(valueOf(two.rejectRate), 0.63406, 1e-5);
        CHECK_NEAR(valueOf(two.acceptedError), 0.25487, 1e-5);
        CHECK_NEAR(valueOf(two.squaredError), 0.44412, 1e-5);
        const Scores three = bayesScores(example("paper-three-class", {"decision.reject_below=0.8"}));
        CHECK_NEAR(valueOf(three.error), 0.21154, 1e-5);
        CHECK_NEAR(valueOf(three.rejectRate), 0.55682, 1e-5);
        CHECK_NEAR(valueOf(three.acceptedError), 0.06786, 1e-5);
        CHECK_NEAR(valueOf(three.squaredError), 0.29537, 1e-5);
        const Scores pair = bayesScores(example("pair", {"decision.reject_below=0.8"}));
        CHECK_NEAR(valueOf(pair.error), 0.15866, 1e-5);
        CHECK_NEAR(valueOf(pair.rejectRate), 0.33427, 1e-5);
        CHECK_NEAR(valueOf(pair.acceptedError), 0.06792, 1e-5);
        CHECK_NEAR(
            valueOf(bayesScores(example("pair", {"classes.0.prior=0.9", "classes.1.prior=0.1"})).error),
            0.07006, 1e-5);
    }

    void errorDoesNotDependOnUnitsOrOrigin() {
        for (const Placement unit : {Placement{0, 1e-6}, Placement{0, 1e6}, Placement{1e6, 1}}) {
            const Experiment pair = experimentOf({{{Gaussian{unit.centre - unit.width, unit.width}}},
                                                  {{Gaussian{unit.centre + unit.width, unit.width}}}});
            CHECK_NEAR(valueOf(bayesScores(pair).error), 0.158655, 1e-5);
        }
    }

    void otherShapesHaveTheirExactErrors() {
        CHECK_NEAR(valueOf(bayesScores(experimentOf({{{Uniform{0, 2}}}, {{Uniform{1, 4}}}})).error), 1.0 / 6,
                   1e-6);
        CHECK_NEAR(valueOf(bayesScores(experimentOf({{{Laplace{-1, 1}}}, {{Laplace{1, 1}}}})).error),
                   std::exp(-1) / 2, 1e-6);
        CHECK_NEAR(valueOf(bayesScores(experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{0, 1}}}})).error), 0.5,
                   1e-9);
        CHECK_NEAR(valueOf(bayesScores(experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{1e5, 1}}}})).error), 0,
                   1e-9);
    }

    void aKnownOffsetIsMeasured() {
        const Experiment pair = example("pair");
        const Truth truth(problemOf(pair));
        const Predictor tooHigh = [&](const Matrix& inputs) -> Matrix {
            return truth.predictor()(inputs).array() + 0.1;
        };
        const Scores scores = score(tooHigh, truth, decisionRule(pair));
        CHECK_NEAR(valueOf(scores.posteriorRms), 0.1, 1e-9);
        CHECK_NEAR(valueOf(scores.posteriorRmsTails), 0.1, 1e-9);
        CHECK_NEAR(valueOf(scores.sumDeviation), 0.2, 1e-9);
        CHECK_NEAR(valueOf(scores.squaredError), valueOf(bayesScores(pair).squaredError) + 0.02, 1e-9);
    }

    void rejectingEverythingLeavesNoAcceptedError() {
        Experiment same = experimentOf({{{Gaussian{}}}, {{Gaussian{}}}});
        same.decision.rejectBelow = 0.9;
        CHECK_NEAR(valueOf(bayesScores(same).rejectRate), 1, 1e-12);
        QVERIFY(!bayesScores(same).acceptedError);
    }

    void screeningScoresHaveTheirExactValues() {
        const Scores rare = bayesScores(example("pair", {"classes.0.prior=0.9", "classes.1.prior=0.1"}));
        CHECK_NEAR(valueOf(rare.auc), 0.92135, 3e-5);
        CHECK_NEAR(valueOf(rare.sensitivity), 0.46072, 1e-5);
        CHECK_NEAR(valueOf(rare.specificity), 0.98207, 1e-5);
        CHECK_NEAR(valueOf(rare.ppv), 0.74065, 1e-5);
        CHECK_NEAR(valueOf(rare.npv), 0.94250, 1e-5);
        const Scores blind =
            bayesScores(example("pair", {"classes.0.prior=2", "classes.1.likelihood.0.mean=-1"}));
        CHECK_NEAR(valueOf(blind.auc), 0.5, 1e-9);
        QVERIFY(blind.sensitivity == 0 && !blind.ppv);
    }
};

PLAB_SUITE(ScoresTest)

}  // namespace plab::testing

#include "scores_test.moc"
