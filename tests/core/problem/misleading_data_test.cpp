#include "core/edits/edits.h"
#include "core/edits/training_edits.h"
#include "core/experiment/validation.h"
#include "core/problem/expected_targets.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class MisleadingDataTest : public QObject {
    Q_OBJECT

    static QString complaintAbout(const std::string& name, const std::string& change) {
        try {
            example(name, {change});
        } catch (const InputError& error) {
            return error.what();
        }
        return {};
    }

private slots:
    void theLabelsFollowWhatTheDataTeach() {
        const DataSpec spec = dataSpec(
            example("three-overlapping",
                    {"training.samples=300000", "training.priors=[1,2,3]", "training.keep=[[-0.5,3]]",
                     "training.label_noise=[[0.7,0,0.3],[0,1,0],[0.1,0.4,0.5]]"}));
        const TrainingSet data = drawTrainingSet(spec);
        QCOMPARE(data.size(), 300'000);
        QVERIFY(data.inputs.minCoeff() >= -0.5 && data.inputs.maxCoeff() <= 3);
        const Matrix misses = data.targets(0, data.size()) - ExpectedTargets(spec).taught(data.inputs);
        for (const Interval stretch : {Interval{-0.5, 0}, Interval{0, 1}, Interval{1, 3}}) {
            const Vector inside = data.inputs.row(0).unaryExpr(
                [stretch](double x) { return 1.0 * static_cast<int>(stretch.contains(x)); });
            CHECK_BELOW((misses * inside / inside.sum()).cwiseAbs().maxCoeff(), 0.01);
        }
        QVERIFY(ExpectedTargets(spec).taught(toPoints({-1})).hasNaN());
    }

    void aKeptRangeLeavesThePosteriorsInsideItAlone() {
        for (const char* priors : {"decision.priors=training", "decision.priors=world"}) {
            const Scene scene = finishedScene(
                example("pair", {"training.keep=[[-0.5,9]]", priors, R"(networks=[{"kind": "logistic"}])"}));
            CHECK_NEAR(scene.networks[0].predictor()(toPoints({0}))(1), 0.5, 0.03);
            CHECK_NEAR(valueOf(bestScores(scene, TrainingSetScores::Skip).error), 0.15866, 1e-5);
        }
    }

    void aTableLosesTheRowsOutside() {
        Experiment experiment = example("crabs");
        const TrainingSet all = drawTrainingSet(dataSpec(experiment));
        experiment.training.keep.set(1, Interval{0, 12});
        QCOMPARE(drawTrainingSet(dataSpec(experiment)).size(), (all.inputs.row(1).array() <= 12).count());
    }

    void bothSurviveADocumentAndEditsOfTheClasses() {
        Experiment experiment =
            example("words", {"training.keep=[[-1,2]]", "training.label_noise=[[0.9,0.1],[0.3,0.7]]",
                              "training.targets=posteriors"});
        QVERIFY(parseDocument(textOf(experiment)).experiment == experiment);
        addClass(experiment);
        setLabelChance(experiment, 2, 0, 0.25);
        spellWord(experiment, 0, "Class 3, oo");
        addWord(experiment);
        spellWord(experiment, 2, "oo, Class 3");
        removeClass(experiment, 0);
        validate(experiment);
        QCOMPARE(experiment.training.noiseByClass, (ClassMatrix{{1, 0}, {0, 1}}));
        QCOMPARE(experiment.words[0].classes, (std::vector{1, 0}));
    }

    void eachFaultNamesItsField() {
        CHECK_CONTAINS(complaintAbout("pair", "training.label_noise=[[0.9,0.2],[0,1]]"),
                       "training.label_noise.0");
        CHECK_CONTAINS(complaintAbout("pair", "training.label_noise=[[1.1,-0.1],[0,1]]"),
                       "training.label_noise.0.0");
        CHECK_CONTAINS(complaintAbout("pair", "training.label_noise=[[1,0]]"), "training.label_noise");
        for (const char* keep : {"[[50,60]]", "[[1,0]]", "[[1,1]]", "[[0,1],[0,1]]", "[[0]]", "3"}) {
            CHECK_CONTAINS(complaintAbout("pair", std::string("training.keep=") + keep), "training.keep");
        }
        CHECK_CONTAINS(complaintAbout("crabs", "training.keep=[[-9,-8],null,null,null,null]"),
                       "training.keep");
        CHECK_CONTAINS(complaintAbout("crabs", "training.targets=posteriors"), "training.targets");
    }
};

PLAB_SUITE(MisleadingDataTest)

}  // namespace plab::testing

#include "misleading_data_test.moc"
