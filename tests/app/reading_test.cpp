#include <fmt/format.h>

#include "tests/support/reports.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class ReadingTest : public QObject {
    Q_OBJECT

    Scratch files_;

private slots:
    void aFileIsReadAsItIsMeant_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const char* pointer,
                            const char* expected) { QTest::newRow(name) << text << pointer << expected; };
        const QByteArray arff =
            "@relation r\n@attribute note {'?','it\\'s, so',x}\n@attribute u numeric\n@attribute class "
            "{a,b}\n@data\n";
        const QByteArray rows = "1.5\ta\n2.5\tb\n0.5\ta\n3.5\tb\n";
        row("ARFF's escapes and declared ?", arff + "'?',1.5,a\n'it\\'s, so',2,b\n?,3,a\n'?',5,b\n",
            "/categories/note", R"(["?","it's, so"])");
        row("a backslash before a doubled quote",
            "note,u,class\n\"a\\\"\"b\nc\",1.5,a\nx,2,b\ny,4,a\nz,3,b\n", "/skipped", "[]");
        row("Orange's header in quotes", "\"u\"\t\"kind\"\n\"c\"\t\"d\"\n\"\"\t\"class\"\n" + rows,
            "/classes", R"({"a":2,"b":2})");
        row("Orange's header under a title", "Moths\t\n\t\nu\tkind\nc\td\n\tclass\n" + rows, "/classes",
            R"({"a":2,"b":2})");
        row("Orange's header with a last tab", "u\tkind\t\nc\td\t\n\tclass\t\n" + rows, "/classes",
            R"({"a":2,"b":2})");
        row("an error in the first row", "u\tkind\n#DIV/0!\ta\n" + rows, "/rows", "5");
        row("a word in the first row", "u\tkind\nabout 2\ta\n" + rows, "/failure", "line 2");
        row("a row of units", "u\tkind\ncm\ttext\n" + rows, "/label", R"("kind")");
        row("counts", "site,outcome,Freq\nA,no,7\nA,yes,0\nB,no,13\nB,yes,5\n", "/used_classes",
            R"({"no":20,"yes":5})");
        row("a measurement named like a count",
            "age,days,frequency,class\n20,1,3,a\n20,4,5,b\n31,9,2,a\n42,1,7,b\n53,6,1,a\n64,2,4,b\n",
            "/count", "null");
        row("shares in an ordinary table",
            "sex,male,female,outcome\nmale,0.6,0.4,a\nfemale,0.3,0.7,a\nmale,0.8,0.2,b\nfemale,0.5,0.5,b\n",
            "/label", "outcome");
        row("Weka's header for many classes",
            "inst#,actual,predicted,error,distribution,,,,,,\n1,1:a,1:a,+,*0.4,0.1,0.1,0.1,0.1,0.1,0.1\n2,2:"
            "b,2:b,+,0.1,*0.4,0.1,0.1,0.1,0.1,0.1\n3,1:a,2:b,+,0.2,*0.3,0.1,0.1,0.1,0.1,0.1\n",
            "/label", "actual");
        row("a stray byte", "u,class\n1.5,caf\xC3\xA9\n2,caf\xE9\n", "/failure",
            "line 3 has bytes that are not UTF-8. Set the encoding (table.encoding)");
        row("three close guesses", "a,b,c,u\nx,p,m,1.5\ny,q,m,2.5\nx,q,n,0.5\ny,p,n,3.5\n", "/notes/0",
            R"(it could also be \"b\", \"c\")");
        row("folds", "u,kind,part\n1.5,a,Fold1\n2.5,b,Fold1\n0.5,a,Fold2\n3.5,b,Fold2\n", "/label",
            R"("kind")");
    }
    void aFileIsReadAsItIsMeant() {
        QFETCH(QByteArray, text);
        QFETCH(QString, pointer);
        QFETCH(QString, expected);
        const Json report = reportOf({"inspect", files_.put("t.txt", text.toStdString())});
        QVERIFY2(report.contains(Json::json_pointer(pointer.toStdString())), report.dump().c_str());
        CHECK_CONTAINS(textAt(report, pointer.toStdString()), expected);
    }

    void theEncodingIsTheOneThatIsSet() {
        const QString table = files_.put("t.csv", "u,class\n1.5,\xE4\xE0\n2,\xED\xE5\xF2\n");
        QCOMPARE(textAt(reportOf({"inspect", table, "--encoding", "windows-1251"}), "/classes"),
                 R"({"да":1,"нет":1})");
        CHECK_CONTAINS(runProgram({"inspect", table, "--encoding", "morse"}).err,
                       "table.encoding is \"morse\"");
    }

    void aTestFileWithoutAnyLabelSaysSo() {
        const QString table = files_.put("t.csv", "u,class\n1.5,a\n2.5,b\n0.5,a\n3.5,b\n");
        const QString test = files_.put("u.csv", "u,class\n1.5,?\n2.5,?\n");
        CHECK_CONTAINS(runProgram({"run", table, "--set", "table.test_file=" + test}).err,
                       "it has no labels");
    }

    void noDefaultIsOutOfRangeOnAWideTable() {
        std::string text = "class";
        for (int column = 0; column < 120; ++column) {
            text += fmt::format(",c{}", column);
        }
        for (int row = 0; row < 96; ++row) {
            text += row % 2 == 0 ? "\na" : "\nb";
            for (int column = 0; column < 120; ++column) {
                text += fmt::format(",v{}", (row / 3 + column * (row % 3)) % 32);
            }
        }
        const Json report = reportOf({"run", files_.put("t.csv", text)}, {R"(networks=[{"kind": "rbf"}])"});
        QCOMPARE(textAt(report, "/networks/0/status"), R"("finished")");
    }

    void pointsGoByNameAndKeepTheirRows() {
        const QString table =
            files_.put("t.csv", "u,v,class\n1.5,1,+\n2.5,3,-\n0.5,2,+\n3.5,5,-\n1,1.5,+\n3,4.5,-\n");
        const Outcome other = runProgram({"predict", table, "--at", files_.put("p.csv", "b,a\n1,2\n")});
        QCOMPARE(other.status, 2);
        CHECK_CONTAINS(other.err, "its columns are b, a, but it must have a header that names u and v");

        const QString points = files_.put("p.csv", "name,v,u\nx,1,2\n,,\ny,2,3\nz,3,3\nmean,4,5\n\n");
        const QStringList lines = runProgram({"predict", table, "--at", points}).lines();
        QCOMPARE(lines.size(), 6);
        QVERIFY(lines[2].count(',') == lines[2].size() && lines[5].startsWith("5,4,"));
        QVERIFY(!runProgram({"predict", table}).out.contains('\''));
    }
};

PLAB_SUITE(ReadingTest)

}  // namespace plab::testing

#include "reading_test.moc"
