#include "core/io/reports/hand_in.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/io/documents/curriculum.h"
#include "core/io/reports/marking.h"
#include "core/io/text/json.h"
#include "core/lessons/homework.h"
#include "core/lessons/own_work.h"
#include "core/lessons/steps.h"
#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scripts.h"
#include "tests/support/suite.h"

namespace plab::testing {

class HandInTest : public QObject {
    Q_OBJECT

    static DocumentContents solved(const std::string& student, const std::vector<Assignment>& design) {
        DocumentContents work = atStep(handoutOf(loadExample(homeworkName)), 4);
        work.experiment = experimentWith(work.experiment, design);
        work.lesson.steps[3].answer = "=Mostly, yes";
        goToStep(work, 1);
        return handInOf(work, student, neverCancel);
    }

    static std::vector<MarkRow> marksAtStep4(const std::vector<DocumentContents>& handIns) {
        const Scratch files;
        std::vector<std::string> paths;
        for (const DocumentContents& handIn : handIns) {
            saveDocument(handIn, paths.emplace_back(files.at(QString("%1.plab").arg(paths.size()))));
        }
        std::vector<MarkRow> rows = markFiles(paths, loadExample(homeworkName), neverCancel);
        std::erase_if(rows, [](const MarkRow& row) { return row.step != 4; });
        return rows;
    }

private slots:
    void cleanup() { forgetScripts(); }

    void theVerdictIsByTheMastersGoalAndControls() {
        DocumentContents lenient = solved("Bo", {});
        lenient.lesson.steps[3].goal = Goal{"posterior_rms", 1};
        const std::vector<MarkRow> rows = marksAtStep4(
            {solved("Ann", {{"training.samples", "20000"}, {"seed", "123456"}, {"training.data_draw", "2"}}),
             lenient,
             solved("Cy", {{"training.samples", "20000"}, {"classes.Blue.likelihood.0.mean", "-5"}})});
        QCOMPARE(rows.size(), 3U);
        CHECK_CONTAINS(QString::fromStdString(marksLine(rows[0])), ",Ann,4,met,\"'=Mostly, yes\",,");
        QCOMPARE(verdictText(rows[1].verdict), "missed");
        QCOMPARE(verdictText(rows[2].verdict), "other settings");
    }

    void aStepIsFoundByItsTitleAndAHiddenNetworkStillCounts() {
        const Scratch files;
        DocumentContents master = atStep(loadExample(ownModelHomeworkName), 1);
        DocumentContents work = master;
        work.experiment =
            experimentWith(work.experiment, {{"networks.k-NN.k", "40"}, {"networks.k-NN.shown", "false"}});
        saveDocument(handInOf(work, "Ann", neverCancel), files.at("a.plab"));
        captureStep(master, {.title = "Advice", .isForTeacher = true});
        QCOMPARE(verdictText(markFiles({files.at("a.plab")}, master, neverCancel).at(0).verdict), "met");
    }

    void otherScoresAndIdenticalWorkAreRemarkedOn() {
        DocumentContents forged = solved("Cy", {{"seed", "6"}});
        for (SeenScore& seen : forged.handIn.scores) {
            seen.value = seen.key == "posterior_rms" ? 0.001 : seen.value;
        }
        const std::vector<MarkRow> rows =
            marksAtStep4({solved("Ann", {{"seed", "5"}}), solved("Bo", {{"seed", "5"}}), forged});
        QCOMPARE(joined(rows.at(0).remarks), "identical to the work of Bo");
        QCOMPARE(joined(rows.at(1).remarks), "identical to the work of Ann");
        QCOMPARE(joined(rows.at(2).remarks), "the student saw posterior_rms 0.001");
    }

    void aScriptTravelsInsideAndRunsOnlyIfTrusted() {
        NEEDS_INTERPRETERS();
        const Scratch files;
        files.put("home/own.py", scriptWith("print('fitted', file=sys.stderr)"));
        DocumentContents work = atStep(loadExample(ownModelHomeworkName), 2);
        addScript(work.experiment, files.at("home/own.py"), "Own");
        saveDocument(handInOf(work, "Ann", neverCancel), files.at("first.plab"));
        QVERIFY(QFile::remove(files.path("home/own.py")));
        saveDocument(loadDocument(files.at("first.plab")), files.at("again.plab"));
        QVERIFY(!contentsOf(files.path("again.plab")).contains("home/"));

        const Outcome paused = runProgram({"mark", ownModelHomeworkName, files.path("again.plab")});
        CHECK_CONTAINS(paused.lines().value(3), ",Own,untrusted,");
        QVERIFY(!paused.err.contains("fitted"));
        const Outcome run = runProgram({"mark", "--trust", ownModelHomeworkName, files.path("again.plab")});
        CHECK_CONTAINS(run.err, "fitted");
        CHECK_CONTAINS(run.lines().value(3), ",Ann,2,missed,");
    }

    void aTableTravelsInside() {
        const Scratch files;
        files.put("t.csv", sampledCsv("pair", 80));
        const DocumentContents work = loadSource(files.at("t.csv"));
        saveDocument(handInOf(work, "Ann", neverCancel), files.at("a.plab"));
        QVERIFY(QFile::remove(files.path("t.csv")));
        QVERIFY(scoresOf(loadDocument(files.at("a.plab")).experiment).networks ==
                scoresOf(work.experiment).networks);
    }

    void aCarriedFileStaysInItsOwnFolder() {
        const Scratch files;
        const Json document{
            {"files",
             {{files.at("out.txt"), "YQ=="}, {"../../../../../../.." + files.at("out.txt"), "YQ=="}}}};
        parseDocument(document.dump());
        QVERIFY(!QFile::exists(files.path("out.txt")));
    }

    void aGoalNeedsAScoreAndOneBound() {
        const Scratch files;
        const auto complaint = [&files](const Json& goal) {
            const Json step{{"goal", goal}};
            return runProgram({"run", files.put("a.plab",
                                                Json{{"lesson", {{"steps", Json::array({step})}}}}.dump())})
                .err;
        };
        CHECK_CONTAINS(complaint({{"score", "error"}}), "lesson.steps.0.goal.at_most");
        CHECK_CONTAINS(complaint({{"score", "error"}, {"at_most", 1}, {"at_least", 0}}), "not both");
        CHECK_CONTAINS(complaint({{"score", "variance"}, {"at_most", 1}}), "does not compute");
        CHECK_CONTAINS(complaint({{"score", "luck"}, {"at_most", 1}}), "luck");
    }
};

PLAB_SUITE(HandInTest)

}  // namespace plab::testing

#include "hand_in_test.moc"
