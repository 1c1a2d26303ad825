#include "core/sweeps/sweep_findings.h"
#include "core/io/documents/assignments.h"
#include "core/live/batches.h"
#include "core/sweeps/sweep_planning.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class SweepFindingsTest : public QObject {
    Q_OBJECT

    static FigureSubject unswept(const std::string& name, const std::vector<std::string>& axes,
                                 std::vector<std::string> changes) {
        changes.emplace_back("sweep.repeats=6");
        DocumentContents contents = exampleContents(name, changes);
        contents.experiment.sweep.vary.clear();
        std::ranges::transform(axes, std::back_inserter(contents.experiment.sweep.vary), parseAxis);
        return finishedSubject(contents);
    }

    static FigureSubject swept(const std::string& name, const std::vector<std::string>& axes,
                               const std::vector<std::string>& changes) {
        FigureSubject subject = unswept(name, axes, changes);
        subject.sweep = computeSweep(planSweep(subject.contents.experiment, experimentWith), 2);
        return subject;
    }

    /// Made-up results, with one distance for each cell.
    static FigureSubject withDistances(const std::vector<std::string>& axes,
                                       const std::vector<double>& distances) {
        FigureSubject subject = unswept("pair", axes, {});
        SweepResults results{planSweep(subject.contents.experiment, experimentWith), {"MLP"}};
        for (std::size_t run = 0; run < results.plan.runCount(); ++run) {
            results.runs.push_back(std::make_shared<const RunOutcome>(
                RunOutcome{run / 6, run % 6, {0}, {{"MLP", Status::Finished, {distances[run / 6]}}}}));
        }
        subject.sweep = std::make_shared<const SweepResults>(std::move(results));
        return subject;
    }

    static QString legendOf(FigureSubject subject, std::optional<double> target) {
        subject.scene.experiment.sweep.target = target;
        const Figure figure = buildFigure("sweep", subject);
        QStringList entries;
        for (const LegendEntry& entry : figure.panels[0].legend) {
            entries.append(QString::fromStdString(entry.text));
        }
        return entries.join('|');
    }

private slots:
    void aTargetIsReachedOnlyWhereTheRepeatsShowIt() {
        FigureSubject subject = withDistances({"training.samples=100,300"}, {0.019, 0.01});
        SweepResults results = *subject.sweep;
        for (const std::size_t repeat : {0, 1}) {
            results.runs[repeat] = std::make_shared<const RunOutcome>(
                RunOutcome{0, repeat, {0}, {{"MLP", Status::Finished, {0.03}}}});
        }
        subject.sweep = std::make_shared<const SweepResults>(results);
        CHECK_CONTAINS(legendOf(subject, 0.02), "reaches 0.02 at 300, perhaps at 100");
        results.runs.resize(6);
        subject.sweep = std::make_shared<const SweepResults>(results);
        CHECK_CONTAINS(legendOf(subject, 0.02), "may reach 0.02 at 100, but that needs more repeats");
    }

    void aCellsBiasAndVarianceAreThoseOfItsDraws() {
        const FigureSubject subject = swept("pair", {"training.samples=100,300"}, {"sweep.score=variance"});
        const NetworkSpread draws =
            computeSpread(example("pair", {"training.samples=300", "draws.count=6"}), {}, 2)->networks[1];
        const Scores& split = subject.sweep->splits.at({1, "RBF"});
        CHECK_NEAR(valueOf(split.biasSquared), valueOf(draws.totalBiasSquared), 1e-12);
        CHECK_NEAR(valueOf(split.variance), valueOf(draws.totalVariance), 1e-12);
        const Panel panel = buildFigure("sweep", subject).panels[0];
        QCOMPARE(std::ranges::find(panel.curves, "RBF:median", &Curve::series)->ys[1],
                 valueOf(split.variance));
    }

    void aTargetNamesTheSmallestSettingThatReachesItBesideTheSlope() {
        const FigureSubject subject = withDistances({"training.samples=1600,100,400"}, {0.01, 0.04, 0.02});
        QCOMPARE(legendOf(subject, std::nullopt),
                 "Bayes: 0|MLP: slope −0.50 (−0.50 to −0.50)|1/√N: slope −0.5");
        CHECK_CONTAINS(legendOf(subject, 0.025), "(−0.50 to −0.50), reaches 0.025 at 400|");
        CHECK_CONTAINS(legendOf(subject, 0.005), "never reaches 0.005");
    }

    /// As a sweep has after its first run.
    void aSingleValueHasRoomOnALogarithmicAxis() {
        const Axis y =
            buildFigure("sweep", withDistances({"training.samples=100,300"}, {0.02, 0.02})).panels[0].y;
        QVERIFY(y.logarithmic);
        CHECK_BELOW(y.range.low, 0.0199);
        CHECK_BELOW(0.0201, y.range.high);
    }

    void aMapOutlinesTheCellsThatReachTheTarget() {
        FigureSubject subject =
            withDistances({"training.samples=100,1000", "networks.*.size=2,8"}, {0.09, 0.05, 0.03, 0.01});
        subject.contents.experiment.sweep.target = subject.scene.experiment.sweep.target = 0.035;
        const Panel map = buildFigure("sweep", subject).panels[1];
        QCOMPARE(map.legend.at(0).text, "reaches 0.035 at 1,000 × 2");
        QCOMPARE(map.curves.at(0).xs.size(), 6U * 3);  // The six sides of two cells
    }

    void aTargetIsSavedAndMayBeNull() {
        const Experiment experiment = example("pair", {"sweep.target=0.02"});
        QCOMPARE(parseDocument(textOf(experiment)).experiment.sweep.target.value(), 0.02);
        QVERIFY(!example("pair", {"sweep.target=0.02", "sweep.target=null"}).sweep.target);
        CHECK_CONTAINS(errorFrom([] { example("pair", {"sweep.target=low"}); }), "or none");
    }

    void onlyATrainingThatIsTooShortIsCalledSo() {
        const SweepResultsPtr onePass =
            swept("paper-two-class", {"training.per_class=300,1000,3000"}, {}).sweep;
        QCOMPARE(onePass->heldBack.size(), 1U);
        CHECK_CONTAINS(shortTrainingText(onePass->heldBack[0], onePass->plan).c_str(), "MLP is held back");
        QVERIFY(swept("pair", {"training.samples=30,100,300"}, {}).sweep->heldBack.empty());
    }
};

PLAB_SUITE(SweepFindingsTest)

}  // namespace plab::testing

#include "sweep_findings_test.moc"
