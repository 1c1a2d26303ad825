#include <fmt/format.h>
#include <QTest>

#include "core/edits/edits.h"
#include "core/io/documents/assignments.h"
#include "core/sweeps/sweep_choices.h"
#include "core/sweeps/sweep_planning.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class SweepPlansTest : public QObject {
    Q_OBJECT

private slots:
    void shorthandsSetEveryNetworkThatHasTheSetting() {
        const Experiment experiment = example(
            "paper-three-class", {"networks.*.size=5", "training.per_class=30", "networks.*.step=0.3"});
        QCOMPARE(experiment.training.samples, 90);
        QCOMPARE(std::get<MlpOptions>(experiment.networks[0].options).hidden, std::vector{5});
        QCOMPARE(std::get<MlpOptions>(experiment.networks[0].options).step, 0.3);
        QCOMPARE(std::get<RbfOptions>(experiment.networks[1].options).nodes, 5);
        CHECK_CONTAINS(errorFrom([] { example("pair", {"networks.*.stpe=1"}); }), "stpe");
    }

    void everyOfferedSweepIsValidAndSurvivesSaving() {
        Experiment experiment = example("paper-two-class");
        std::vector<std::vector<SweepAxis>> offered{{parseAxis("networks.MLP.hidden=[8,8], [4],2")}};
        for (const SweepChoice& choice : sweepChoices(experiment)) {
            offered.push_back({choice.axis});
        }
        for (const ReadySweep& ready : readySweeps()) {
            if (ready.suits == nullptr || ready.suits(experiment)) {
                offered.push_back(ready.vary);
            }
        }
        for (const std::vector<SweepAxis>& vary : offered) {
            experiment.sweep.vary = vary;
            QCOMPARE(errorFrom([&] { planSweep(experiment, experimentWith); }), "nothing was thrown");
            QVERIFY(parseDocument(textOf(experiment)).experiment == experiment);
        }
    }

    void everySweepOfferedWithTwoInputsIsValid() {
        Experiment experiment = example("two-sensors");
        for (const SweepChoice& choice : sweepChoices(experiment)) {
            experiment.sweep.vary = {choice.axis};
            QCOMPARE(errorFrom([&] { planSweep(experiment, experimentWith); }), "nothing was thrown");
        }
    }

    void aBadCombinationIsRefusedBeforeAnyRun() {
        Experiment experiment = experimentOf({{{Uniform{0, 9}}}, {{Gaussian{}}}});
        experiment.sweep.vary = {parseAxis("classes.0.likelihood.0.low=0,5"),
                                 parseAxis("classes.0.likelihood.0.high=9,4")};
        CHECK_CONTAINS(errorFrom([&] { planSweep(experiment, experimentWith); }), "high is 4");
        experiment.sweep.repeats = 300'000;
        CHECK_CONTAINS(errorFrom([&] { planSweep(experiment, experimentWith); }), "1,000,000");
    }

    void trainingLengthIsHeldAsAskedAndNamed() {
        const auto planWith = [](const char* hold) {
            Experiment experiment = example("pair", {"training.samples=9000", hold});
            experiment.sweep.vary = {parseAxis("training.samples=100,50000")};
            return planSweep(experiment, experimentWith);
        };
        QCOMPARE(trainingLengthNote(planWith("sweep.hold=passes")), "MLP held at 10 passes");
        QCOMPARE(trainingLengthNote(planWith("sweep.hold=presentations")),
                 "MLP held at 90,000 presentations");
        QCOMPARE(trainingLengthNote(planWith("sweep.hold=as-set")),
                 "MLP: 10 passes, at least 80,000 presentations");
    }

    void aCancelledSweepIsComputedAsFarAsItGotAndDivergedRunsAreShown() {
        Experiment experiment = example("pair", {"training.samples=100", "sweep.repeats=1000"});
        experiment.sweep.vary = {parseAxis("networks.MLP.step=0.01,1e9")};
        SweepPlan plan = planSweep(experiment, experimentWith);
        const SweepBlocks blocks(plan);
        plan.mostRuns = 2 * blocks.byCell(0).count;
        FigureSubject subject = finishedSubject({{experiment}});
        subject.sweep = computeSweep(plan, 2);
        const Panel panel = buildFigure("sweep", subject).panels[0];
        const std::size_t each = blocks.byCell(0).count;
        QCOMPARE(panel.note, fmt::format("{} of 2,000 runs; ✕ {} diverged", 2 * each, each));
        QCOMPARE(panel.targets.size(), 2 * each);
    }

    void renamingFollowsIntoTheSweep() {
        Experiment experiment = example("pair");
        experiment.sweep.vary = {parseAxis("networks.MLP.step=0.1")};
        renameNetwork(experiment, 0, "Mine");
        QCOMPARE(experiment.sweep.vary[0].path, "networks.Mine.step");
    }
};

PLAB_SUITE(SweepPlansTest)

}  // namespace plab::testing

#include "sweep_plans_test.moc"
