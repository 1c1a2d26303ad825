#include "core/base/text.h"
#include "core/experiment/edits.h"
#include "core/lessons/live_text.h"
#include "core/lessons/own_work.h"
#include "core/lessons/steps.h"
#include "core/live/batches.h"
#include "core/live/ordered_pool.h"
#include "core/plots/catalogue.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class LessonsTest : public QObject {
    Q_OBJECT

private:
    static Subject subjectOf(const Work& work) {
        return finishedSubject(work, false, neverCancel, tickAt(work.view.timeline.value_or(100)));
    }

    const std::vector<Subject>& scenesOf(int lesson, int step) {
        if (std::exchange(kept_, {lesson, step}) != std::pair(lesson, step)) {
            scenes_.clear();
            Work work = atStep(loadExample(lessonNames().at(lesson - 1)), step);
            for (work.experiment.seed = 100; scenes_.size() < 7; work.experiment.seed += 100) {
                scenes_.push_back(subjectOf(work));
            }
        }
        return scenes_;
    }

    static LiveText textIn(const Subject& subject, const std::string& text) {
        return liveText(text, subject.work, subject.scene,
                        scoreScene(subject.scene, TrainingSetScores::Skip));
    }

    static double quote(const Subject& subject, const std::string& number) {
        std::string text = textIn(subject, "{" + number + "}").at(1).text;
        std::erase(text, '%');
        return parseNumber(text).value();
    }

    std::pair<int, int> kept_;
    std::vector<Subject> scenes_;

private slots:
    void everyStepQuotesOnlyNumbersThatExist() {
        QCOMPARE(lessonNames().size(), 15U);
        for (const std::string& name : lessonNames()) {
            const Work lesson = loadExample(name);
            for (int number = 1; number <= std::ssize(lesson.lesson.steps); ++number) {
                const Subject subject = subjectOf(atStep(lesson, number));
                const LessonStep& step = *currentStep(subject.work);
                for (const TextPiece& piece : textIn(subject, step.text + step.question)) {
                    QVERIFY2(piece.text != "–" && piece.text.find('{') == std::string::npos,
                             (name + ": " + piece.text).c_str());
                }
                const Figure figure = buildFigure(step.plot, subject);
                QVERIFY(!figure.panels.empty());
                for (const Panel& panel : figure.panels) {
                    QVERIFY2(panel.whyOff.empty(), (name + ": " + panel.whyOff).c_str());
                }
            }
        }
    }

    void eachEffectAppears_data() {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("number");
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        const auto expect = [](int lesson, int step, const char* number, double low, double high) {
            QTest::addRow("%d.%d %s", lesson, step, number) << lesson << step << number << low << high;
        };
        expect(1, 3, "true:Right@0", 0.099, 0.101);
        expect(1, 4, "true:B@0", 0.451, 0.453);
        expect(2, 2, "MLP:posterior_rms", 0, 0.03);
        expect(2, 3, "MLP:squared_error", 0.443, 0.447);
        expect(3, 2, "Squared:posterior_rms", 0, 0.02);
        expect(3, 2, "Cross-entropy:posterior_rms", 0, 0.02);
        expect(3, 2, "Softmax:posterior_rms", 0, 0.02);
        expect(3, 3, "Squared:sum_deviation", 0, 0.02);
        expect(4, 2, "MLP:variance", 0.02, 1);
        expect(4, 2, "MLP:bias_squared", 0, 0.005);
        expect(4, 3, "MLP:variance", 0, 0.005);
        expect(4, 3, "MLP:bias_squared", 0.005, 1);
        expect(4, 4, "MLP:error", 37.3, 38.5);
        expect(4, 4, "MLP:posterior_rms", 0.03, 0.08);
        expect(5, 2, "RBF:Right@10", -0.05, 0.05);
        expect(5, 2, "GMDH:posterior_rms_tails", 0.1, 1e300);
        expect(5, 3, "MLP:Right@12", 0.95, 1);
        expect(5, 3, "true:Right@12", 0, 0.001);
        expect(6, 1, "MLP:log_loss", 0.35, 0.47);
        expect(6, 2, "MLP:log_loss", 0.6, 3);
        expect(6, 2, "MLP:training_cost", 0, 0.13);
        expect(7, 1, "MLP:ece", 0.1, 1);
        expect(7, 2, "MLP:ece", 0, 0.07);
        expect(7, 2, "MLP:posterior_rms", 0.1, 1);
        expect(8, 1, "MLP:ece", 0, 0.01);
        expect(8, 1, "MLP:sum_deviation", 0, 0.01);
        expect(8, 2, "MLP:error", 44, 46);
        expect(9, 2, "MLP:Right@3", 0.88, 0.92);
        expect(9, 3, "MLP:Right@3", 0.88, 0.92);
        expect(10, 1, "MLP:posterior_rms", 0.22, 0.27);
        expect(10, 2, "MLP:posterior_rms", 0, 0.02);
        expect(10, 3, "MLP:posterior_rms", 0.08, 1);
        expect(11, 2, "MLP:counted_prior", 0.21, 0.25);
        expect(11, 2, "MLP:em_prior", 0.085, 0.115);
        expect(12, 2, "MLP:error", 26, 31);
        expect(12, 2, "MLP:risk", 0.358, 0.37);
        expect(12, 2, "MLP:plain_risk", 0.82, 0.92);
        expect(13, 2, "MLP:reject_rate", 31, 35);
        expect(13, 2, "MLP:accepted_error", 6.4, 7.3);
        expect(14, 2, "Product:error", 5.3, 6.1);
        expect(14, 2, "Scaled:error", 3.8, 4.1);
        expect(14, 3, "Scaled:error", 8, 9.2);
        expect(15, 2, "MLP:sum@-3", 1.9, 2.05);
        expect(15, 2, "MLP:posterior_rms", 0, 0.02);
    }

    /// The median over seven seeds of a number as the lesson would quote it.
    void eachEffectAppears() {
        QFETCH(int, lesson);
        QFETCH(int, step);
        QFETCH(QString, number);
        QFETCH(double, low);
        QFETCH(double, high);
        std::vector<double> values;
        for (const Subject& scene : scenesOf(lesson, step)) {
            values.push_back(quote(scene, number.toStdString()));
        }
        QVERIFY2(median(values) >= low && median(values) <= high,
                 qPrintable(QString::number(median(values))));
    }

    void theTermsOfTheProofAddUp() {
        for (const int tick : {0, 20, lastTick}) {
            const Subject scene =
                finishedSubject(atStep(loadExample(lessonNames()[1]), 4), false, neverCancel, tick);
            CHECK_NEAR(quote(scene, "MLP:direct_cost"),
                       quote(scene, "MLP:estimation_error") + quote(scene, "true:direct_cost"), 1.1e-4);
            CHECK_NEAR(quote(scene, "MLP:cost_at_x"),
                       quote(scene, "MLP:gap_at_x") + quote(scene, "true:cost_at_x"), 1.1e-3);
        }
    }

    void capturedStepsSurviveSavingAnywhereInTheLesson() {
        Work work = exampleWork("pair");
        captureStep(work, {.title = "First"});
        const Experiment first = work.experiment;
        addClass(work.experiment);
        work.experiment.training.samples = 77;
        work.view.truth = false;
        captureStep(work, {.title = "Second",
                           .text = "Two\nlines",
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
