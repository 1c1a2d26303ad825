#include "core/plots/drags.h"
#include "core/plots/tabs.h"
#include "core/sweeps/sweep_choices.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// Rejection and distances where errors cost differently, or one class is rare.
class RareClassTest : public QObject {
    Q_OBJECT

    static DocumentContents costly(const std::string& change) {
        return exampleContents("pair", {"networks=[]", "decision.loss=[[0,1],[10,0]]", change});
    }

private slots:
    void rejectionGoesByExpectedLoss() {
        const Experiment experiment = costly("decision.reject_cost=0.3").experiment;
        const Scores scores = bayesScores(experiment);
        CHECK_NEAR(valueOf(scores.rejectRate), 0.48579, 1e-5);
        CHECK_NEAR(valueOf(scores.risk), 0.19983, 1e-5);
        const Scene scene = finishedScene(experiment);
        const Interval rejected = figureOf("rejected-intervals", scene).panels[0].boxes.at(0).x;
        CHECK_NEAR(rejected.low, std::log(0.03 / 0.97) / 2, 1e-6);
        CHECK_NEAR(rejected.high, std::log(0.7 / 0.3) / 2, 1e-6);
        double inColumn = 0;
        const Panel confusion = figureOf("confusion", scene).panels[0];
        for (const Dots& cell : confusion.dots) {
            inColumn += cell.series.ends_with(":rejected") ? cell.ys[0] : 0;
        }
        CHECK_NEAR(inColumn, 0.48579, 1e-5);
    }

    void withLossesTheHandleSetsTheCost() {
        const Setup moved =
            dragged(costly("decision.reject_below=0"), {.id = {HandleId::Part::Threshold}}, {.y = 0.7});
        QCOMPARE(moved.experiment.decision.rejectCost, 0.3);
        QCOMPARE(moved.experiment.decision.rejectBelow, 0);
        QVERIFY(
            !dragged(moved, {.id = {HandleId::Part::Threshold}}, {.y = 0}).experiment.decision.rejectCost);
        CHECK_CONTAINS(errorFrom([] {
                           example("pair", {"decision.reject_below=0.8", "decision.reject_cost=0.3"});
                       }),
                       "only one of the two");
    }

    void theBalancedDistanceSeesARareClass() {
        Experiment experiment = experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{40, 1}}}});
        experiment.classes[1].prior = 0.001;
        const Predictor neverRare = [](const Matrix& inputs) {
            return Matrix(Eigen::Vector2d(1, 0).replicate(1, inputs.cols()));
        };
        const Scores scores = score(neverRare, *truthOf(experiment), decisionRule(experiment));
        CHECK_NEAR(valueOf(scores.posteriorRms), 0, 1e-9);
        CHECK_NEAR(valueOf(scores.posteriorRmsBalanced), std::sqrt(0.5), 1e-9);
        QCOMPARE(scoresInView({{experiment}}).front(), "posterior_rms_balanced");
        QCOMPARE(readySweeps(experiment)[0].vary[0].path, "training.samples");
        QCOMPARE(pathLabel(experiment, perClassPath), "Samples ÷ 2 classes");
    }

    void aLabelStaysOnItsLevel() {
        const Panel panel =
            figureOf("posteriors", finishedScene(costly("decision.reject_below=0").experiment)).panels[0];
        const auto label = std::ranges::find_if(
            panel.labels, [](const Label& each) { return each.text.starts_with("decide"); });
        QVERIFY(label != panel.labels.end() && label->style == Label::Style::Pill);
        CHECK_NEAR(label->y, 1.0 / 11, 1e-12);
    }
};

PLAB_SUITE(RareClassTest)

}  // namespace plab::testing

#include "rare_class_test.moc"
