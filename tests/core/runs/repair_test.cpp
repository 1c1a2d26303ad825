#include "core/analysis/measures.h"
#include "core/edits/edits.h"
#include "core/io/text/json.h"
#include "core/live/draws.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class RepairTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const std::string& name, const std::vector<std::string>& changes) {
        try {
            example(name, changes);
        } catch (const InputError& error) {
            return error.what();
        }
        return {};
    }

    static Json rowsOf(const Matrix& matrix) {
        Json rows;
        for (const auto& row : matrix.rowwise()) {
            rows.push_back(toList(row));
        }
        return rows;
    }

private slots:
    /// Platt's method is given the log odds, and isotonic regression the probabilities.
    void calibratorsAgreeWithScikitLearn() {
        if (runProcess("/usr/bin/python3", {"-c", "import sklearn"}).status != 0) {
            QSKIP("It needs scikit-learn");
        }
        for (const char* name : {"pair", "three-overlapping"}) {
            const Experiment experiment = example(name);
            const WeightedPoints held = worldSamples(worldSpec(experiment, 400), Purpose::HeldOut);
            const auto bent = [&](const Matrix& inputs) {
                return Correction{std::make_shared<Temperature>(0.4)}.apply(
                    truthOf(experiment)->predictor()(inputs.array() + 0.3));
            };
            const Matrix fresh = bent(worldSamples(worldSpec(experiment, 50), Purpose::Test).inputs);
            const Scratch files;
            const Outcome peer = runProcess(
                "/usr/bin/python3",
                {"-c", R"(
import json, sys, numpy as np
from sklearn.calibration import _SigmoidCalibration
from sklearn.isotonic import IsotonicRegression
old, labels, new = map(np.array, json.load(open(sys.argv[1])))
odds = lambda p, c: np.log(p[c] / np.delete(p, c, 0).sum(0))
platt = np.array([_SigmoidCalibration().fit(odds(old, c), labels[c]).predict(odds(new, c)) for c in range(len(old))])
rising = np.array([IsotonicRegression(out_of_bounds="clip").fit(old[c], labels[c]).predict(new[c]) for c in range(len(old))])
print(json.dumps({"platt": (platt / platt.sum(0)).tolist(), "isotonic": (rising / rising.sum(0)).tolist()})))",
                 files.put("numbers.json",
                           Json{rowsOf(bent(held.inputs)), rowsOf(held.targets), rowsOf(fresh)}.dump())});
            QVERIFY2(peer.status == 0, qPrintable(peer.err));
            for (const CalibratorKind& kind : std::span(calibratorKinds).subspan(1)) {
                const Matrix own = Correction{fitCalibrator(kind, bent(held.inputs), held)}.apply(fresh);
                const std::vector<double> theirs = parseJson(peer.out.toStdString())[kind.key][1];
                CHECK_BELOW((own.row(1) - toPoints(theirs)).cwiseAbs().maxCoeff(), 1e-5);
            }
        }
    }

    void eachMethodRepairsFocalLoss() {
        const Scene scene = finishedScene(example(
            "pair",
            {R"(networks=[{"name": "F", "cost": "focal"}, {"kind": "recalibrated", "of": "F", "method": "platt"},
            {"kind": "recalibrated", "of": "F", "method": "isotonic"}, {"kind": "recalibrated", "of": "F", "method": "temperature"}])"}));
        const std::vector<Scores> scores = scoreScene(scene, TrainingSetScores::Skip).networks;
        CHECK_BELOW(0.14, valueOf(scores[0].posteriorRms));
        for (const int repaired : {1, 2, 3}) {
            CHECK_BELOW(valueOf(scores[repaired].posteriorRms), 0.045);
        }
        CHECK_NEAR(scene.networks[3].temperature(), 0.36, 0.08);
    }

    void priorsThatPlattHasMendedAreNotCorrectedAgain() {
        const SceneScores scores = scoresOf(example(
            "pair",
            {"classes.0.prior=9", "training.priors=[1,1]", "decision.priors=world",
             R"(networks=[{"name": "M"}, {"kind": "recalibrated", "of": "M"}, {"kind": "recalibrated", "of": "M", "method": "temperature"}])"}));
        for (const Scores& own : scores.networks) {
            CHECK_BELOW(valueOf(own.posteriorRms), 0.035);
        }
    }

    void aTablesCalibrationRowsAreNotScored() {
        Experiment experiment = example("crabs");
        const int all = truthOf(experiment)->rowCount;
        addNetworkOf(experiment, familyOf(RecalibratedOptions{}));
        const WeightedPoints fitted = worldSamples(
            trainingSpec(experiment, static_cast<int>(experiment.networks.size()) - 1).heldOut.value(),
            Purpose::HeldOut, HeldOutFor::Calibration);
        const WeightedPoints scored = truthOf(experiment)->points();
        QCOMPARE(fitted.weights.size() + scored.weights.size(), all);
        for (const auto& row : fitted.inputs.colwise()) {
            CHECK_BELOW(0, (scored.inputs.colwise() - row).colwise().norm().minCoeff());
        }
    }

    void anEnsembleIsTheMeanOfItsMembersInLanesOrAlone() {
        const Experiment experiment = example(
            "pair",
            {"training.samples=100",
             R"(networks=[{"name": "M", "min_presentations": 4000}, {"kind": "ensemble", "of": "M", "members": 5, "resample": false}])"});
        const Matrix inputs = toPoints({-2, 0.3, 1});
        Matrix mean = Matrix::Zero(2, 3);
        for (std::uint32_t member = 0; member < 5; ++member) {
            Experiment alone = experiment;
            alone.training.weightsDraw = member << 24U;
            mean += trainNetworks(alone)[0]->snapshot.model->predict(inputs) / 5;
        }
        CHECK_BELOW(
            (trainNetworks(experiment)[1]->snapshot.model->predict(inputs) - mean).cwiseAbs().maxCoeff(),
            1e-6);
    }

    void baggingSmoothsOneNeighbourAndWorksInDraws() {
        const Experiment experiment = example(
            "pair",
            {"training.samples=300", "draws.count=5",
             R"(networks=[{"name": "K", "kind": "knn", "k": 1}, {"name": "E", "kind": "ensemble", "of": "K", "members": 30}, {"kind": "recalibrated", "of": "E"}])"});
        const SpreadPtr spread = computeSpread(experiment, {}, 2);
        CHECK_BELOW(valueOf(spread->networks[1].totalVariance),
                    0.7 * valueOf(spread->networks[0].totalVariance));
        CHECK_BELOW(valueOf(spread->networks[2].totalVariance), valueOf(spread->networks[1].totalVariance));
    }

    void anAverageOfARecalibratedNetworkAndAPlainOneIsCorrectedOnce() {
        const SceneScores scores = scoresOf(example(
            "pair",
            {R"(networks=[{"name": "M", "kind": "gaussian"}, {"name": "R", "kind": "recalibrated", "of": "M", "method": "platt"}, {"kind": "combination", "rule": "average", "of": ["M", "R"]}])",
             "training.priors=[1,1]", "classes.0.prior=9", "decision.priors=world"}));
        CHECK_BELOW(valueOf(scores.networks[2].posteriorRms), 0.02);
    }

    void aDrawOfATableWithNoRowInTheKeptRangeDoesNotStopTheOthers() {
        const Experiment experiment =
            example("crabs", {R"(networks=[{"kind": "gaussian"}])", "training.keep=[null,[16,30]]",
                              "training.samples=12", "draws.count=30"});
        QCOMPARE(computeSpread(experiment, {}, 2)->count, 30);
    }

    void aWrapperWithoutASoundMemberIsRefused() {
        for (const QString kind : {"recalibrated", "ensemble"}) {
            for (const QString of :
                 {R"(, "of": "Nobody")", R"(, "of": "W")", "", R"(, "of": ["M", "M"])", R"(, "of": 3)"}) {
                const QString networks = R"(networks=[{"name": "M"}, {"name": "W", "kind": "%1"%2}])";
                CHECK_CONTAINS(refusalOf("pair", {networks.arg(kind, of).toStdString()}), "networks.W.of");
            }
        }
    }

    void theSplitOfTheBrierScoreAddsUpForOutputsThatFillTheirBins() {
        const WeightedPoints points = truthOf(example("three-overlapping"))->points();
        const Matrix outputs = (points.targets.array().sqrt() * 9.999).floor() / 10 + 0.05;
        const BrierSplit split = brierSplit(outputs, points);
        CHECK_NEAR(split.reliability - split.resolution + split.uncertainty,
                   expectedSquaredError(outputs, points), 1e-12);
        CHECK_BELOW(0.01, split.reliability);
        double right = 0;
        for (const ReliabilityBin& bin : topLabelReliability(points.targets, points)) {
            CHECK_NEAR(bin.output, bin.frequency, 1e-12);
            right += bin.weight * bin.frequency;
        }
        CHECK_NEAR(1 - right, errorOfLargest(points.targets, points), 1e-12);
    }

    void wordsNeedScaledLikelihoods() {
        const SceneScores scores = scoresOf(example("words"));
        CHECK_NEAR(valueOf(scores.bayes.wordError), 0.04163, 2e-4);
        CHECK_NEAR(valueOf(scores.bayes.wordErrorRaw), 0.28397, 5e-4);
        CHECK_NEAR(valueOf(scores.networks[0].wordError), 0.04163, 0.005);
        const Scores balanced = scoresOf(example("words", {"training.priors=[1,1]"})).networks[0];
        CHECK_NEAR(valueOf(balanced.wordErrorRaw), valueOf(balanced.wordError), 1e-12);
        const Scores inMany = bayesScores(example("words", {"input_count=5"}));
        CHECK_NEAR(valueOf(inMany.wordError), 0.04163,
                   4 * valueOf(scoreInfo("word_error").standardError(inMany)));
        CHECK_CONTAINS(refusalOf("words", {R"(words.1.classes=["oo"])"}), "words.oo-oo-oo.classes");
    }

    void theTextbooksGaussiansHaveTheirErrorsAndBounds() {
        CHECK_NEAR(valueOf(bayesScores(example("haykin")).error), 0.18489, 1e-4);
        CHECK_NEAR(valueOf(bayesScores(example("duda-hart-stork")).error), 0.00207, 2e-5);
        const ErrorBounds bounds = errorBounds(problemOf(example("duda-hart-stork"))).value();
        CHECK_NEAR(bounds.bhattacharyya, 0.00819, 1e-5);
        QVERIFY(bounds.chernoff <= bounds.bhattacharyya && bounds.chernoff > 0.00207);
        // With one covariance Σ, both are ½ exp(−dᵀ Σ⁻¹ d ÷ 8).
        const Experiment slanted =
            experimentOf({{{Gaussian{{0, 0}, {1, 1}, 0.5}}}, {{Gaussian{{3, 0}, {1, 1}, 0.5}}}});
        CHECK_NEAR(errorBounds(problemOf(slanted)).value().chernoff, std::exp(-1.5) / 2, 1e-9);
        QVERIFY(!errorBounds(problemOf(example("paper-two-class"))));
    }
};

PLAB_SUITE(RepairTest)

}  // namespace plab::testing

#include "repair_test.moc"
