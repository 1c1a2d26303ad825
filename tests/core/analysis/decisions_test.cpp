#include "core/analysis/measures.h"
#include "core/analysis/reliability.h"
#include "core/analysis/scores.h"
#include "core/analysis/tradeoffs.h"
#include "core/edits/edits.h"
#include "core/plots/catalogue.h"
#include "core/runs/held_out.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class DecisionsTest : public QObject {
    Q_OBJECT

private slots:
    void aCostlyMissHasItsExactRisk() {
        const Scores best = bayesScores(example("costly-miss"));
        CHECK_NEAR(valueOf(best.risk), 0.35870, 1e-5);
        CHECK_NEAR(valueOf(best.error), 0.28793, 1e-5);
        CHECK_NEAR(valueOf(scoresOf(example("costly-miss")).networks[0].risk), 0.35870, 0.01);
    }

    void correctingThePriorsUndoesBalancedTraining() {
        std::map<std::string, std::vector<double>> measured;
        for (int seed = 1; seed <= 21; ++seed) {
            Experiment experiment =
                example("pair", {"classes.0.prior=0.9", "classes.1.prior=0.1", "training.priors=[1,1]",
                                 "training.samples=8000", "seed=" + std::to_string(seed)});
            Scene scene = finishedScene(experiment);
            for (const AssumedPriors priors :
                 {AssumedPriors::Training, AssumedPriors::World, AssumedPriors::Estimated}) {
                scene.experiment.decision.priors = priors;
                fitCorrections(scene);
                const SceneScores scores = scoreScene(scene, TrainingSetScores::Skip);
                for (int i = 0; i < 3; ++i) {
                    measured["distance " + std::to_string(static_cast<int>(priors)) +
                             experiment.networks[i].name]
                        .push_back(valueOf(scores.networks[i].posteriorRms));
                }
            }
            for (int i = 0; i < 3; ++i) {
                const PriorEstimates estimates =
                    Corrector(experiment, i)
                        .estimates(scene.networks[i].rawPredictor(), Vector::Constant(2, 0.5), nullptr);
                measured["em " + experiment.networks[i].name].push_back(estimates.byEm[1]);
                measured["count " + experiment.networks[i].name].push_back(estimates.counted[1]);
            }
        }
        for (const auto& entry : measured) {
            qInfo() << entry.first.c_str() << median(entry.second);
        }
        for (const std::string name : {"MLP", "RBF", "GMDH"}) {
            CHECK_BELOW(0.2, median(measured["distance 0" + name]));
            CHECK_BELOW(median(measured["distance 1" + name]), 0.03);
            CHECK_BELOW(median(measured["distance 2" + name]), 0.03);
            CHECK_NEAR(median(measured["em " + name]), 0.1, 0.02);
            CHECK_NEAR(median(measured["count " + name]), 0.9 * 0.15866 + 0.1 * 0.84134, 0.02);
        }
    }

    void theTaughtCurveIsKnownInClosedForm() {
        const auto taughtAt = [](const std::string& change, double x) {
            return ExpectedTargets(dataSpec(example("pair", {change}))).taught(toPoints({x}))(1);
        };
        const double p = 1 / (1 + std::exp(-1));
        CHECK_NEAR(taughtAt("training.label_noise=0.1", 20), 0.9, 1e-12);
        CHECK_NEAR(taughtAt("training.smoothing=0.1", 0.5), 0.1 + 0.8 * p, 1e-12);
        CHECK_NEAR(taughtAt("training.priors=[3,1]", 0), 0.25, 1e-3);
        CHECK_NEAR(taughtAt("training.repeat_confused=2", 0.5), p / (p + 3 * (1 - p)), 1e-12);
    }

    void theSamplesTeachThatCurve() {
        const DataSpec spec =
            dataSpec(example("three-overlapping", {"training.samples=300000", "training.priors=[0.7,0.2,0.1]",
                                                   "training.label_noise=0.2", "training.smoothing=0.1",
                                                   "training.repeat_confused=2"}));
        const TrainingSetPtr data = SharedData(spec).get();
        const Matrix residuals = data->targets(0, data->size()) - ExpectedTargets(spec).taught(data->inputs);
        for (const double centre : {-3.0, -1.0, 0.0, 2.0}) {
            const Vector near = ((data->inputs.array() - centre).abs() < 0.5).cast<double>().transpose();
            CHECK_BELOW((residuals * near / near.sum()).cwiseAbs().maxCoeff(), 0.015);
        }
    }

    void outputsThatShareABinAreAveraged() {
        const WeightedPoints points{Matrix::Zero(1, 2), Array::Constant(2, 0.5), toPoints({1, 0}), {}};
        QCOMPARE(reliability(toPoints({0.95, 1.0}), points, 0).size(), 1U);
        CHECK_NEAR(calibrationError(toPoints({0.95, 1.0}), points), 0.475, 1e-12);
        QCOMPARE(reliability(toPoints({0.3, 0.3}), points, 0).size(), 1U);
        CHECK_NEAR(wilsonInterval(0.5, 10).low, 0.2366, 1e-4);
    }

    void emptyBinsDrawNothing() {
        const Scene scene =
            finishedScene(example("pair", {"decision.test_samples=2", "classes.1.likelihood.0.mean=30"}));
        const Panel panel = figureOf("reliability", scene).panels[0];
        QCOMPARE(panel.boxes.size(), 2U);
        QCOMPARE(panel.curves.back().ys.size(), 3U);
        QVERIFY(std::isnan(panel.curves.back().ys[1]));
    }

    void aBinsCountKeepsOffTheTopOfItsBar() {
        const Scene scene = finishedScene(example("pair", {"decision.test_samples=2000"}));
        const Panel panel = figureOf("reliability", scene).panels[0];
        QCOMPARE(panel.labels.size(), 10U);
        const double tallest =
            std::ranges::max(panel.boxes, {}, [](const Box& box) { return box.y.high; }).y.length();
        for (std::size_t bin = 0; bin < panel.labels.size(); ++bin) {
            CHECK_BELOW(0.24 * tallest, std::abs(panel.labels[bin].y - panel.boxes.at(bin).y.high));
        }
    }

    void aClassWithoutSamplesIsNamedAndBreaksNothing() {
        for (const char* priors : {"decision.priors=world", "decision.priors=estimated"}) {
            const Experiment experiment = example(
                "three-overlapping", {"training.priors=[1,0,1]", "decision.fit_temperature=true", priors});
            CHECK_CONTAINS(unseenClassesNote(experiment).c_str(), "Class 2");
            const Scene scene = finishedScene(experiment);
            for (const NetworkState& network : scene.networks) {
                const Matrix outputs = network.predictor()(toPoints({-50, 0, 50}));
                QVERIFY(outputs.allFinite() && outputs.row(1).isZero());
            }
        }
    }

    void unsoundOutputsHaveAStatedTreatment() {
        const Matrix outputs{{0, -1, 3, 1e90, -1e90}, {0, -2, 0.5, 1e90, 0.2}};
        const Matrix corrected = Correction{nullptr, Eigen::Vector2d(1.8, 0.2)}.apply(outputs);
        QVERIFY(corrected.row(0).isApprox(toPoints({0.9, 0.9, 1.8 / 1.9, 0.9, 0}), 1e-4));
        QVERIFY((Correction{std::make_shared<Temperature>(0.05)}.apply(outputs).colwise().sum().array() - 1)
                    .abs()
                    .maxCoeff<Eigen::PropagateNaN>() < 1e-12);
        const DecisionRule rule = decisionRule(example("costly-miss"));
        QVERIFY(rule.expectedLosses(outputs).row(0).isApprox(toPoints({5, 5, 5 / 3.5, 5, 10})));
        const std::vector<Verdict> verdicts = rule.verdicts(outputs);
        QVERIFY(std::ranges::all_of(verdicts, [](const Verdict& verdict) { return verdict.decided == 1; }));
        const WeightedPoints first{
            Matrix::Zero(1, 5), Array::Constant(5, 0.2), Eigen::Vector2d(1, 0).replicate(1, 5), {}};
        CHECK_NEAR(logLoss(outputs, first),
                   -(3 * std::log(0.5) + std::log(1 / 1.5) + std::log(0x1p-52 / 0.2)) / 5, 1e-9);
    }

    void listsOfTheWrongShapeAreRefusedByName() {
        CHECK_CONTAINS(errorFrom([] { example("pair", {"decision.loss=[[0,1],[1,0],[1,1]]"}); }),
                       "decision.loss has 3 entries");
        CHECK_CONTAINS(errorFrom([] { example("pair", {"decision.loss=[[0,1],[1]]"}); }), "decision.loss.1");
        CHECK_CONTAINS(errorFrom([] { example("pair", {"training.priors=[1]"}); }), "training.priors");
        CHECK_CONTAINS(errorFrom([] { example("pair", {"training.priors=[0,0]"}); }), "training.priors");
        CHECK_CONTAINS(errorFrom([] { example("pair", {R"(outputs=[{"classes":["Nope"]}])"}); }), "Nope");
        CHECK_CONTAINS(
            errorFrom([] { example("sets-of-classes", {"networks.MLP.cost=normalized-likelihood"}); }),
            "softmax");
        QVERIFY(example("pair", {"decision.loss.1.0=10"}).decision.loss ==
                example("costly-miss").decision.loss);
    }

    void listsFollowTheClasses() {
        Experiment experiment =
            example("sets-of-classes", {"training.priors=[1,2,3]", "decision.loss.2.1=7"});
        removeClass(experiment, 0);
        addClass(experiment);
        QCOMPARE(experiment.training.priors, (std::vector{2.0, 3.0, 2.5}));
        QCOMPARE(experiment.decision.loss[1], (std::vector{7.0, 0.0, 1.0}));
        QCOMPARE(experiment.outputs[0].classes, std::vector{1});
        QVERIFY(parseDocument(textOf(experiment)).experiment == experiment);
    }

    void theTemperatureOfASharpenedPosteriorIsRecovered() {
        const Truth truth(problemOf(example("pair")));
        const WeightedPoints& points = truth.points();
        const Matrix sharpened = Correction{std::make_shared<Temperature>(1 / 1.5)}.apply(points.targets);
        CHECK_NEAR(
            fitCalibrator(calibratorKinds.front(), sharpened, points, {})->parameters().at("temperature"),
            1.5, 0.01);
        const Scores raw = scoresOf(example("overconfident")).networks[0];
        const Scores tempered =
            scoresOf(example("overconfident", {"decision.fit_temperature=true"})).networks[0];
        CHECK_BELOW(valueOf(tempered.logLoss), valueOf(raw.logLoss));
        CHECK_NEAR(valueOf(tempered.error), valueOf(raw.error), 1e-6);
        QVERIFY(tempered.sumDeviation == raw.sumDeviation);
    }

    void tradeoffCurvesPassThroughTheirExactValues() {
        const Truth truth(problemOf(example("pair")));
        const WeightedPoints& points = truth.points();
        const Tradeoff roc = rocCurve(points.targets, points, 1);
        double area = 0;
        for (std::size_t i = 1; i < roc.xs.size(); ++i) {
            area += (roc.xs[i] - roc.xs[i - 1]) * (roc.ys[i] + roc.ys[i - 1]) / 2;
        }
        CHECK_NEAR(area, 0.92135, 1e-4);  // Φ(√2)
        QCOMPARE(rocCurve(Matrix::Constant(2, points.weights.size(), 0.5), points, 1).xs.size(), 2U);

        const Scene scene = finishedScene(example("pair", {"decision.reject_below=0.8"}));
        const Panel panel = figureOf("error-reject", scene).panels[0];
        CHECK_NEAR(panel.handles[0].x, 33.427, 0.01);
        CHECK_NEAR(panel.handles[0].y, 6.792, 0.01);
        const Curve& best = panel.curves[0];
        const auto nearest =
            std::ranges::min_element(best.xs, {}, [](double x) { return std::abs(x - 33.427); });
        CHECK_NEAR(best.ys[nearest - best.xs.begin()], 6.792, 0.15);
        const Box rejected = figureOf("rejected-intervals", scene).panels[0].boxes[0];
        CHECK_NEAR(rejected.x.high, std::log(4) / 2, 1e-6);
    }

    void anOutputForASetLearnsTheSumOfItsPosteriors() {
        const Scene scene = finishedScene(example("sets-of-classes"));
        const Matrix posteriors = scene.truth->problem->at(toPoints({0.3})).posteriors;
        CHECK_NEAR(scene.truth->predictor()(toPoints({0.3}))(0), posteriors(0) + posteriors(2), 1e-15);
        const Scores scores = scoreScene(scene, TrainingSetScores::Include).networks[0];
        CHECK_BELOW(valueOf(scores.posteriorRms), 0.03);
        QVERIFY(!scores.error && !scores.sumDeviation);
        CHECK_CONTAINS(figureOf("roc", scene).panels[0].labels[0].text.c_str(),
                       "needs one output for each class");
    }
};

PLAB_SUITE(DecisionsTest)

}  // namespace plab::testing

#include "decisions_test.moc"
