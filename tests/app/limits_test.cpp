#include <QRegularExpression>
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class LimitsTest : public QObject {
    Q_OBJECT

    /// With 1.5 GB of address space and a minute of processor time.
    static Outcome capped(const QStringList& arguments) {
        return runInShell(R"(ulimit -v 1500000; ulimit -t 60; exec "$0" "$@")", arguments);
    }

    static void bothSides(int limit, const std::function<QStringList(int)>& commandFor) {
        const Outcome within = capped(commandFor(limit));
        QVERIFY2(within.status == 0, qPrintable(within.err));
        const Outcome past = capped(commandFor(limit + 1));
        QVERIFY2(past.status == 2 && past.err.contains(QRegularExpression("limit|must")),
                 qPrintable(past.err));
    }

    Scratch files_;

private slots:
    void initTestCase() { NEEDS_POSIX(); }

    void settingsHoldAtTheLimitAndNotPast_data() {
        QTest::addColumn<QString>("document");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<int>("limit");
        const auto row = [](const char* name, const char* document, const char* entry, int limit) {
            QTest::newRow(name) << QString(document) << QString(entry) << limit;
        };
        row("classes", R"({"classes": [LIST]})", "{}", 32);
        row("components", R"({"classes": [{}, {"likelihood": [LIST]}]})", "{}", 32);
        row("networks", R"({"networks": [LIST]})", R"({"kind": "rbf"})", 8);
        row("layers", R"({"networks": [{"hidden": [LIST]}]})", "8", 4);
        row("nodes",
            R"({"training": {"samples": 50}, "networks": [{"hidden": [COUNT,COUNT,COUNT,COUNT], "min_presentations": 0}]})",
            "", 512);
        row("RBF nodes", R"({"training": {"samples": 2000}, "networks": [{"kind": "rbf", "nodes": COUNT}]})",
            "", 512);
        row("samples", R"({"training": {"samples": COUNT}, "networks": [{"passes": 1}]})", "", 2'000'000);
    }
    void settingsHoldAtTheLimitAndNotPast() {
        QFETCH(QString, document);
        QFETCH(QString, entry);
        QFETCH(int, limit);
        bothSides(limit, [&](int count) {
            const QString list = entry.isEmpty() ? QString() : QStringList(count, entry).join(',');
            return QStringList{"run", files_.put("d.plab", QString(document)
                                                               .replace("LIST", list)
                                                               .replace("COUNT", QString::number(count))
                                                               .toStdString())};
        });
    }

    void twoClassesAreTheFewest() {
        QCOMPARE(capped({"run", files_.put("d.plab", R"({"classes": [{}]})")}).status, 2);
    }

    void documentBytes() {
        bothSides(8 << 20, [this](int bytes) {
            return QStringList{"run", files_.put("d.plab", "{}" + std::string(bytes - 2, ' '))};
        });
    }

    void tableRows() {
        bothSides(2'000'000, [this](int rows) {
            return QStringList{
                "inspect",
                files_.put("t.csv", "0.5,a\n" + QByteArray("1.5,b\n").repeated(rows - 1).toStdString())};
        });
    }

    void tableColumns() {
        bothSides(1024, [this](int columns) {
            const QByteArray pair = QByteArray("0.5,").repeated(columns - 1) + "a\n" +
                                    QByteArray("1.5,").repeated(columns - 1) + "b\n";
            return QStringList{"run", files_.put("t.csv", pair.repeated(4).toStdString())};
        });
    }

    void tableBytes() {
        bothSides(256 << 20, [this](int bytes) {
            const QByteArray remark(120, 'x');
            QByteArray text = ("0.5," + remark + ",a\n1.5," + remark + ",b\n").repeated(900'000);
            return QStringList{"inspect",
                               files_.put("t.csv", text.append(bytes - text.size(), '\n').toStdString())};
        });
    }

    void pictureSide() {
        bothSides(16'000, [this](int side) {
            return QStringList{
                "export", "pair", "-o", files_.path("p.png"), "--size", QString("%1x300").arg(side)};
        });
    }

    /// A million runs would take minutes, so the sweep is only seen to start, and is ended by a closed pipe.
    void sweepRuns() {
        const QString sweep = "sweep pair --set training.samples=10 --vary seed=1,2 --repeats ";
        QCOMPARE(runInShell("\"$0\" " + sweep + "500000 | head -3").lines().size(), 3);
        QCOMPARE(capped((sweep + "500001").split(' ')).status, 2);
    }

    void anEnsemblesWeightsAndTheHeldOutSamplesCountAsMemory() {
        for (const char* changes : {"networks=[{'name': 'M', 'hidden': [512,512,512]}, {'kind': 'ensemble', "
                                    "'of': 'M', 'members': 100}]",
                                    "decision.held_out=100000"}) {
            const Outcome outcome = runInShell(
                R"(ulimit -v 600000; ulimit -t 60; exec "$0" run twonorm --set input_count=256 --set training.samples=100 --set "$1")",
                {changes});
            QCOMPARE(outcome.status, 2);
            CHECK_CONTAINS(outcome.err, "GB of memory");
        }
    }

    void aLargeAnimationDoesNotCrashInLittleMemory() {
        const Outcome outcome =
            runInShell(R"(ulimit -v 590000; exec "$0" export pair --size 8000x6000 --frames 2 -o "$1")",
                       {files_.path("a.gif")});
        QVERIFY2(outcome.status == 0 || outcome.err.contains("memory"), qPrintable(outcome.err));
    }

    void aTruthThatWouldTakeMinutesIsRefusedAtOnce() {
        QStringList points;
        for (int i = 0; i < 256; ++i) {
            points.append(QString("[%1,%2]").arg(i).arg(i % 7));
        }
        const QString path = QString(R"({"kind": "path", "points": [%1]})").arg(points.join(','));
        const QString owner = QString(R"({"likelihood": [%1]})").arg(QStringList(32, path).join(','));
        const Outcome outcome = capped(
            {"run",
             files_.put(
                 "d.plab",
                 QString(R"({"classes": [%1]})").arg(QStringList(16, owner).join(',')).toStdString())});
        QCOMPARE(outcome.status, 2);
        CHECK_CONTAINS(outcome.err, "the limit is one minute");
    }

    void aFolderThatCannotBeMadeHasItsReason() {
        CHECK_CONTAINS(capped({"export", "pair", "--all", "-o", files_.put("plain", "") + "/inside"}).err,
                       "Not a directory");
    }

    void settingsThatCannotFitTogetherAreRefusedBeforeTheyStart() {
        const QString classes = QStringList(32, "{}").join(',');
        const QString networks =
            QStringList(7, R"({"optimizer": "lbfgs", "hidden": [512,512,512,512]})").join(',') +
            R"(,{"kind": "combination", "of": ["MLP", "MLP 2", "MLP 3"]})";
        const QString document = files_.put(
            "d.plab", QString(R"({"classes": [%1], "networks": [%2], "training": {"samples": 2000000}})")
                          .arg(classes, networks)
                          .toStdString());
        for (const char* command : {"run", "sweep"}) {
            const Outcome outcome =
                runInShell(R"(ulimit -v 800000; ulimit -t 60; exec "$0" "$@")", {command, document});
            QCOMPARE(outcome.status, 2);
            CHECK_CONTAINS(outcome.err, "GB of memory");
        }
    }
};

PLAB_SUITE(LimitsTest)

}  // namespace plab::testing

#include "limits_test.moc"
