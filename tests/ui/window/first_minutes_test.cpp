#include <QApplication>
#include <QCheckBox>
#include <QLabel>

#include "core/io/documents/curriculum.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/lessons/quoting_field.h"
#include "ui/workspace/score_table.h"
#include "ui/workspace/welcome_bar.h"

namespace plab::testing {

class FirstMinutesTest : public QObject {
    Q_OBJECT

private slots:
    void theWelcomeGoesWithItsExample() {
        WindowDriver user(loadExample(openingExample));
        const auto* bar = user.window.findChild<WelcomeBar*>();
        user.window.welcome(openingExample);
        QVERIFY(bar->isVisible());
        user.choose("A rare class");
        CHECK_CONTAINS(bar->text(), "rare class");
        user.openExample(homeworkName);
        QVERIFY(!bar->isVisible());
    }

    void spaceTicksAFocusedBoxAndItsNetworkLeavesTheScores() {
        WindowDriver user;
        QVERIFY(user.finish());
        CHECK_CONTAINS(user.named<ScoreTable>("Scores").asText(), "MLP");
        user.named<QCheckBox>("Show network 1").setFocus();
        user.press(Qt::Key_Space);
        QVERIFY(!user.session().playback().isPlaying());
        QVERIFY(!user.experiment().networks[0].shown);
        QVERIFY(user.settle());
        QVERIFY(!user.named<ScoreTable>("Scores").asText().contains("MLP"));
        user.plots().setFocus();
        user.press(Qt::Key_Space);
        QVERIFY(user.session().playback().isPlaying());
    }

    void tabGoesAllTheWayRoundInBothDirections() {
        WindowDriver user(loadExample("costly-miss"));
        QVERIFY(user.finish());
        const QWidget& losses = user.named("Loss matrix");
        for (const int key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            QWidget& start = user.named("Timeline");
            start.setFocus();
            int inLosses = 0;
            int presses = 0;
            do {
                user.press(key);
                inLosses += losses.isAncestorOf(QApplication::focusWidget()) ? 1 : 0;
            } while (!start.hasFocus() && ++presses < 300);
            QVERIFY(start.hasFocus());
            QCOMPARE(inLosses, 4);
        }
        QVERIFY(!user.document().isModified());
    }

    void controlAndTabTurnToTheNextTab() {
        WindowDriver user;
        user.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(user.session().plot(), "learning");
    }

    void onlyACostThatNoProbabilitiesCouldHaveIsBlamedOnTheirRange() {
        Scene scene = finishedScene(example("pair", {R"(networks=[{"kind": "rbf"}])"}), true);
        const auto noteAt = [&scene](double cost) {
            TrainedNetwork trained = *scene.networks[0].trained;
            trained.history.back().expectedCost = cost;
            scene.networks[0].trained = std::make_shared<const TrainedNetwork>(trained);
            return figureOf("cost", scene).panels[0].labels.back().text;
        };
        QCOMPARE(noteAt(1.5), "RBF is off the scale, at 1.50");
        QCOMPARE(noteAt(2.5), "RBF is off the scale: it leaves 0 to 1 far from the data");
    }

    void aStepsWordsKeepTheirNoBreakSpacesAndLines() {
        const DocumentContents contents = exampleContents("pair");
        const std::string words = "5\u00a0mm\n\nmore";
        QCOMPARE(QuotingField("Text", words, 2, contents).typed(), words);
    }

    void theLearningCurvesCountWhatTheChosenNetworkCounts() {
        const DocumentContents contents =
            exampleContents("pair", {"training.samples=60", "view.network=MLP"});
        const Axis axis = buildFigure("cost", finishedSubject(contents, true)).panels[0].x;
        QCOMPARE(axis.title, "updates of MLP");
        QCOMPARE(axis.ticks.back().label, "80,000");
        const auto tick = std::ranges::find(axis.ticks, "5,000", &Tick::label);
        QVERIFY(tick != axis.ticks.end());
        CHECK_NEAR(tick->value, 100 * std::cbrt(5000.0 / 80000), 0.5);
    }
};

PLAB_SUITE(FirstMinutesTest)

}  // namespace plab::testing

#include "first_minutes_test.moc"
