#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include "core/io/text/files.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aProgramThatNeverStartsIsNoSuccess() { QCOMPARE(runProcess("/no/such/program", {}).status, -1); }

    void runPrintsTheScoresAsJson() {
        const Outcome run =
            runProgram({"run", "pair", "--json", "--set", "seed=3", "--set", "networks.MLP.step=1e9"});
        QCOMPARE(run.status, 0);
        CHECK_CONTAINS(run.err, "MLP diverged");
        const QJsonDocument json = QJsonDocument::fromJson(run.out.toUtf8());
        CHECK_NEAR(json["bayes"]["error"].toDouble(), 0.15866, 1e-5);
        QCOMPARE(json["networks"][0]["status"].toString(), "diverged");
        QCOMPARE(json["networks"][1]["status"].toString(), "finished");
        QVERIFY(json["networks"][1]["posterior_rms"].toDouble() ==
                valueOf(scoresOf(example("pair", {"seed=3"})).networks[1].posteriorRms));
        for (const char* key :
             {"name", "posterior_rms_tails", "sum_deviation", "error", "reject_rate", "accepted_error",
              "risk", "squared_error", "prior_divergence", "ece", "log_loss"}) {
            QVERIFY2(json["networks"][2].toObject().contains(key), key);
        }
    }

    void predictPrintsExactOutputs() {
        const QStringList lines = runProgram({"predict", "pair", "--grid=-5:5:101", "--set",
                                              "classes.0.name=A", "--set", "classes.1.name=B"})
                                      .lines();
        QCOMPARE(lines.size(), 102);
        QCOMPARE(lines[0], "x,true:A,true:B,MLP:A,MLP:B,RBF:A,RBF:B,GMDH:A,GMDH:B");
        QCOMPARE(lines[2].section(',', 0, 0), "-4.9");
        CHECK_NEAR(lines[61].section(',', 4, 4).toDouble(),
                   trainNetworks(example("pair"))[0]->snapshot.model->predict(toPoints({1}))(1), 1e-14);
    }

    void anUndefinedPosteriorIsAnEmptyCell() {
        const QTemporaryDir folder;
        Experiment apart = experimentOf({{{Uniform{0, 1}}}, {{Uniform{2, 3}}}});
        apart.networks.clear();
        saveDocument({{apart}}, folder.filePath("é.plab").toStdString());
        writeFile(folder.filePath("at.csv").toStdString(), "x\n0.5\n1.5\n");
        QCOMPARE(runProgram({"predict", folder.filePath("é.plab"), "--at", folder.filePath("at.csv")}).out,
                 "x,true:C0,true:C1\n0.5,1,0\n1.5,,\n");
    }

    void predictIsRawUnlessAskedToCorrect() {
        const QStringList predict{"predict", "balanced-training", "--grid=0:0:1", "--set",
                                  "decision.priors=world"};
        const double raw = runProgram(predict).lines().value(1).section(',', 4, 4).toDouble();
        CHECK_NEAR(raw, 0.5, 0.05);
        CHECK_NEAR(
            runProgram(predict + QStringList{"--corrected"}).lines().value(1).section(',', 4, 4).toDouble(),
            0.1, 0.02);
    }

    void twoInputsHaveTwoColumns() {
        const QStringList lines =
            runProgram({"predict", "two-sensors", "--grid=0:1:2", "--grid=5:7:3"}).lines();
        QCOMPARE(lines.size(), 7);
        QVERIFY(lines[0].startsWith("x1,x2,true:Healthy,") && lines[2].startsWith("0,6,"));
        QCOMPARE(runProgram({"sample", "two-sensors"}).lines().value(0), "x1,x2,class");
    }

    void samplePrintsTheTrainingSet() {
        const QStringList lines =
            runProgram({"sample", "paper-three-class", "--set", "training.samples=30"}).lines();
        QCOMPARE(lines.value(0), "x,class");
        QCOMPARE(lines.size(), 31);
        QCOMPARE(lines.filter(",Class 1").size(), 10);
    }

    void everyListedPlotExportsWithoutADisplay() {
        const QTemporaryDir folder;
        const QStringList plots = runProgram({"list", "plots"}).lines();
        QVERIFY(plots.size() >= 9);
        for (const QString& line : plots) {
            const QString path = folder.filePath(line.section(' ', 0, 0) + ".png");
            const Outcome run = runProgram(
                {"export", line.startsWith("words") ? "words" : "three-overlapping", "--set",
                 "training.samples=200", "--set", "draws.count=2", "--set", "decision.temperature=2", "--set",
                 R"(networks.+={"kind": "ensemble", "of": "MLP", "members": 2})", "--plot",
                 line.section(' ', 0, 0), "-o", path, "--size", "1000x700", "--dpi", "192"});
            QCOMPARE(run.err, "");
            QCOMPARE(QImage(path).size(), QSize(2000, 1400));
        }
    }

    void helpAndListsNameWhatThereIs() {
        CHECK_CONTAINS(runProgram({"--help"}).out, "predict SOURCE");
        CHECK_CONTAINS(runProgram({"export", "--help"}).out, "--dpi N");
        CHECK_CONTAINS(runProgram({"--version"}).out, POSTERIORLAB_VERSION);
        CHECK_CONTAINS(runProgram({"list", "examples"}).out, "\npaper-two-class ");
        CHECK_CONTAINS(runProgram({"list", "settings"}).out, "\nnetworks.NAME.momentum ");
    }

    void failuresHaveTheirStatusAndAMessage() {
        struct Case {
            QStringList arguments;
            int status;
            QString named;
        };
        const std::vector<Case> cases{
            {{"run", "/nowhere/a.plab"}, 1, "/nowhere/a.plab"},
            {{"export", "pair", "-o", "/nowhere/a.svg"}, 1, "/nowhere/a.svg"},
#ifdef Q_OS_LINUX
            {{"pair"}, 1, "no display"},
#endif
            {{"run"}, 2, "SOURCE"},
            {{"run", "pair", "--jsn"}, 2, "jsn"},
            {{"predcit", "pair"}, 2, "predict"},
            {{"run", "pair", "--set", "training.samples=0"}, 2, "training.samples is 0"},
            {{"predict", "pair", "--grid=1:2"}, 2, "LO:HI:N"},
            {{"export", "pair", "--plot", "x", "-o", "a.svg"}, 2, "overview"},
            {{"export", "pair", "-o", "a.png", "--size", "20000x100"}, 2, "16,000"}};
        for (const Case& each : cases) {
            const Outcome run = runProgram(each.arguments);
            CHECK_CONTAINS(run.err, each.named);
            QCOMPARE(run.status, each.status);
            QCOMPARE(run.out, "");
        }
    }

    void aFullDiskUnderTheOutputIsAFailure() {
        NEEDS_POSIX();
        QCOMPARE(runProgram({"run", "pair"}, "/dev/full").status, 1);
    }

    void pathsAndOutputAreInAnyScriptWithPlainLineEnds() {
        const Scratch files;
        const QString path = files.put("Übung 练习/дом é.plab", R"({"networks": [{"name": "Сеть"}]})");
        const Outcome run = runProgram({"run", path});
        CHECK_CONTAINS(run.out, "Сеть");
        QVERIFY(!run.out.contains('\r'));
        QCOMPARE(runProgram({"export", path, "-o", files.path("Übung 练习/图.svg")}).status, 0);
        CHECK_CONTAINS(contentsOf(files.path("Übung 练习/图.svg")), "Сеть");
    }
};

PLAB_SUITE(CommandsTest)

}  // namespace plab::testing

#include "commands_test.moc"
