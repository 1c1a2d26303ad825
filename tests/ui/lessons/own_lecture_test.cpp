#include <QListWidget>

#include "core/io/reports/slides.h"
#include "core/io/text/json.h"
#include "core/lessons/steps.h"
#include "core/plots/catalogue.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/render/slide_painter.h"
#include "ui/render/step_markup.h"

namespace plab::testing {

class OwnLectureTest : public QObject {
    Q_OBJECT

    static DocumentContents ownLecture() {
        return parseDocument(R"({"title": "Mine", "classes": [
            {"name": "A", "likelihood": [{"kind": "gaussian", "mean": -1, "sd": 1}]},
            {"name": "B", "likelihood": [{"kind": "gaussian", "mean": 1, "sd": 1}]}],
            "networks": [{"name": "L", "kind": "logistic"}], "lesson": {"steps": [
            {"title": "One", "text": "<b>Bayes</b> errs {true:error}.", "controls": ["training.samples"], "scores": ["error"]},
            {"title": "Answer", "for_teacher": true}, {"title": "Two"}, {"title": "Three"}]}})");
    }

private slots:
    void slidesHaveTheLiveNumbersAndNoStepForTheTeacher() {
        const std::vector<Slide> slides = slidesOf(ownLecture(), neverCancel);
        QCOMPARE(slides.size(), 3U);
        QCOMPARE(slides[1].place, "Mine · 2 of 3");
        QCOMPARE(asMarkup(slides[0].text), "&lt;b&gt;Bayes&lt;/b&gt; errs <b>15.9%</b>.");
        QCOMPARE(SlidePainter().pdf(slides, LessonPages::Slides).count("/Type /Page\n"), 3);
        QCOMPARE(SlidePainter().pdf(slides, LessonPages::Handout).count("/Type /Page\n"), 2);
    }

    void aSlideStatesItsGoal() {
        LessonStep step = ownLecture().lesson.steps.front();
        step.goal = Goal{"error", 0.2};
        QVERIFY(asMarkup(slideOf(step, neverCancel).text).endsWith("Goal: Error at most 20%."));
    }

    void aTextHasMathematicsAndBoldAndNothingElse() {
        QCOMPARE(asMarkup({{"**No** $x_1^2$"}}), "<b>No</b> <i>x</i><sub>1</sub><sup>2</sup>");
        QCOMPARE(asMarkup({{"$\\frac{a+b}{"}, {"0.5", true}, {"}$"}}), "(<i>a</i>+<i>b</i>)/<b>0.5</b>");
        QCOMPARE(asMarkup({{"$e^{x^2}$"}}), "<i>e</i><sup><i>x</i>²</sup>");
        QCOMPARE(asMarkup({{"$5 or $10, 2 ** 3, \\$a\\$"}}), "$5 or $10, 2 ** 3, $a$");
        QCOMPARE(asMarkup({{"**<img>** $<img>$"}}), "<b>&lt;img&gt;</b> &lt;img&gt;");
    }

    void anOldTextLooksAsItDid() {
        const std::string text = "**a** $b$ \\$ {A*B:error}";
        const Json step{{"text", text}};
        const Json old{{"version", 3},
                       {"networks", Json::array({{{"name", "A*B"}}})},
                       {"lesson", {{"steps", Json::array({step})}}}};
        const DocumentContents saved = parseDocument(documentText(parseDocument(old.dump())));
        const LiveText shown =
            withNumbers(saved.lesson.steps.at(0).text, saved, [](const std::string&) { return "1"; });
        QCOMPARE(asMarkup(shown), "**a** $b$ \\$ <b>1</b>");
    }

    void theListMovesAndDeletesStepsWithTheirWork() {
        WindowDriver user(atStep(loadExample("lesson-04-size"), 2));
        const std::vector<LessonStep> written = user.contents().lesson.steps;
        user.document().edit({}, [](Experiment& experiment) { experiment.seed = 77; });
        user.choose("List of Steps");
        auto& list = user.named<QListWidget>("Steps");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QCOMPARE(user.contents().place.step, 1);
        const auto placeOf = [&list](int row) { return list.visualItemRect(list.item(row)).center(); };
        WindowDriver::drag(*list.viewport(), placeOf(1), placeOf(3));
        QTRY_VERIFY(user.contents().lesson.steps.at(3) == written[1]);
        user.click("Delete This Step");
        QVERIFY(user.contents().lesson.steps ==
                (std::vector{written[2], written[3], written[1], written[4]}));
        user.session().goToStep(3);
        QCOMPARE(user.experiment().seed, 77);
    }

    void aChangeWhileExploringIsUnsaved() {
        WindowDriver user(atStep(ownLecture(), 1));
        user.document().explore();
        user.document().edit({}, [](Experiment& experiment) { experiment.training.samples = 77; });
        QVERIFY(user.document().isModified());
    }

    void aStepsOwnControlIsNoUnsavedChange() {
        WindowDriver user(atStep(ownLecture(), 1));
        user.document().edit({}, [](Experiment& experiment) { experiment.training.samples = 77; });
        QVERIFY(!user.document().isModified());
        user.document().edit({}, [](Experiment& experiment) { experiment.seed = 77; });
        QVERIFY(user.document().isModified());
    }

    void squarePlotsGoSideBySide() {
        QCOMPARE(stackOf({"roc", "posteriors", "confusion"}, Arrangement::Automatic),
                 "posteriors+roc+confusion");
        QCOMPARE(stackOf({"likelihoods", "posteriors"}, Arrangement::Automatic), "likelihoods/posteriors");
        QCOMPARE(stackOf({"likelihoods", "posteriors"}, Arrangement::SideBySide), "likelihoods+posteriors");
    }

    void equationsTakeHatsBoldAndLimits() {
        const Formula formula = parseFormula({{R"(\hat{y}\mathbf{x}\sum_{i=1}^N\arg)"}});
        QCOMPARE(formula.parts.at(0).kind, Formula::Kind::Hat);
        QCOMPARE(formula.parts.at(1).kind, Formula::Kind::Bold);
        QCOMPARE(formula.parts.at(2).kind, Formula::Kind::Limits);
        QVERIFY(formula.parts.at(3).text.starts_with("arg"));
    }

    void oneRocPlotHasEveryNetwork() {
        const Panel roc = figureOf("roc", finishedScene(example("pair"))).panels[0];
        for (const char* name : {"MLP", "RBF", "GMDH"}) {
            QVERIFY2(std::ranges::any_of(
                         roc.curves, [name](const Curve& curve) { return curve.series.starts_with(name); }),
                     name);
        }
    }

    void squaredTermsLetLogisticRegressionEncloseAClass() {
        const SceneScores scores =
            scoresOf(example("narrow-inside-wide",
                             {R"(networks=[{"kind": "logistic"}, {"kind": "logistic", "squares": true}])"}));
        CHECK_BELOW(0.2, valueOf(scores.networks[0].posteriorRms));
        CHECK_BELOW(valueOf(scores.networks[1].posteriorRms), 0.02);
    }

    void theMapOfDecisionsFollowsTheLosses() {
        const auto cellsOfSecond = [](const std::string& loss) {
            return std::ranges::count(
                figureOf("decision-map",
                         finishedScene(example(
                             "haykin", {"networks=[]", "decision.reject_below=0", "decision.loss=" + loss})))
                    .panels[0]
                    .raster.values,
                1);
        };
        QVERIFY(cellsOfSecond("[[0,1],[3,0]]") > cellsOfSecond("[[0,1],[1,0]]"));
    }
};

PLAB_SUITE(OwnLectureTest)

}  // namespace plab::testing

#include "own_lecture_test.moc"
