#include "core/base/text.h"
#include "core/io/documents/curriculum.h"
#include "core/lessons/formula.h"
#include "core/lessons/quotables.h"
#include "core/lessons/steps.h"
#include "core/paper/paper_figures.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// What the built-in lessons and the homework say is true.
class LectureTest : public QObject {
    Q_OBJECT

    struct Scored {
        FigureSubject subject;
        SceneScores scores;
    };

    static DocumentContents stepOf(int lesson, int step) {
        return atStep(loadExample(lessonNames().at(lesson - 1)), step);
    }

    static Scored scored(const DocumentContents& contents, std::optional<int> tick = {}) {
        FigureSubject subject = finishedSubject(contents, false, neverCancel,
                                                tick.value_or(tickAt(contents.view.timeline.value_or(100))));
        const SceneScores scores = scoreScene(subject.scene, TrainingSetScores::Skip);
        return {std::move(subject), scores};
    }

    /// No lesson has one of these seeds.
    static std::vector<Scored> onOtherSeeds(DocumentContents contents, std::size_t count) {
        std::vector<Scored> runs;
        for (contents.experiment.seed = 100; runs.size() < count; contents.experiment.seed += 100) {
            runs.push_back(scored(contents));
        }
        return runs;
    }

    const std::vector<Scored>& scenesOf(int lesson, int step) {
        if (std::exchange(kept_, {lesson, step}) != std::pair(lesson, step)) {
            scenes_ = onOtherSeeds(stepOf(lesson, step), 7);
        }
        return scenes_;
    }

    static std::string shown(const Scored& run, const std::string& number) {
        return quotedNumber(number, run.subject.contents, run.subject.scene, run.scores);
    }

    static double quote(const Scored& run, const std::string& number) {
        std::string text = shown(run, number);
        std::erase(text, '%');
        return text == "off the scale" ? infinity : parseNumber(text).value();
    }

    static std::vector<double> sortedQuotes(const std::vector<Scored>& runs, const std::string& number) {
        std::vector<double> values;
        std::ranges::transform(runs, std::back_inserter(values),
                               [&](const Scored& run) { return quote(run, number); });
        std::ranges::sort(values);
        return values;
    }

    /// Those in its words and in its table of scores.
    static std::set<std::string> numbersOf(const DocumentContents& contents) {
        const LessonStep& step = *currentStep(contents);
        std::set<std::string> numbers;
        for (const Quotation& quotation : quotationsIn(step.text + step.question + step.equation, contents)) {
            numbers.insert(quotation.name);
        }
        for (const NetworkSpec& network : contents.experiment.networks) {
            for (const std::string& key : network.shown ? step.scores : std::vector<std::string>()) {
                numbers.insert(network.name + ":" + key);
            }
        }
        return numbers;
    }

    static void addEveryStep() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("step");
        std::vector<std::string> names = lessonNames();
        names.insert(names.end(), {homeworkName, homeworkAnswerName, ownModelHomeworkName});
        for (const std::string& name : names) {
            for (auto step = static_cast<int>(loadExample(name).lesson.steps.size()); step > 0; --step) {
                QTest::addRow("%s %d", name.c_str(), step) << QString::fromStdString(name) << step;
            }
        }
    }

    static double afterTrying(const std::string& name, int step, const std::vector<std::string>& changes,
                              const std::string& number) {
        const DocumentContents written = atStep(loadExample(name), step);
        std::vector<Assignment> moves;
        for (const std::string& change : changes) {
            const Assignment& move = moves.emplace_back(parseAssignment(change));
            const std::string control = move.path == "training.data_draw" ? "new-data" : move.path;
            if (std::ranges::count(currentStep(written)->controls, control) == 0) {
                QTest::qFail(("The step does not offer " + control).c_str(), __FILE__, __LINE__);
            }
        }
        return quote(scored(withAssignments(written, moves)), number);
    }

    std::pair<int, int> kept_;
    std::vector<Scored> scenes_;

private slots:
    void everyExampleHasOnePlaceInTheMenus() {
        std::vector<std::string> placed = lessonNames();
        QCOMPARE(placed.size(), 30U);
        placed.insert(placed.end(), {homeworkName, homeworkAnswerName, ownModelHomeworkName});
        for (const ExampleGroup& group : exampleGroups()) {
            std::ranges::transform(group.entries, std::back_inserter(placed), &ExampleEntry::name);
        }
        for (const ExampleGroup& group : exampleGroups()) {
            QVERIFY(std::ranges::none_of(
                group.entries, [](const ExampleEntry& entry) { return noticeFor(entry.name).empty(); }));
        }
        std::vector<std::string> all = exampleNames();
        std::erase_if(all, [](const std::string& name) { return name.starts_with(paperFigurePrefix); });
        QVERIFY(std::ranges::is_permutation(placed, all));
    }

    void theShortPathHasNoMoreStepsThanMinutes() {
        std::size_t steps = 0;
        for (const LessonEntry& lesson : lecture()) {
            steps += lesson.isOnShortPath ? loadExample(lesson.name).lesson.steps.size() : 0;
        }
        QVERIFY(steps >= 15 && steps <= 20);
    }

    void aStepShowsOnlyWhatExists_data() { addEveryStep(); }

    void aStepShowsOnlyWhatExists() {
        QFETCH(QString, name);
        QFETCH(int, step);
        const DocumentContents contents = atStep(loadExample(name.toStdString()), step);
        const Scored run = scored(contents);
        for (const std::string& number : numbersOf(contents)) {
            QVERIFY2(shown(run, number) != "–", number.c_str());
        }
        const LiveText equation =
            liveText(currentStep(contents)->equation, contents, run.subject.scene, run.scores);
        QVERIFY(unknownCommands(parseFormula(equation)).empty());
        if (!plotInfo(contents.view.plot).needsSweep) {
            const Figure figure = buildFigure(contents.view.plot, run.subject);
            QVERIFY(!figure.panels.empty());
            for (const Panel& panel : figure.panels) {
                QCOMPARE(panel.whyOff, "");
            }
        }
    }

    void aStepsRunIsTypicalOfItsSeeds_data() { addEveryStep(); }

    /// Each number lies among the middle 9 of 15 other seeds, or so near their median that no class could
    /// tell.
    void aStepsRunIsTypicalOfItsSeeds() {
        QFETCH(QString, name);
        QFETCH(int, step);
        const DocumentContents contents = atStep(loadExample(name.toStdString()), step);
        const std::set<std::string> numbers = numbersOf(contents);
        const Scored own = scored(contents);
        const std::vector<Scored> others = onOtherSeeds(contents, numbers.empty() ? 0 : 15);
        for (const std::string& number : numbers) {
            const std::vector<double> values = sortedQuotes(others, number);
            const double value = quote(own, number);
            const double unnoticed =
                std::max(number.ends_with("variance") || number.ends_with("bias_squared") ? 0.001 : 0.005,
                         0.05 * std::abs(values[7]));
            QVERIFY2((value >= values[3] && value <= values[11]) || std::abs(value - values[7]) <= unnoticed,
                     qPrintable(QString("%1 is %2, against a median of %3")
                                    .arg(number.c_str())
                                    .arg(value)
                                    .arg(values[7])));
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
        expect(22, 2, "Naive Bayes:posterior_rms", 0.15, 0.3);
        expect(24, 1, "MLP:posterior_rms", 0, 0.02);
        expect(24, 2, "MLP:posterior_rms", 0.15, 0.24);
        expect(24, 2, "MLP:error", 15.8, 16.2);
        expect(24, 3, "MLP:Sick@1", 0.64, 0.71);
        expect(25, 1, "MLP:log_loss", 0.7, 3);
        expect(25, 2, "Platt:log_loss", 0.35, 0.52);
        expect(25, 3, "Ensemble:posterior_rms", 0, 0.2);
        expect(25, 3, "MLP:posterior_rms", 0.22, 0.4);
        expect(26, 2, "MLP:word_error", 4, 4.6);
        expect(26, 2, "MLP:word_error_raw", 25, 32);
        expect(27, 1, "MLP:Healthy@3", 0.95, 1);
        expect(27, 1, "true:Healthy@3", 0, 0.05);
        expect(27, 2, "Ensemble:band_coverage", 20, 65);
        expect(27, 3, "Bayesian:band_coverage", 70, 100);
        expect(28, 1, "One test:top_label_ece", 0, 0.015);
        expect(28, 2, "Platt:grouping_loss", 0.24, 0.27);
        expect(29, 1, "MLP:coverage", 89, 91);
        expect(29, 2, "true:undercovered", 18, 22);
        expect(30, 1, "Bayesian:epistemic", 0.04, 0.3);
        expect(30, 2, "Bayesian:epistemic", 0, 0.002);
        expect(30, 2, "Bayesian:aleatoric", 0.34, 0.37);
        expect(1, 3, "true:Right@0", 0.099, 0.101);
        expect(1, 3, "true:p(0|Right)", 0.241, 0.243);
        expect(1, 3, "true:p(Left)", 0.9, 0.9);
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
        expect(6, 1, "MLP:squared_error", 0.22, 0.3);
        expect(6, 2, "MLP:squared_error", 0.32, 1);
        expect(6, 3, "MLP:squared_error", 0.22, 0.235);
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
        expect(12, 2, "true:break_even", 0.091, 0.091);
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
        expect(16, 1, "MLP:posterior_rms", 0.09, 0.12);
        expect(16, 2, "MLP:posterior_rms", 0.04, 0.07);
        expect(16, 3, "MLP:posterior_rms", 0, 0.02);
        expect(16, 4, "MLP:posterior_rms", 0, 0.02);
        expect(17, 2, "Gaussian:variance", 0, 0.012);
        expect(17, 2, "MLP:variance", 0.025, 1);
        expect(17, 3, "Gaussian:posterior_rms", 0.1, 0.11);
        expect(17, 3, "MLP:posterior_rms", 0, 0.025);
        expect(18, 1, "MLP:log_loss", 0.6, 3);
        expect(18, 2, "MLP:log_loss", 0.35, 0.55);
        expect(18, 3, "MLP:log_loss", 0.35, 0.42);
        expect(19, 2, "No decay:ece", 0.2, 1);
        expect(19, 3, "Decay:ece", 0, 0.07);
    }

    /// The median over seven seeds of a number as the lesson would quote it.
    void eachEffectAppears() {
        QFETCH(int, lesson);
        QFETCH(int, step);
        QFETCH(QString, number);
        QFETCH(double, low);
        QFETCH(double, high);
        std::vector<double> values;
        for (const Scored& scene : scenesOf(lesson, step)) {
            values.push_back(quote(scene, number.toStdString()));
        }
        QVERIFY2(median(values) >= low && median(values) <= high,
                 qPrintable(QString::number(median(values))));
    }

    void theTermsOfTheProofAddUp() {
        for (const int tick : {0, 20, lastTick}) {
            const Scored scene = scored(stepOf(2, 4), tick);
            CHECK_NEAR(quote(scene, "MLP:direct_cost"),
                       quote(scene, "MLP:estimation_error") + quote(scene, "true:direct_cost"), 1.1e-4);
            CHECK_NEAR(quote(scene, "MLP:cost_at_x"),
                       quote(scene, "MLP:gap_at_x") + quote(scene, "true:cost_at_x"), 1.1e-3);
        }
    }

    void whatTheClassIsToldToTryWorks() {
        const auto in = [](int lesson) { return lessonNames().at(lesson - 1); };
        CHECK_NEAR(afterTrying(in(1), 3, {"classes.Right.prior=9"}, "true:Right@0"), 0.5, 1e-9);
        QVERIFY(afterTrying(in(4), 1, {"training.data_draw=1"}, "MLP:posterior_rms") > 0.1);
        CHECK_BELOW(afterTrying(in(4), 2, {"training.samples=8000"}, "MLP:variance"), 0.001);
        double lastGap = infinity;
        for (const std::string nodes : {"1", "2", "4", "8"}) {
            const auto with = [&](const char* number) {
                return afterTrying(in(4), 3, {"networks.MLP.hidden=" + nodes}, number);
            };
            const double gapNow = with("MLP:bias_squared") + with("MLP:variance");
            CHECK_BELOW(gapNow, 0.7 * std::exchange(lastGap, gapNow));
        }
        CHECK_NEAR(afterTrying(in(4), 4, {}, "MLP:posterior_rms") /
                       afterTrying(in(4), 4, {"training.samples=8000"}, "MLP:posterior_rms"),
                   3, 1);
        CHECK_BELOW(afterTrying(in(7), 1, {"decision.temperature=4"}, "MLP:ece"),
                    0.7 * afterTrying(in(7), 1, {}, "MLP:ece"));
        CHECK_BELOW(afterTrying(in(8), 2, {"networks.MLP.hidden=8"}, "MLP:error"), 17);
        CHECK_NEAR(afterTrying(in(11), 2, {"classes.Sick.prior=0.3"}, "MLP:em_prior"), 0.25, 0.025);
        CHECK_BELOW(afterTrying(in(13), 2, {"decision.reject_below=0.9"}, "MLP:accepted_error"), 5);
        CHECK_BELOW(afterTrying(in(14), 3, {"classes.*.correlation=0"}, "Scaled:error"),
                    afterTrying(in(14), 3, {"classes.*.correlation=0"}, "One:error") - 2);
        QVERIFY(afterTrying(in(18), 3, {"networks.MLP.weight_decay=0"}, "MLP:log_loss") > 0.6);
        for (const std::string split : {"1", "2", "3"}) {
            CHECK_BELOW(2 * afterTrying(in(19), 3, {"training.data_draw=" + split}, "Decay:ece"),
                        afterTrying(in(19), 3, {"training.data_draw=" + split}, "No decay:ece"));
        }
    }

    void theTimelineHoldsWhatTheStepsSay() {
        const auto at = [](int lesson, int step, int tick, const char* number) {
            return quote(scored(stepOf(lesson, step), tick), number);
        };
        CHECK_BELOW(at(2, 4, lastTick, "MLP:gap_at_x"), at(2, 4, tickAt(5), "MLP:gap_at_x"));
        QCOMPARE(at(2, 4, lastTick, "true:cost_at_x"), at(2, 4, tickAt(5), "true:cost_at_x"));
        const double best = at(6, 2, tickAt(12), "MLP:squared_error");
        CHECK_BELOW(best + 0.05,
                    std::min(at(6, 2, 0, "MLP:squared_error"), at(6, 2, lastTick, "MLP:squared_error")));
    }

    void theSweepOfLesson4ShowsNoSizeToBeAlwaysBest() {
        const auto distance = [](int samples, int nodes) {
            DocumentContents contents = stepOf(4, 4);
            contents = withAssignments(contents, {{"training.samples", std::to_string(samples)},
                                                  {"networks.MLP.hidden", std::to_string(nodes)}});
            return sortedQuotes(onOtherSeeds(contents, 7), "MLP:posterior_rms")[3];
        };
        CHECK_BELOW(distance(60, 1), distance(60, 24));
        CHECK_NEAR(distance(8000, 1), distance(2000, 1), 0.01);
        CHECK_BELOW(distance(8000, 24), 0.7 * distance(2000, 24));
    }

    void theHomeworksModelAnswerIsRight() {
        const auto score = [](int step, const std::string& change, const std::string& key) {
            const DocumentContents contents =
                withAssignments(atStep(loadExample(homeworkName), step), {parseAssignment(change)});
            return valueOf(scored(contents).scores.networks[0].*scoreInfo(key).member);
        };
        for (const int samples : {100, 400, 1600}) {
            const std::string change = "training.samples=" + std::to_string(samples);
            const double variance = score(2, change, "variance");
            CHECK_BELOW(3 * score(2, change, "bias_squared"), variance);
            CHECK_NEAR(variance / score(2, "training.samples=" + std::to_string(4 * samples), "variance"), 4,
                       1.5);
        }
        for (const int nodes : {1, 2, 3, 8, 24}) {
            const std::string change = "networks.MLP.hidden=" + std::to_string(nodes);
            QCOMPARE(score(3, change, "bias_squared") > score(3, change, "variance"), nodes <= 3);
        }
        DocumentContents design = atStep(loadExample(homeworkAnswerName), 3);
        CHECK_BELOW(sortedQuotes(onOtherSeeds(design, 15), "MLP:posterior_rms")[9], 0.03);
        design.experiment.training.samples = 1000;
        QVERIFY(sortedQuotes(onOtherSeeds(design, 15), "MLP:posterior_rms")[4] > 0.03);
        design =
            withAssignments(design, {{"training.samples", "3000"}, {"classes.Blue.likelihood.0.sd", "0.3"}});
        QVERIFY(sortedQuotes(onOtherSeeds(design, 15), "MLP:posterior_rms")[1] >
                0.03);  // As the manual advises
    }
};

PLAB_SUITE(LectureTest)

}  // namespace plab::testing

#include "lecture_test.moc"
