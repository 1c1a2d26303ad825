#include "tests/support/experiments.h"
#include "tests/support/reports.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// No file is taken for another, or replaced unasked.
class KeptFilesTest : public QObject {
    Q_OBJECT

    static constexpr const char* embedded =
        R"({"table": {"file": "pasted.txt", "text": "who,u,class\nAnn Abel,1.5,a\nBo Berg,2.5,b\nCy Cole,0.5,a\nDi Dunn,3.5,b\n", "inputs": ["u"]}, "networks": [{"kind": "logistic"}]})";

private slots:
    void aNamesakeIsTakenOnlyIfItsRowsAreTheSame() {
        const Scratch files;
        CHECK_CONTAINS(
            runProgram({"run", files.put("a.plab", R"({"table": {"file": "nowhere/pima.csv"}})")}).err,
            "nowhere/pima.csv is not there");
        saveDocument(loadSource(files.put("data/t.csv", sampledCsv("pair", 40)).toStdString()),
                     files.at("d.plab"));
        QFile::rename(files.path("data/t.csv"), files.path("t.csv"));
        QCOMPARE(runProgram({"run", files.path("d.plab")}).status, 0);
        QCOMPARE(runProgram({"run", files.path("d.plab"), "--set", "table.gaps=drop"}).status, 0);
        files.put("t.csv", sampledCsv("pair", 40, 2));
        CHECK_CONTAINS(runProgram({"run", files.path("d.plab")}).err, "data/t.csv is not there");
    }

    void aPathInASettingIsFromTheWorkingFolder() {
        NEEDS_POSIX();
        const Scratch files;
        files.put("course/data.csv", sampledCsv("pair", 40));
        files.put("course/d.plab", R"({"table": {"file": "data.csv"}, "networks": []})");
        const auto run = [&files] {
            return runInShell(R"(cd "$1" && "$0" run course/d.plab --set table.test_file=new/data.csv)",
                              {files.path("")});
        };
        CHECK_CONTAINS(run().err, "new/data.csv is not there");
        files.put("new/data.csv", sampledCsv("pair", 14));
        CHECK_CONTAINS(run().out, "On 14 held-out rows");
    }

    void exportingEverythingReplacesOnlyItsOwnDocument() {
        const Scratch files;
        const QStringList command{
            "export", files.put("d.plab", embedded), "--all", "--format", "csv", "-o", files.path("out")};
        files.put("out/experiment.plab", R"({"title": "Mine"})");
        QCOMPARE(runProgram(command).status, 2);
        QCOMPARE(QDir(files.path("out")).entryList(QDir::Files).size(), 1);
        QVERIFY(QFile::remove(files.path("out/experiment.plab")));
        QCOMPARE(runProgram(command).status, 0);
        QCOMPARE(runProgram(command).status, 0);
        QCOMPARE(runProgram({"run", files.path("out/experiment.plab")}).out,
                 runProgram({"run", files.path("d.plab")}).out);
        QVERIFY(!contentsOf(files.path("out/experiment.plab")).contains("Abel"));
        files.put("out/experiment.plab", contentsOf(files.path("out/experiment.plab"))
                                             .replace("\"seed\": 1", "\"seed\": 2")
                                             .toStdString());
        QCOMPARE(runProgram(command).status, 2);
    }

    void aDocumentWithoutAVersionIsCurrentAndOldOnesKeepTheirReading() {
        const Scratch files;
        files.put("t.csv",
                  "u,soil,class\n1.5,clay,caf\xE9\n,sand,tea\n0.5,clay,caf\xE9\n3.5,sand,tea\n2.5,sand,"
                  "tea\n2,clay,tea\n");
        const auto opened = [&files](const std::string& fields) {
            return parseDocument("{" + fields + "}", {.folder = files.at("")});
        };
        const DocumentContents current = opened(R"("table": {"file": "t.csv", "encoding": "windows-1252"})");
        QCOMPARE(ownTable(current.experiment).data->rows->inputs.size(), 12);
        QCOMPARE(positiveName(current.experiment), "café");

        const Json first = parseJson(documentText(opened(R"("version": 1, "table": {"file": "t.csv"})")));
        QCOMPARE(textAt(first, "/table/inputs") + textAt(first, "/table/gaps") + textAt(first, "/version"),
                 R"(["u"]"drop"4)");
        const Json second = parseJson(
            documentText(opened(R"("version": 2, "table": {"file": "t.csv", "rules": "current"})")));
        QCOMPARE(textAt(second, "/table/encoding") + textAt(second, "/decision/positive"),
                 R"("windows-1252""tea")");
        CHECK_CONTAINS(errorFrom([&] { opened(R"("table": {"file": "t.csv", "rules": "current"})"); }),
                       "rules");
    }

    void rowsInsideAHandoutAreReadAsTheirFileWas() {
        const Scratch files;
        files.put("course/t.csv", "who;u;class\nA;1,5;10,5\nB;2,5;2,5\nC;0,5;10,5\nD;3,5;2,5\n");
        const QString master = files.put(
            "course/m.plab",
            R"({"table": {"file": "t.csv", "test_file": "t.csv"}, "decision": {"positive": "2,5"}})");
        const Outcome before = runProgram({"run", master});
        QCOMPARE(runProgram({"handout", master, "--with-table", "-o", files.path("h.plab")}).status, 0);
        QVERIFY(QFile::remove(files.path("course/t.csv")));
        const Outcome after = runProgram({"run", files.path("h.plab")});
        QVERIFY2(after.status == 0 && !after.err.contains("changed"), qPrintable(after.err));
        QCOMPARE(after.out, before.out);
    }

    void aHandoutNamesTheTableOfEveryStep() {
        const Scratch files;
        for (const char* name : {"first.csv", "second.csv", "test.csv"}) {
            files.put(name, sampledCsv("pair", 40));
        }
        const QString master =
            files.put("m.plab", R"({"table": {"file": "first.csv", "test_file": "test.csv"},
            "lesson": {"steps": [{"title": "One"}, {"title": "Two", "table": {"file": "second.csv"}}]}})");
        const Outcome outcome = runProgram({"handout", master, "-o", files.path("h.plab")});
        QCOMPARE(outcome.status, 0);
        CHECK_CONTAINS(outcome.err, "Students need first.csv, second.csv, test.csv beside");
    }

    void anOldDocumentOpensWithAnyBytesThatItDid() {
        const Scratch files;
        files.put("t.csv", "\xEF\xBB\xBFu,class\n1.5,\x80\n2.5,\x81\n0.5,\x80\n3.5,\x81\n");
        const DocumentContents contents =
            parseDocument(R"({"version": 2, "table": {"file": "t.csv"}, "view": {"class": "€"}})",
                          {.folder = files.at("")});
        QCOMPARE(ownTable(contents.experiment).data->rows->size(), 4);
    }

    void anOldLessonsStepsEachNameTheirLastClass() {
        const DocumentContents contents = parseDocument(R"({"version": 2, "lesson": {"steps": [
            {"set": {"classes.1.name": "Sick", "training.per_class": 10, "decision": {}}},
            {"set": {"classes": [{"likelihood": [{}]}, {"likelihood": [{}]}, {"likelihood": [{}]}]}}]}})");
        QCOMPARE(contents.experiment.decision.positive, 1);
        QCOMPARE(positiveName(contents.lesson.steps[0].setup.experiment), "Sick");
        QCOMPARE(positiveName(contents.lesson.steps[1].setup.experiment), "Class 3");
    }
};

PLAB_SUITE(KeptFilesTest)

}  // namespace plab::testing

#include "kept_files_test.moc"
