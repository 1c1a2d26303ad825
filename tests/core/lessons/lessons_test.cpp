#include "core/experiment/edits.h"
#include "core/lessons/formula.h"
#include "core/lessons/own_work.h"
#include "core/lessons/quotables.h"
#include "core/lessons/steps.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void capturedStepsSurviveSavingAnywhereInTheLesson() {
        Work work = exampleWork("pair");
        captureStep(work, {.title = "First"});
        const Experiment first = work.experiment;
        addClass(work.experiment);
        work.experiment.training.samples = 77;
        work.view.truth = false;
        captureStep(work, {.title = "Second",
                           .text = "Two\nlines",
                           .equation = "y^2",
                           .plot = "cost+sum/decisions",
                           .controls = {"classes.Class 3.prior"}});
        const Work opened = parseDocument(documentText(work));
        QVERIFY(opened == work);
        QVERIFY(atStep(opened, 1).experiment == first);
        QVERIFY(atStep(atStep(opened, 1), 2).experiment == work.experiment);
        QVERIFY(!atStep(opened, 2).view.truth);
    }

    void whatIsSetAsideFollowsItsStepAndComesBackThere() {
        Work work = atStep(loadExample(lessonNames()[0]), 2);
        work.experiment.training.samples = 77;
        goToStep(work, 1, OfferedControls::AreWork);
        captureStep(work, {});
        work = parseDocument(documentText(work));
        QCOMPARE(labelOf(work.setAside.at(0), work), "Step 3: Samples 77");
        bringBack(work, 0, OfferedControls::AreWork);
        QVERIFY(work.place.step == 3 && work.experiment.training.samples == 77 && work.setAside.empty());
    }

    void theStartOfAVersion1LessonHasTheDocumentsTable() {
        const Work work = parseDocument(
            R"({"version": 1, "lesson": {"start": {"table": {"file": "gone.csv"}}, "steps": [{}]}})");
        QVERIFY(!atStep(work, 1).experiment.table);
    }

    void aGuessIsNotScoredAgainstOtherClassesAndWaitsAtItsStep() {
        Work work = atStep(loadExample(lessonNames()[0]), 1);
        work.guesses = {{"Right", {{-2, 0}, {2, 1}}}};
        goToStep(work, 2, OfferedControls::AreFree);
        const Work revealed = work;
        QCOMPARE(revealed.guesses.size(), 1U);
        goToStep(work, 3, OfferedControls::AreFree);
        QVERIFY(work.guesses.empty());
        QVERIFY(holdsSameWork(work, revealed, OfferedControls::AreFree));
        goToStep(work, 2, OfferedControls::AreFree);
        QVERIFY(work == revealed);
    }

    void aSavedLessonBeginsAtItsFirstStepUnlessOwnWorkIsBeingExplored() {
        Work saved = atStep(loadExample(lessonNames()[0]), 3);
        saved.experiment.training.samples = 77;
        Work opened = saved;
        goToBeginning(opened);
        QCOMPARE(opened.place.step, 1);
        QVERIFY(holdsSameWork(opened, saved, OfferedControls::AreWork));
        QCOMPARE(furthestOwnWork(opened).setup.experiment.training.samples, 77);
        saved.place.exploring = true;
        opened = saved;
        goToBeginning(opened);
        QVERIFY(opened == saved);
    }

    void aMistypedNumberIsToldFromOrdinaryBraces() {
        const Work work = exampleWork("rare-class", {"classes.1.name=Diabetic"});
        const auto faultIn = [&work](const std::string& text) {
            return QString::fromStdString(quotationsIn(text, work).at(0).fault);
        };
        CHECK_CONTAINS(faultIn("a {MLP:Diabetc@110}"), "no class \"Diabetc\". Did you mean \"Diabetic\"?");
        CHECK_CONTAINS(faultIn("{MPL:error}"), "no network \"MPL\"");
        CHECK_CONTAINS(faultIn("{MLP:eror}"), "Did you mean \"error\"?");
        CHECK_CONTAINS(faultIn("{MLP:Diabetic@ten}"), "\"ten\", but must be a number");
        CHECK_CONTAINS(faultIn("{Diabetic@1}"), "a colon");
        QCOMPARE(faultIn("\\frac{{MLP:Diabetic@110}}{2}"), "");
        QVERIFY(quotationsIn("targets in {0, 1}: see {", work).empty());
    }

    void everyNumberOnOfferCanBeQuoted() {
        for (const char* name : {"rare-class", "sets-of-classes", "two-inputs-xor", "crabs"}) {
            const Work work = exampleWork(name, {"training.samples=100"});
            const Scene scene = finishedScene(work.experiment);
            const SceneScores scores = scoreScene(scene, TrainingSetScores::Include);
            const std::vector<Quotable> numbers = quotables(work);
            for (const ScoreInfo& info : scoreList()) {
                QCOMPARE(std::ranges::count(numbers, info.key, &Quotable::key), 1);
            }
            for (const Quotable& number : numbers) {
                for (const std::string& source : {std::string("true"), work.experiment.networks[0].name}) {
                    QVERIFY(!quotedNumber(source + ":" + number.key, work, scene, scores).empty());
                }
            }
        }
    }

    void anEquationIsReadAsTex() {
        using Kind = Formula::Kind;
        const auto row = [](std::vector<Formula> parts) { return Formula{Kind::Row, {}, std::move(parts)}; };
        const Formula x{Kind::Variable, "x"};
        QVERIFY(parseFormula({{"\\frac{x^2}"}, {"0.5", true}, {"-\\text{x}Sick"}}) ==
                row({{Kind::Fraction,
                      {},
                      {row({x, {Kind::Raised, {}, {{Kind::Upright, "2"}}}}), {Kind::Live, "0.5"}}},
                     {Kind::Upright, "−"},
                     row({{Kind::Upright, "x"}}),
                     {Kind::Upright, "Sick"}}));
        QCOMPARE(unknownCommands(parseFormula({{"\\frac{\\sigam}{\\sigma"}})),
                 std::vector<std::string>{"\\sigam"});
        for (const std::string& broken :
             {std::string(2000, '{'), std::string(2000, '^'), std::string("}\\frac\\")}) {
            QVERIFY(!parseFormula({{broken}}).parts.empty());
        }
    }

    void aFaultyStepIsNamed() {
        const auto errorOf = [](const std::string& step) {
            return errorFrom([&] { parseDocument(R"({"lesson": {"steps": [{}, )" + step + "]}}"); });
        };
        CHECK_CONTAINS(errorOf(R"({"set": {"training.samples": 0}})"),
                       "In lesson.steps.1: training.samples is 0");
        CHECK_CONTAINS(errorOf(R"({"plots": ["nothing"]})"), "The plot is \"nothing\"");
        CHECK_CONTAINS(errorOf(R"({"controls": ["nothing"]})"), "The control is \"nothing\"");
        CHECK_CONTAINS(errorOf(R"({"set": {"lesson.steps": []}})"), "a step cannot change the lesson");
        CHECK_CONTAINS(errorOf(R"({"timeline": 101})"), "lesson.steps.1.timeline is 101");
    }
};

PLAB_SUITE(LessonsTest)

}  // namespace plab::testing

#include "lessons_test.moc"
