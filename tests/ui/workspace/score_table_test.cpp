#include "ui/workspace/score_table.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/workspace/score_bars.h"

namespace plab::testing {

class ScoreTableTest : public QObject {
    Q_OBJECT

private slots:
    void aScoreOffTheScaleIsPutInWordsAndCopiedInDigits() {
        WindowDriver user(exampleContents("three-overlapping", {"view.scores=[\"posterior_rms_tails\"]"}));
        QVERIFY(user.finish());
        const auto& table = user.named<ScoreTable>("Scores");
        const int tails = table.columnCount() - 2;
        QCOMPARE(table.item(3, tails)->text(), "off the scale");
        QCOMPARE(table.item(3, tails + 1)->text(), "leaves 0 to 1 far from the data");
        QVERIFY(table.asText().split('\n').at(4).split('\t').at(tails).toDouble() > 1);
    }

    void headingsThatLackRoomTakeTwoLines() {
        WindowDriver user(exampleContents("three-overlapping", {R"(view.scores=["sum_deviation","ece"])"}));
        QVERIFY(user.finish());
        ScoreTable table(user.session());
        table.setFixedWidth(590);
        table.show();
        QCOMPARE(table.horizontalHeaderItem(1)->text(), "Distance\nfrom truth");
        for (int column = 1; column + 1 < table.columnCount(); ++column) {
            const QSize heading = table.fontMetrics().size(0, table.horizontalHeaderItem(column)->text());
            QVERIFY(heading.width() < table.columnWidth(column));
            QVERIFY(heading.height() <= table.viewport()->y());
        }
        CHECK_CONTAINS(table.asText(), "\tDistance from truth\t");
    }

    void everyTabHasThreeScoresThatFitANarrowWindowAndBarsForTheirGaps() {
        WindowDriver user(loadExample("three-overlapping"));
        user.window.resize(1100, 690);
        for (const char* plot : {"learning", "risk", "rejection", "calibration", "overview"}) {
            user.session().setPlot(plot);
            QVERIFY(user.finish());
            const auto& table = user.named<ScoreTable>("Scores");
            QCOMPARE(table.columnCount(), 1 + 3 + 1);
            QVERIFY(table.horizontalHeader()->length() <= table.viewport()->width());
        }
        const auto& table = user.named<ScoreTable>("Scores");
        const double distance = valueOf(user.session().view()->scores.networks[0].posteriorRms);
        CHECK_NEAR(table.item(1, 1)->data(ScoreBars::lengthRole).toDouble(), distance / 0.1, 1e-12);
        user.click("More scores");
        user.choose("Log loss");
        QVERIFY(user.settle());
        CHECK_CONTAINS(table.asText(), "\tLog loss\t");
        QVERIFY(!user.document().isModified());
    }

    void everyHeadingOfTheMenuHasAScoreUnderIt() {
        WindowDriver user;
        QVERIFY(user.finish());
        user.click("More scores");
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        bool followsHeading = false;
        for (const QAction* action : menu->actions()) {
            if (action->isVisible()) {
                QVERIFY(!(followsHeading && action->isSeparator()));
                followsHeading = action->isSeparator();
            }
        }
        QVERIFY(!followsHeading);
    }

    void otherScoresMayArriveWhileTheScrollBarIsStillToAppear() {
        WindowDriver user;
        QVERIFY(user.finish());
        const auto& table = user.named<ScoreTable>("Scores");
        {
            const QSignalBlocker heldBack(user.session());
            user.type("Draws", "2");
            QVERIFY(user.settle());
        }
        QVERIFY(!table.asText().contains("Variance"));
        // A row too many does this, and Qt makes room for the bar only at its next layout.
        table.verticalScrollBar()->setMaximum(1);
        emit user.session().viewChanged();
        CHECK_CONTAINS(table.asText(), "\tVariance\t");
    }
};

PLAB_SUITE(ScoreTableTest)

}  // namespace plab::testing

#include "score_table_test.moc"
