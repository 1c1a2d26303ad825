#include "core/io/documents/changes.h"
#include "core/io/documents/curriculum.h"
#include "core/io/text/json.h"
#include "core/lessons/own_work.h"
#include "core/lessons/steps.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class MarkCommandTest : public QObject {
    Q_OBJECT

    static int handIn(const QString& source, const QString& path, const QStringList& changes) {
        QStringList arguments{"export", source, "--plot", "posteriors", "-o", path};
        for (const QString& change : changes) {
            arguments << "--set" << change;
        }
        return runProgram(arguments).status;
    }

private slots:
    void eachFileGetsItsSettingsScoresAndChanges() {
        const Scratch files;
        QCOMPARE(handIn(homeworkName, files.path("a.png"),
                        {"seed=7", "training.samples=500", "networks.MLP.hidden=8"}),
                 0);
        QCOMPARE(handIn(homeworkName, files.path("b.svg"), {"view.timeline=40"}), 0);
        const Outcome marks = runProgram({"mark", homeworkName, files.path("a.png"), files.path("b.svg")});
        QCOMPARE(marks.status, 0);
        const QStringList header = marks.lines().at(0).split(',');
        const QStringList row = marks.lines().at(1).split(',');
        QCOMPARE(header.mid(0, 7).join(','), "file,network,status,seed,samples,topology,posterior_rms");
        QCOMPARE(header.last(), "changes");
        QCOMPARE(row.mid(1, 4).join(','), "MLP,finished,7,500");
        QCOMPARE(QString(row.last()).remove('"'), "seed=7; training.samples=500; networks.MLP.hidden=[8]");
        const Json run = Json::parse(runProgram({"run", files.path("a.png"), "--json"}).out.toStdString());
        for (const ScoreInfo& info : runScores()) {
            const QString cell = row.at(header.indexOf(info.key.c_str()));
            QVERIFY((cell.isEmpty() ? Json() : Json(cell.toDouble())) == run["networks"][0][info.key]);
        }
        CHECK_CONTAINS(marks.lines().at(2), ",MLP,training,");
        QVERIFY(marks.lines().at(2).endsWith(",view.timeline=40"));
    }

    void anUnreadableFileGetsARowAndTheRestGoOn() {
        const Scratch files;
        files.put("in/ann/report.docx", "PK");
        files.put("in/bo.plab", "{\"training\": ");
        files.put("in/cy.plab", R"({"networks": [{"name": "=1+1"}, {"kind": "rbf"}]})");
        files.put("in/marks.csv", "file\n");
        files.put("in/__MACOSX/._cy.plab", "Mac OS X");
        const Outcome marks = runProgram({"mark", "pair", files.path("in"), files.path("gone.png")});
        QCOMPARE(marks.status, 2);
        CHECK_CONTAINS(marks.err, "2 files could not be read");
        QCOMPARE(marks.lines().size(), 7);
        CHECK_CONTAINS(marks.lines()[1], "report.docx,,other file,");
        CHECK_CONTAINS(marks.lines()[2], "bo.plab,,unreadable,");
        CHECK_CONTAINS(marks.lines()[3], "'=1+1");
        CHECK_CONTAINS(marks.lines()[4], ",RBF,finished,");
        CHECK_CONTAINS(marks.lines()[5], "marks.csv,,other file,");
        CHECK_CONTAINS(marks.lines()[6], "gone.png,,unreadable,");
        QCOMPARE(runProgram({"mark", "pair", files.path("in/ann"), files.path("in/cy.plab")}).status, 0);
        CHECK_CONTAINS(runProgram({"mark", "pair"}).err, "An argument is missing");
    }

    void aPictureFindsTheMastersTable() {
        const Scratch files;
        files.put("course/t.csv", sampledCsv("pair", 80));
        const QString master =
            files.put("course/m.plab",
                      R"({"version": 2, "table": {"file": "t.csv"}, "networks": [{"kind": "logistic"}]})");
        files.put("in/.keep", "");
        QCOMPARE(handIn(master, files.path("in/a.png"), {"table.held_out=0.5"}), 0);
        QCOMPARE(runProgram({"run", files.path("in/a.png")}).status, 1);
        const Outcome marks = runProgram({"mark", master, files.path("in")});
        QCOMPARE(marks.status, 0);
        QVERIFY2(marks.lines().at(1).endsWith(",table.held_out=0.5"), qPrintable(marks.out));

        files.put("course/t.csv", sampledCsv("pair", 80, 2));
        CHECK_CONTAINS(runProgram({"mark", master, files.path("in")}).out,
                       "table.held_out=0.5; made with another t.csv");
    }

    void theMastersTableIsFoundIfPastedOrNamedLikeABuiltInOne() {
        const Scratch files;
        files.put("course/pima.csv", sampledCsv("pair", 80));
        const Json pasted{{"table", {{"file", "Pasted table.txt"}, {"text", sampledCsv("pair", 80)}}}};
        for (const Json& document : {pasted, Json{{"table", {{"file", "pima.csv"}}}}}) {
            const QString master = files.put("course/m.plab", document.dump());
            QCOMPARE(handIn(master, files.path("a.png"), {"seed=5"}), 0);
            const Outcome marks = runProgram({"mark", master, files.path("a.png")});
            CHECK_CONTAINS(marks.lines().value(1), ",MLP,finished,5,56,");
            QVERIFY(marks.lines().at(1).endsWith(",seed=5"));
        }
    }

    void theAuthorsTrialIsNeitherHandedOutNorMarked() {
        const Scratch files;
        DocumentContents master = atStep(loadExample(homeworkName), 4);
        master.experiment.training.samples = 2718;
        captureStep(master, {.title = "Give credit for", .isForTeacher = true});
        master.experiment.training.samples = 3141;
        goToStep(master, 1);
        saveDocument(master, files.at("m.plab"));
        QCOMPARE(runProgram({"handout", files.path("m.plab"), "-o", files.path("h.plab")}).status, 0);
        for (const char* secret : {"2718", "3141", "Give credit"}) {
            QVERIFY(contentsOf(files.path("m.plab")).contains(secret) &&
                    !contentsOf(files.path("h.plab")).contains(secret));
        }
        DocumentContents solved = atStep(loadDocument(files.at("h.plab")), 4);
        solved.experiment.training.samples = 3141;
        saveDocument(solved, files.at("s.plab"));
        const QStringList marks = runProgram({"mark", files.path("m.plab"), files.path("h.plab"),
                                              files.path("m.plab"), files.path("s.plab")})
                                      .lines();
        CHECK_CONTAINS(marks.value(1), ",untouched,,,,,,");
        CHECK_CONTAINS(marks.value(2), ",untouched,,,,,,");
        CHECK_CONTAINS(marks.value(3), "training.samples=3141; at step 4");
    }

    void aDocumentIsMarkedWhereItsStepStands() {
        const Scratch files;
        DocumentContents contents = loadExample(homeworkName);
        contents.lesson.steps[3].timeline = 40;
        saveDocument(contents, files.at("m.plab"));
        contents = atStep(contents, 4);
        contents.view.timeline.reset();
        contents.experiment.seed = 9;
        saveDocument(contents, files.at("a.plab"));
        const QString row = runProgram({"mark", files.path("m.plab"), files.path("a.plab")}).lines().value(1);
        QVERIFY2(row.contains(",MLP,training,") && row.endsWith("\"seed=9; at step 4\""), qPrintable(row));
    }

    void noPartOfTheWorkIsLeftOutInSilence() {
        const Scratch files;
        files.put("own.csv", sampledCsv("pair", 80));
        DocumentContents contents = atStep(loadExample(homeworkName), 4);
        contents.setAside.push_back({4, loadSource(files.at("own.csv"))});
        saveDocument(contents, files.at("a.plab"));
        QVERIFY(QFile::remove(files.path("own.csv")));
        const Outcome marks = runProgram({"mark", homeworkName, files.path("a.plab")});
        CHECK_CONTAINS(marks.out, ",unreadable,");
        CHECK_CONTAINS(marks.out, "own.csv is not there");
    }

    void workThatMadeWayForAnotherStepIsWhatIsMarked() {
        const Scratch files;
        DocumentContents contents = atStep(loadExample(homeworkName), 4);
        contents.experiment.training.samples = 250;
        goToStep(contents, 2);
        contents.experiment.training.samples = 400;  // A second look at an earlier task
        saveDocument(contents, files.at("a.plab"));
        goToStep(contents, 1);
        saveDocument(contents, files.at("b.plab"));
        const QStringList marks =
            runProgram({"mark", homeworkName, files.path("a.plab"), files.path("b.plab")}).lines();
        CHECK_CONTAINS(marks.at(1), ",\"training.samples=250; at step 4\"");
        CHECK_CONTAINS(marks.at(2), ",\"training.samples=250; at step 4\"");
    }

    void theChangesTurnTheMasterIntoTheWork() {
        const std::vector<DocumentContents> works{
            exampleContents("pair"),
            exampleContents("pair", {"classes.0.likelihood.0.mean=-3"}),
            exampleContents("pair", {"networks.MLP.cost=squared-error"}),
            exampleContents("costly-miss"),
            exampleContents("two-sensors"),
            exampleContents("sets-of-classes")};
        for (const DocumentContents& master : works) {
            for (const DocumentContents& changed : works) {
                QVERIFY(
                    withAssignments({{master.experiment}}, changesFrom(master.experiment, changed.experiment))
                        .experiment == changed.experiment);
            }
        }
    }
};

PLAB_SUITE(MarkCommandTest)

}  // namespace plab::testing

#include "mark_command_test.moc"
