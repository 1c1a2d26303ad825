#include "ui/workspace/score_table.h"

#include <QHeaderView>
#include <QScrollBar>

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class ScoreTableTest : public QObject {
    Q_OBJECT

private slots:
    void aHugeScoreIsPutInWordsAndCopiedInDigits() {
        WindowDriver user(loadExample(openingExample));
        QVERIFY(user.finish());
        const auto& table = user.named<ScoreTable>("Scores");
        QCOMPARE(table.item(3, 2)->text(), "huge");
        QCOMPARE(table.item(3, table.columnCount() - 1)->text(), "leaves 0 to 1 far from the data");
        QVERIFY(table.asText().split('\n').at(4).split('\t').at(2).toDouble() > 1);
    }

    void headingsThatLackRoomTakeTwoLines() {
        WindowDriver user(loadExample(openingExample));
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
