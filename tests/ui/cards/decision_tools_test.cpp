#include <QApplication>
#include <QLineEdit>

#include "tests/support/gated_trainer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/cards/class_matrix_table.h"
#include "ui/workspace/score_table.h"

namespace plab::testing {

class DecisionToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedLossActsWithoutRetraining() {
        Gate gate;
        WindowDriver user(example("pair", {"decision.reject_below=0"}), gate.factory());
        user.choose("Decisions");
        QVERIFY(user.finish());
        auto& losses = user.named<ClassMatrixTable>("Loss matrix");
        QTest::mouseClick(losses.viewport(), Qt::LeftButton, {},
                          losses.visualItemRect(losses.item(1, 0)).center());
        QTest::keyClicks(QApplication::focusWidget(), "10");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(user.experiment().decision.loss.size(), 2U);
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.named<ScoreTable>("Scores").asText(), "\t0.359\t");
        QCOMPARE(user.panel("likelihood-ratio").labels[0].text, "Bayes: 0.1");
        QCOMPARE(gate.made, 3);
    }

    void aTallWindowDoesNotStretchTheCard() {
        WindowDriver user;
        user.choose("Decisions");
        const QWidget* card = user.named<ClassMatrixTable>("Loss matrix").parentWidget();
        user.window.resize(1280, 1400);
        QVERIFY(user.finish());
        QCOMPARE(card->height(), card->sizeHint().height());
    }

    void thePointOnTheRejectCurveSetsTheThreshold() {
        WindowDriver user;
        user.choose("Rejection");
        QVERIFY(user.finish());
        WindowDriver::drag(user.plots(), user.pixelOf("error-reject", 0, 15.87),
                           user.pixelOf("error-reject", 33.4, 7));
        CHECK_NEAR(user.experiment().decision.rejectBelow, 0.8, 0.01);
        user.click("More settings of the decisions");
        user.type("Reject cost", "0.3");
        QCOMPARE(user.experiment().decision.rejectBelow, 0.7);
    }

    void oneClickBalancesTheTrainingSetAndShowsWhatIsTaught() {
        WindowDriver user(example("rare-class"));
        user.click("Balance the training set");
        QVERIFY(user.finish());
        QCOMPARE(user.scene().networks[0].trained->data->classFrequencies()[1], 0.5);
        QCOMPARE(user.panel("posteriors").legend[1].text, "What the data teach");
        user.type("Class shares", "1 : 2 : 3");
        CHECK_CONTAINS(user.message(), "The list of class shares has 3 entries");
    }

    void everyTabSurvivesChangesOfOutputs() {
        WindowDriver user(example("three-overlapping", {"training.samples=300"}));
        for (const char* tab : {"Learning", "Decisions", "Rejection", "Calibration", "Posteriors"}) {
            user.choose(tab);
            for (const char* button : {"Add an output", "Add a class", "Remove output 1", "Remove class 4"}) {
                user.click(button);
                QVERIFY(user.finish());
                QCOMPARE(user.message(), "");
                QVERIFY(user.scene().experiment == user.experiment());
            }
        }
    }
};

PLAB_SUITE(DecisionToolsTest)

}  // namespace plab::testing

#include "decision_tools_test.moc"
