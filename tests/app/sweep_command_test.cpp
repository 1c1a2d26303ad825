#include <QImage>
#include <QTemporaryDir>

#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace plab::testing {

class SweepCommandTest : public QObject {
    Q_OBJECT

    static QStringList verdictsIn(const QString& report) {
        QStringList verdicts;
        for (const QString& line : report.split('\n')) {
            const QString last = line.section('|', 3, 3).trimmed();
            if (line.startsWith('|') && (last.contains("reproduced") || last.contains("identity"))) {
                verdicts.append(last);
            }
        }
        return verdicts;
    }

private slots:
    void rowsAreInAFixedOrderForAnyThreadCount() {
        const QStringList sweep{"sweep",     "pair",
                                "--vary",    "training.samples=50,200",
                                "--vary",    "networks.MLP.hidden=[4,4],2",
                                "--repeats", "3",
                                "--threads"};
        const Outcome one = runProgram(sweep + QStringList{"1"});
        QCOMPARE(runProgram(sweep + QStringList{"5"}).out, one.out);
        QCOMPARE(one.lines().size(), 1 + 4 * 3 * 3);
        QVERIFY(one.lines()[0].startsWith(
            "training.samples,networks.MLP.hidden,repeat,network,status,posterior_rms,"));
        QVERIFY(one.lines()[1].startsWith("50,\"[4,4]\",0,MLP,finished,"));
        const QString last = one.lines().filter("200,2,2,MLP,").value(0);
        const Experiment same = example("pair", {"training.samples=200", "networks.MLP.hidden=2", "seed=3"});
        QVERIFY(last.section(',', 5, 5).toDouble() == valueOf(scoresOf(same).networks[0].posteriorRms));
    }

    void aBadPathOrValueIsRefusedBeforeAnyRow() {
        for (const char* vary : {"training.sample=5,6", "training.samples=5,0", "training.samples=5,,6",
                                 "networks.MLP.cost=cross-entropy,hinge"}) {
            const Outcome run = runProgram({"sweep", "pair", "--vary", vary, "--repeats", "2"});
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
        }
    }

    void paperWritesSevenFiguresAndTheClaims() {
        const QTemporaryDir folder;
        QCOMPARE(runProgram({"paper", "-o", folder.filePath("new")}).status, 0);
        for (int number = 1; number <= 7; ++number) {
            const QString path = folder.filePath(QString("new/figure-%1").arg(number));
            CHECK_CONTAINS(contentsOf(path + ".svg"), QString("Figure %1B").arg(number));
            QCOMPARE(QImage(path + ".png").width(), 2250);
        }
        const QString claims = contentsOf(folder.filePath("new/claims.md"));
        QCOMPARE(claims.count("\n## "), 12);
        CHECK_CONTAINS(claims, "| Two classes, GMDH | under 1e-08 | an algebraic identity |");

        // A verdict that is published for 1,000 seeds must hold for these 21 too, unless they are too few to
        // tell.
        const QStringList measured = verdictsIn(claims);
        const QStringList published = verdictsIn(contentsOf(POSTERIORLAB_SOURCES "/docs/paper.md"));
        QCOMPARE(measured.size(), published.size());
        int undecided = 0;
        for (qsizetype i = 0; i < measured.size(); ++i) {
            if (measured[i] != published[i]) {
                CHECK_CONTAINS(measured[i], "no significant difference");
                ++undecided;
            }
        }
        QVERIFY(measured.size() > 60);
        CHECK_BELOW(undecided, 9);
        for (qsizetype i = 0; i < 6; ++i) {
            QCOMPARE(measured[i], "reproduced");
        }
    }
};

PLAB_SUITE(SweepCommandTest)

}  // namespace plab::testing

#include "sweep_command_test.moc"
