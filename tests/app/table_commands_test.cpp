#include "core/io/text/json.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class TableCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void inspectCountsAllRowsAndSaysWhatIsUsed() {
        const Scratch files;
        const QString table =
            files.put("a.csv", "id;len;kind;k\n1;1,5;a;7\n2;NA;a;7\n3;2,5;b;7\n4;3,5;b;7\n");
        const Json report = Json::parse(
            runProgram({"inspect", table, "--label", "3", "--gaps", "drop", "--json"}).out.toStdString());
        QVERIFY(report["rows"] == 4 && report["used_rows"] == 3 && report["label"] == "kind" &&
                report["classes"]["a"] == 2);
        QVERIFY(report["inputs"] == Json::array({"len"}) && report["decimal"] == "comma");
        CHECK_CONTAINS(runProgram({"inspect", table}).out, "1 missing cell is filled");
        CHECK_CONTAINS(runProgram({"inspect", table, "--gaps", "drop"}).out,
                       "1 row: a missing value in \"len\" (line 3)");
        QCOMPARE(runProgram({"inspect", table, "--label", "nope"}).status, 2);
        QCOMPARE(runProgram({"inspect", files.path("absent.csv")}).status, 1);
    }

    void predictionsKeepTheirRowsAndFormulasStayText() {
        const Scratch files;
        const QString table = files.put("a.csv", "=u,v,class\n1.5,1,=A1\n2.5,2,=A1\n3.5,1,b\n4.5,2,b\n");
        const QStringList held = runProgram({"predict", table}).lines();
        QVERIFY(held.at(0).startsWith("'=u,v,MLP:=A1,"));
        CHECK_CONTAINS(held.at(1), ",'=A1,");
        const QStringList named = runProgram({"predict", table, "--set", "table.gaps=drop", "--at",
                                              files.put("p.csv", "v;=u\n1;1,5\nNA;2\n")})
                                      .lines();
        QCOMPARE(named.at(2), "2,,,,,,,");
        QCOMPARE(runProgram({"predict", table, "--at", files.put("q.txt", "1.5 1 b\n")}).lines().at(1),
                 named.at(1));
    }

    void aSweepSplitsAnewAndMatchesSingleRuns() {
        const QStringList rows = runProgram({"sweep", "crabs", "--repeats", "4"}).lines();
        const Json run =
            Json::parse(runProgram({"run", "crabs", "--json", "--set", "seed=4"}).out.toStdString());
        const QStringList cells = rows.at(10).split(',');
        QVERIFY(cells.at(3).isEmpty() && run["networks"][0]["posterior_rms"].is_null() &&
                run["bayes"]["error"].is_null());
        CHECK_NEAR(cells.at(rows[0].split(',').indexOf("log_loss")).toDouble(),
                   run["networks"][0]["log_loss"].get<double>(), 1e-4);
    }

    void aMovedTableIsNamedAndCanBeGiven() {
        const Scratch files;
        const QString document = files.put("d.plab", R"({"table": {"file": "a.csv"}})");
        const Outcome missing = runProgram({"run", document});
        QCOMPARE(missing.status, 1);
        CHECK_CONTAINS(missing.err, "a.csv is not there");
        files.put("moved/a.csv", sampledCsv("pair", 40));
        QCOMPARE(runProgram({"run", document, "--set", "table.file=" + files.path("moved/a.csv")}).status, 0);
    }
};

PLAB_SUITE(TableCommandsTest)

}  // namespace plab::testing

#include "table_commands_test.moc"
