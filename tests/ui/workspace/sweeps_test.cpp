#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/workspace/score_table.h"

namespace plab::testing {

class SweepsTest : public QObject {
    Q_OBJECT

private slots:
    void drawsFillInAndAPinNamesItsSetting() {
        WindowDriver user;

        user.type("Draws", "6");
        QVERIFY(user.finish());
        QCOMPARE(user.panel("posteriors").note, "6 draws");
        QCOMPARE(user.panel("posteriors").bands.size(), 2U);
        QCOMPARE(user.panel("spread").curves.size(), 6U);
        CHECK_CONTAINS(user.named<ScoreTable>("Scores").asText(), "Bias²\tVariance");

        const SpreadPtr before = user.scene().spread;
        QTest::keyClick(&user.named<QComboBox>("Show"), Qt::Key_Down);
        user.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(user.settle());
        QVERIFY(user.scene().spread == before);
        QCOMPARE(user.panel("posteriors").bands.size(), 2U);  // The pin's

        user.type("Samples", "100");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.named<ScoreTable>("Scores").asText(), "RBF, pinned\t0.0");
        CHECK_CONTAINS(user.named<ScoreTable>("Scores").asText(), "Pinned: Samples 600");
        user.click("Unpin");
        QVERIFY(user.settle());
        QCOMPARE(user.named<ScoreTable>("Scores").rowCount(), 4);
    }

    void oneClickTrainsLongerAndOneUndoTakesItBack() {
        WindowDriver user(
            example("paper-two-class",
                    {R"(sweep.vary=[{"path": "training.samples", "values": [1000]}])", "sweep.repeats=5"}));
        const auto passes = [&user] {
            return std::get<MlpOptions>(user.experiment().networks[0].options).passes;
        };
        user.choose("Sweeps");
        QVERIFY(user.finish());
        CHECK_CONTAINS(user.named<QLabel>("Sweep advice").text(), "MLP is held back");
        user.click("Train longer");
        QVERIFY(user.settle());
        QCOMPARE(passes(), 10);
        QVERIFY(user.session().view()->sweep->plan.base == user.experiment());
        user.document().undoStack().undo();
        QCOMPARE(passes(), 1);
    }

    void clickingAPointOpensThatVeryRun() {
        WindowDriver user;
        user.press(Qt::Key_Space);
        user.choose("Sweeps");
        user.click("Sweep: Cost function");
        QVERIFY(user.settle());
        const SweepResultsPtr results = user.session().view()->sweep;
        QCOMPARE(results->runs.size(), 60U);
        const Target target = user.panel("sweep").targets[10];
        QTest::mouseClick(&user.plots(), Qt::LeftButton, {}, user.pixelOf("sweep", target.x, target.y));
        QVERIFY(user.settle());
        QCOMPARE(user.session().plot(), "overview");
        QCOMPARE(std::get<MlpOptions>(user.experiment().networks[0].options).cost, Cost::SquaredError);
        const RunOutcome& run = **std::ranges::find_if(results->runs, [&](const auto& each) {
            return each->cell == 0 && each->repeat + 1 == user.experiment().seed;
        });
        QVERIFY(user.session().view()->scores.networks[0].posteriorRms ==
                run.networks[0].scores.posteriorRms);
    }

    void cancelKeepsWhatIsDone() {
        WindowDriver user;
        user.choose("Sweeps");
        user.type("Sweep Repeats", "100000");
        user.click("Run or cancel the sweep");
        const SweepJob& job = user.session().sweep();
        QTRY_VERIFY_WITH_TIMEOUT(job.results() && !job.results()->runs.empty(), 60'000);
        QCOMPARE(user.named<QPushButton>("Run or cancel the sweep").text(), "Cancel");
        user.click("Run or cancel the sweep");
        QVERIFY(user.finish());
        QVERIFY(!user.panel("sweep").targets.empty());
    }

    void aBadValueIsNamedWhenTheSweepStarts() {
        WindowDriver user(example("pair", {R"(sweep.vary=[{"path": "networks.*.size", "values": [1]}])"}));
        user.choose("Sweeps");
        user.type("Values 1", "4, 999");
        user.click("Run or cancel the sweep");
        QTRY_VERIFY(user.message().contains("999"));
    }

    void thePaperMenuOpensAFigure() {
        WindowDriver user;
        user.choose("Figure 6B: 4 hidden nodes");
        QCOMPARE(std::get<RbfOptions>(user.experiment().networks[1].options).nodes, 4);
        QVERIFY(user.session().playback().isPlaying());
    }
};

PLAB_SUITE(SweepsTest)

}  // namespace plab::testing

#include "sweeps_test.moc"
