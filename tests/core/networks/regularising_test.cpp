#include "core/io/documents/json/document_json.h"
#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class RegularisingTest : public QObject {
    Q_OBJECT

    static Experiment overtrained(int seed, const std::string& proportion) {
        return example("pair", {"training.samples=60",
                                R"(networks=[{"optimizer": "lbfgs", "weight_prior": 0, "iterations": 400}])",
                                "networks.0.early_stopping=" + proportion, "seed=" + std::to_string(seed)});
    }

private slots:
    void earlyStoppingKeepsTheWeightsOfTheLeastValidationCost() {
        const Experiment experiment = overtrained(1, "0.3");
        TrainingRun run(trainingSpec(experiment, 0), std::make_shared<SharedData>(dataSpec(experiment)));
        const Snapshot last = run.trainedAt(lastTick)->snapshot;
        const Validation& validation = last.validation;
        QCOMPARE(validation.costs[validation.best], std::ranges::min(validation.costs));
        CHECK_BELOW(validation.costs[validation.best], validation.costs.back());
        const Matrix points = toPoints({-1, 0, 2});
        QVERIFY(run.trainedAt(validation.ticks[validation.best])->snapshot.model->predict(points) ==
                last.model->predict(points));
        const Panel cost = figureOf("cost", finishedScene(experiment, true)).panels[0];
        QCOMPARE(cost.curves.back().ys, validation.costs);
        QCOMPARE(cost.dots.back().xs[0], percentOfTimeline(validation.ticks[validation.best]));
    }

    void earlyStoppingCuresOvertraining() {
        std::vector<double> gains;
        for (int seed = 1001; seed <= 1011; ++seed) {
            gains.push_back(valueOf(scoresOf(overtrained(seed, "0")).networks[0].logLoss) /
                            valueOf(scoresOf(overtrained(seed, "0.3")).networks[0].logLoss));
        }
        CHECK_BELOW(1.5, median(gains));
    }

    void thePriorIsStrongForNoiseAndWeakForAClearBoundary() {
        const auto priorFor = [](const char* mean) {
            Experiment experiment = example(
                "pair", {"training.samples=200", std::string("classes.1.likelihood.0.mean=") + mean,
                         R"(networks=[{"optimizer": "lbfgs", "hidden": [6], "weight_prior": "auto"}])"});
            std::vector<double> priors;
            for (experiment.seed = 1001; experiment.seed <= 1011; ++experiment.seed) {
                priors.push_back(std::get<double>(
                    insidesOf(*trainNetworks(experiment)[0]->snapshot.model).parameters().back().value));
            }
            return median(priors);
        };
        CHECK_BELOW(9, priorFor("-1"));
        CHECK_BELOW(priorFor("9"), 1);
    }

    void tablesGetTheNewDefaultsUnlessTheirDocumentIsOfVersion1() {
        const Scratch files;
        const std::string table = files.put("t.csv", sampledCsv("pair", 200)).toStdString();
        const auto mlpOf = [](const DocumentContents& contents) {
            return std::get<MlpOptions>(contents.experiment.networks[0].options);
        };
        QVERIFY(mlpOf(loadSource(table)).optimizer == Optimizer::Lbfgs &&
                !mlpOf(loadSource(table)).weightPrior);

        Json document =
            parseJson(R"({"version": 1, "lesson": {"steps": [{"set": {"networks": [{"kind": "mlp"}]}}]}})");
        document["table"] = {{"file", table}};
        const DocumentContents old = fromJson(document);
        QVERIFY(mlpOf(old).optimizer == Optimizer::Backprop && mlpOf(old).weightDecay > 0);
        QVERIFY(old.lesson.steps[0].setup.experiment.networks[0] == old.experiment.networks[0]);
        QVERIFY(parseDocument(documentText(old)) == old);
    }

    void aCorrelatedInputDoesNotSpoilTheRbf() {
        Json document = toJson(loadExample("crabs"));
        document["table"]["inputs"] = {"CL", "RW", "CW"};
        document["table"].erase("checksum");
        document["networks"] = parseJson(R"([{"kind": "rbf"}])");
        Experiment experiment = fromJson(document).experiment;
        std::vector<double> errors;
        for (experiment.seed = 1001; experiment.seed <= 1021; ++experiment.seed) {
            errors.push_back(valueOf(scoresOf(experiment).networks[0].error));
        }
        CHECK_BELOW(median(errors), 0.075);
    }
};

PLAB_SUITE(RegularisingTest)

}  // namespace plab::testing

#include "regularising_test.moc"
