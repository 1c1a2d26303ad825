#include "core/document/document_validation.h"
#include "core/edits/edits.h"
#include "core/lessons/controls.h"
#include "core/lessons/formula.h"
#include "core/lessons/own_work.h"
#include "core/lessons/quotables.h"
#include "core/lessons/steps.h"
#include "tests/support/dice.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"
#include "ui/state/unsaved.h"

namespace plab::testing {

class LessonsTest : public QObject {
    Q_OBJECT

    static SettingValue randomValue(const SettingInfo& info, Dice& dice) {
        switch (info.type) {
            case SettingType::Switch:
                return dice.chance(0.5);
            case SettingType::Choice:
                return dice.from(info.choices).key;
            case SettingType::Layers:
                return std::vector{dice.whole(1, 9)};
            case SettingType::Text:
                return std::string("x");
            case SettingType::Integer:
            case SettingType::Real:
                break;
        }
        if (!info.unset.empty() && dice.chance(0.3)) {
            return info.unset;
        }
        const double value =
            dice.oneOf({0.0, 1.0, dice.real(0, 1), dice.real(info.usual.low, info.usual.high)});
        return info.offersWhole() ? std::round(value) : value;
    }

    /// A change that the document refuses is left out.
    static void changeSomeControls(DocumentContents& contents, Dice& dice) {
        for (int change = 0; change < 12; ++change) {
            const auto control = dice.from(controlsOf(contents.experiment));
            const SettingValue value = randomValue(control.info, dice);
            DocumentContents changed = contents;
            try {
                control.info.check(value, "");
                control.set(changed, value);
                validate(changed);
            } catch (const InputError&) {
                continue;
            }
            contents = changed;
        }
    }

private slots:
    /// A step is saved as its changes to the first, and no change may disturb another setting.
    void anyStepSurvivesSavingAfterAnyOther() {
        Dice dice(1);
        for (int lesson = 0; lesson < 300; ++lesson) {
            DocumentContents contents{};
            for (int step = 0; step < 3; ++step) {
                if (step == 0 || dice.chance(0.4)) {
                    contents.setup() = loadExample(dice.from(exampleNames())).setup();
                }
                changeSomeControls(contents, dice);
                captureStep(contents, {.title = "Step"});
            }
            QVERIFY(parseDocument(documentText(contents)) == contents);
        }
    }

    void capturedStepsSurviveSavingAnywhereInTheLesson() {
        DocumentContents contents = exampleContents("pair");
        captureStep(contents, {.title = "First"});
        const Experiment first = contents.experiment;
        addClass(contents.experiment);
        contents.experiment.training.samples = 77;
        contents.view.truth = false;
        captureStep(contents, {.title = "Second",
                               .text = "Two\nlines",
                               .equation = "y^2",
                               .plot = "cost+sum/decisions",
                               .controls = {"classes.Class 3.prior"}});
        const DocumentContents opened = parseDocument(documentText(contents));
        QVERIFY(opened == contents);
        QVERIFY(atStep(opened, 1).experiment == first);
        QVERIFY(atStep(atStep(opened, 1), 2).experiment == contents.experiment);
        QVERIFY(!atStep(opened, 2).view.truth);
    }

    void whatIsSetAsideFollowsItsStepAndComesBackThere() {
        DocumentContents contents = atStep(loadExample(lessonNames()[0]), 2);
        contents.experiment.training.samples = 77;
        goToStep(contents, 1);
        captureStep(contents, {});
        contents = parseDocument(documentText(contents));
        QCOMPARE(labelOf(contents.setAside.at(0), contents), "Step 3: Samples 77");
        bringBack(contents, 0);
        QVERIFY(contents.place.step == 3 && contents.experiment.training.samples == 77 &&
                contents.setAside.empty());
    }

    void theStartOfAVersion1LessonHasTheDocumentsTable() {
        const DocumentContents contents = parseDocument(
            R"({"version": 1, "lesson": {"start": {"table": {"file": "gone.csv"}}, "steps": [{}]}})");
        QVERIFY(std::holds_alternative<KnownProblem>(atStep(contents, 1).experiment.source));
    }

    void aGuessIsNotScoredAgainstOtherClassesAndWaitsAtItsStep() {
        DocumentContents contents = atStep(loadExample(lessonNames()[0]), 1);
        contents.guesses = {{"Right", {{-2, 0}, {2, 1}}}};
        goToStep(contents, 2);
        const DocumentContents revealed = contents;
        QCOMPARE(revealed.guesses.size(), 1U);
        goToStep(contents, 3);
        QVERIFY(contents.guesses.empty());
        QVERIFY(holdsSameWork(contents, revealed, OfferedControls::AreFree));
        goToStep(contents, 2);
        QVERIFY(contents == revealed);
    }

    void aStepComesBackAsItWasLeftUntilItIsReset() {
        DocumentContents contents = atStep(loadExample(lessonNames()[0]), 3);
        const Experiment written = contents.experiment;
        contents.experiment.training.samples = 77;
        QVERIFY(isStepChanged(contents));
        goToStep(contents, 2);
        QVERIFY(!isStepChanged(contents));
        contents = parseDocument(documentText(contents));
        QCOMPARE(furthestOwnWork(contents).setup.experiment.training.samples, 77);
        goToStep(contents, 3);
        QVERIFY(contents.experiment.training.samples == 77 && contents.setAside.empty());
        resetStep(contents);
        goToStep(contents, 2);
        goToStep(contents, 3);
        QVERIFY(contents.experiment == written && !isStepChanged(contents));
    }

    void aGuessIsWorkInHomeworkButNotInALecture() {
        const DocumentContents opened = atStep(loadExample(lessonNames()[0]), 1);
        DocumentContents sketched = opened;
        sketched.guesses = {{"Right", {{-2, 0}, {2, 1}}}};
        QVERIFY(holdsSameWork(opened, sketched, OfferedControls::AreFree));
        QVERIFY(!holdsSameWork(opened, sketched, OfferedControls::AreWork));
    }

    void aMistypedNumberIsToldFromOrdinaryBraces() {
        const DocumentContents contents = exampleContents("rare-class", {"classes.1.name=Diabetic"});
        const auto faultIn = [&contents](const std::string& text) {
            return QString::fromStdString(quotationsIn(text, contents).at(0).fault);
        };
        CHECK_CONTAINS(faultIn("a {MLP:Diabetc@110}"), "no class \"Diabetc\". Did you mean \"Diabetic\"?");
        CHECK_CONTAINS(faultIn("{MPL:error}"), "no network \"MPL\"");
        CHECK_CONTAINS(faultIn("{MLP:eror}"), "Did you mean \"error\"?");
        CHECK_CONTAINS(faultIn("{MLP:Diabetic@ten}"), "\"ten\", but must be a number");
        CHECK_CONTAINS(faultIn("{Diabetic@1}"), "a colon");
        QCOMPARE(faultIn("\\frac{{MLP:Diabetic@110}}{2}"), "");
        QVERIFY(quotationsIn("targets in {0, 1}: see {", contents).empty());
    }

    void everyNumberOnOfferCanBeQuoted() {
        for (const char* name : {"rare-class", "sets-of-classes", "two-inputs-xor", "crabs"}) {
            const DocumentContents contents = exampleContents(name, {"training.samples=100"});
            const Scene scene = finishedScene(contents.experiment);
            const SceneScores scores = scoreScene(scene, TrainingSetScores::Include);
            const std::vector<Quotable> numbers = quotables(contents);
            for (const ScoreInfo& info : scoreList()) {
                QCOMPARE(std::ranges::count(numbers, info.key, &Quotable::key), 1);
            }
            for (const Quotable& number : numbers) {
                for (const std::string& source :
                     {std::string("true"), contents.experiment.networks[0].name}) {
                    QVERIFY(!quotedNumber(source + ":" + number.key, contents, scene, scores).empty());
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
