#include "core/io/reports/slides.h"
#include "core/lessons/steps.h"
#include "core/plots/catalogue.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/render/slide_painter.h"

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
