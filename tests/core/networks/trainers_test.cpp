#include "core/edits/edits.h"
#include "core/io/reports/figure_csv.h"
#include "core/networks/timeline.h"
#include "core/plots/catalogue.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class TrainersTest : public QObject {
    Q_OBJECT

private:
    static TrainingRun runOf(const Experiment& experiment, int network) {
        return {trainingSpec(experiment, network), std::make_shared<SharedData>(dataSpec(experiment))};
    }

    /// More networks than a document may have, which training does not mind.
    static Experiment ofEveryKind(const char* name, int samples) {
        Experiment experiment =
            example(name, {"training.samples=" + std::to_string(samples),
                           R"(networks=[{"optimizer": "lbfgs"}, {"early_stopping": 0.2}])"});
        for (const Family& family : families()) {
            if (isBuiltIn(family)) {
                addNetworkOf(experiment, family);
            }
        }
        return experiment;
    }

    static Matrix outputsOf(const TrainedNetworkPtr& trained) {
        return trained->snapshot.model->predict(toPoints({-3, -0.5, 0, 1, 2.5}));
    }

    /// Only where the definition of a score says that it does not exist.
    static bool mayLack(const std::string& key, const Scores& scores, const Experiment& experiment) {
        if (scoreInfo(key).needsSets() || scoreInfo(key).needsMembers()) {
            return true;
        }
        if (key == "posterior_rms_tails") {
            const WeightedPoints points = truthOf(experiment)->points();
            return (points.weights == points.bulkWeights).all();
        }
        if (!isOneOfM(experiment)) {
            return key != "posterior_rms" && key != "squared_error" && key != "ece" &&
                   key != "negative_share";
        }
        if (key == "ppv" || key == "npv") {
            // Nothing is called the last class, or everything is.
            const double never = key == "ppv" ? 0 : 1;
            return std::abs(scores.sensitivity.value_or(never) - never) +
                       std::abs(1 - scores.specificity.value_or(1 - never) - never) <
                   1e-9;
        }
        if (key == "auc" || key == "sensitivity" || key == "specificity") {
            return std::ranges::count(experiment.classes, 0, &ClassSpec::prior) > 0;
        }
        return key == "accepted_error" && valueOf(scores.rejectRate) > 1 - 1e-9;
    }

private slots:
    void pausingAndScrubbingChangeNothing() {
        const Experiment experiment = ofEveryKind("three-overlapping", 500);
        for (int network = 0; network < std::ssize(experiment.networks); ++network) {
            TrainingRun paused = runOf(experiment, network);
            for (const int tick : {0, 1, 37, 120, 20, 199}) {
                QVERIFY(outputsOf(paused.trainedAt(tick)) ==
                        outputsOf(runOf(experiment, network).trainedAt(tick)));
            }
            QVERIFY(outputsOf(paused.trainedAt(lastTick)) == outputsOf(trainNetworks(experiment)[network]));
            QVERIFY(outputsOf(paused.trainedAt(0)) != outputsOf(paused.trainedAt(lastTick)));
            QCOMPARE(paused.trainedAt(lastTick)->snapshot.status, Status::Finished);
        }
    }

    void aCancelledRunCanBeTakenUpAgain() {
        const Experiment experiment = ofEveryKind("pair", 8000);
        for (int network = 0; network < std::ssize(experiment.networks); ++network) {
            TrainingRun run = runOf(experiment, network);
            run.trainedAt(0);
            int calls = 0;
            const ProgressCallback cancelSoon = [&calls](double) {
                if (++calls == 3) {
                    throw Cancelled{};
                }
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, run.trainedAt(lastTick, {}, cancelSoon));
            QVERIFY(outputsOf(run.trainedAt(lastTick)) ==
                    outputsOf(runOf(experiment, network).trainedAt(lastTick)));
        }
    }

    void newWeightsAndNewDataAreSeparate() {
        const auto first = trainNetworks(example("pair"));
        const auto weights = trainNetworks(example("pair", {"training.weights_draw=1"}));
        const auto data = trainNetworks(example("pair", {"training.data_draw=1"}));
        QVERIFY(weights[0]->data->inputs == first[0]->data->inputs);
        QVERIFY(outputsOf(weights[0]) != outputsOf(first[0]));
        QVERIFY(weights[1]->spec == first[1]->spec);
        QVERIFY(data[0]->data->inputs != first[0]->data->inputs);
        QVERIFY(data[0]->spec.weights == first[0]->spec.weights);
    }

    void oneNetworkNeverChangesAnother() {
        Experiment experiment = example("pair");
        const Matrix alone = outputsOf(trainNetworks(experiment)[0]);
        experiment.networks.insert(experiment.networks.begin(), {"Other", MlpOptions{}});
        QVERIFY(outputsOf(trainNetworks(experiment)[1]) == alone);
    }

    void divergenceIsReportedWithFiniteOutputs() {
        for (const char* change :
             {"networks.MLP.step=1e30", "networks.MLP.step=1e4", "networks.MLP.momentum=1"}) {
            for (const char* activation :
                 {"networks.MLP.activation=sigmoid", "networks.MLP.activation=relu"}) {
                const auto trainedNetworks = trainNetworks(example("pair", {change, activation}));
                QCOMPARE(trainedNetworks[0]->snapshot.status, Status::Diverged);
                CHECK_CONTAINS(trainedNetworks[0]->snapshot.problem.c_str(), "lower the step size");
                QVERIFY(outputsOf(trainedNetworks[0]).allFinite());
                QCOMPARE(trainedNetworks[1]->snapshot.status, Status::Finished);
            }
        }
    }

    void oddButValidExperimentsGiveFiniteScoresAndFigures() {
        const std::vector<Experiment> odd{
            example("pair", {"classes.0.prior=0"}),
            example("pair", {"training.samples=1"}),
            example("pair", {"training.samples=5", "networks.RBF.nodes=512"}),
            example("pair", {"networks.MLP.hidden=[]"}),
            example("pair", {"networks=[]"}),
            ofEveryKind("pair", 1),
            ofEveryKind("paper-three-class", 4),
            ofEveryKind("sets-of-classes", 30),
            example("sets-of-classes"),
            example("most-accurate", {"training.samples=1"}),
            example("pair", {"networks.MLP.optimizer=lbfgs", "networks.MLP.weight_prior=0",
                             "classes.1.likelihood.0.mean=99"}),
            example("costly-miss", {"decision.loss=[[0,0],[0,0]]", "decision.reject_below=1"}),
            example("pair", {"training.priors=[1,0]", "classes.0.prior=0", "decision.priors=world",
                             "decision.test_samples=1"}),
            example("pair", {"networks.MLP.step=1e30"}),
            experimentOf({{{Gaussian{}}}, {{Gaussian{}}}}),
            experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{1e6, 1}}}}),
            experimentOf({{{Uniform{0, 1}}}, {{Uniform{2, 3}}}}),
            experimentOf({{{Gaussian{0, 1e-6}}}, {{Laplace{0, 1e6}}}})};
        for (const Experiment& experiment : odd) {
            const Scene scene = finishedScene(experiment, true);
            const std::vector<Scores> all = scoreScene(scene, TrainingSetScores::Include).networks;
            QCOMPARE(all.size(), experiment.networks.size());
            for (const Scores& scores : all) {
                for (const ScoreInfo& info : runScores()) {
                    if (info.needsWords()) {
                        continue;
                    }
                    const std::optional<double> value = scores.*info.member;
                    QVERIFY2(value ? std::isfinite(*value) : mayLack(info.key, scores, experiment),
                             info.key.c_str());
                }
            }
            for (const PlotInfo& plot : plotCatalogue()) {
                for (const Panel& panel : figureOf(plot.id, scene).panels) {
                    QVERIFY2(std::isfinite(panel.y.range.length()) && panel.y.range.length() > 0,
                             panel.id.c_str());
                }
            }
        }
    }

    void rbfFallsToZeroAndGmdhStaysFiniteFarAway() {
        const auto trainedNetworks = trainNetworks(example("paper-two-class"));
        QVERIFY(trainedNetworks[1]->snapshot.model->predict(toPoints({-1e3, 1e3})).isZero());
        for (const TrainedNetworkPtr& trained : trainedNetworks) {
            QVERIFY(trained->snapshot.model->predict(toPoints({-1e300, 1e30, 1e300})).allFinite());
        }
    }
};

PLAB_SUITE(TrainersTest)

}  // namespace plab::testing

#include "trainers_test.moc"
