#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "core/experiment/edits.h"
#include "core/io/documents/sweep_planning.h"
#include "core/live/batches.h"
#include "core/paper/verdicts.h"
#include "core/plots/catalogue.h"
#include "core/runs/repeats.h"
#include "core/sweeps/sweep_choices.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class BatchesTest : public QObject {
    Q_OBJECT

private slots:
    void thePoolDeliversInOrderWhateverFinishesFirst() {
        std::atomic<bool> secondIsDone = false;
        std::vector<std::size_t> delivered;
        runInOrder(
            100, 3,
            [&](std::size_t index, const Checkpoint&) {
                while (index == 0 && !secondIsDone) {
                    std::this_thread::yield();
                }
                if (index == 1) {
                    secondIsDone = true;
                }
                return index;
            },
            [&](std::size_t, std::size_t result) { delivered.push_back(result); });
        QCOMPARE(delivered.size(), 100U);
        QVERIFY(std::ranges::is_sorted(delivered));
    }

    void aFailingJobStopsThePool() {
        std::atomic<int> started = 0;
        const auto job = [&](std::size_t index, const Checkpoint&) {
            ++started;
            return index == 5 ? throw InputError("fifth") : index;
        };
        QCOMPARE(errorFrom([&] { runInOrder(100'000, 2, job, [](std::size_t, std::size_t) {}); }), "fifth");
        CHECK_BELOW(started.load(), 100);
    }

    void biasSquaredAndVarianceSumToTheMeanSquaredDistance() {
        Experiment experiment = example("three-overlapping", {"training.samples=150", "draws.count=8"});
        const SpreadPtr spread = computeSpread(experiment, {}, 3);
        QVERIFY(computeSpread(experiment, {}, 1)->networks[1].variance == spread->networks[1].variance);
        Array meanSquares = Array::Zero(3);
        for (int draw = 0; draw < 8; ++draw, ++experiment.seed) {
            const SceneScores scores = scoresOf(experiment);
            for (int i = 0; i < 3; ++i) {
                meanSquares[i] += std::pow(valueOf(scores.networks[i].posteriorRms), 2) / 8;
            }
        }
        for (int i = 0; i < 3; ++i) {
            const NetworkSpread& own = spread->networks[i];
            CHECK_NEAR((valueOf(own.totalBiasSquared) + own.totalVariance) / meanSquares[i], 1, 1e-9);
            QVERIFY((own.low.array() <= own.median.array()).all() &&
                    (own.median.array() <= own.high.array()).all());
        }
    }

    void fewSamplesGiveVarianceAndFewNodesGiveBias() {
        const auto rbfWith = [](const char* samples, const char* nodes) {
            return computeSpread(example("paper-two-class",
                                         {R"(networks=[{"kind":"rbf"}])", "draws.count=21", samples, nodes}),
                                 {}, 2)
                ->networks[0];
        };
        const NetworkSpread starved = rbfWith("training.samples=200", "networks.0.nodes=12");
        const NetworkSpread small = rbfWith("training.samples=8000", "networks.0.nodes=2");
        CHECK_BELOW(3 * valueOf(starved.totalBiasSquared), starved.totalVariance);
        CHECK_BELOW(3 * small.totalVariance, valueOf(small.totalBiasSquared));
    }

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
            if (!ready.needsTwoGaussianInputs) {
                offered.push_back(ready.vary);
            }
        }
        for (const std::vector<SweepAxis>& vary : offered) {
            experiment.sweep.vary = vary;
            QCOMPARE(errorFrom([&] { planSweep(experiment); }), "nothing was thrown");
            QVERIFY(parseDocument(textOf(experiment)).experiment == experiment);
        }
    }

    void everySweepOfferedWithTwoInputsIsValid() {
        Experiment experiment = example("two-sensors");
        for (const SweepChoice& choice : sweepChoices(experiment)) {
            experiment.sweep.vary = {choice.axis};
            QCOMPARE(errorFrom([&] { planSweep(experiment); }), "nothing was thrown");
        }
    }

    void aBadCombinationIsRefusedBeforeAnyRun() {
        Experiment experiment = experimentOf({{{Uniform{0, 9}}}, {{Gaussian{}}}});
        experiment.sweep.vary = {parseAxis("classes.0.likelihood.0.low=0,5"),
                                 parseAxis("classes.0.likelihood.0.high=9,4")};
        CHECK_CONTAINS(errorFrom([&] { planSweep(experiment); }), "high is 4");
        experiment.sweep.repeats = 300'000;
        CHECK_CONTAINS(errorFrom([&] { planSweep(experiment); }), "1,000,000");
    }

    void trainingLengthIsHeldAsAskedAndNamed() {
        const auto planWith = [](const char* hold) {
            Experiment experiment = example("pair", {"training.samples=9000", hold});
            experiment.sweep.vary = {parseAxis("training.samples=100,50000")};
            return planSweep(experiment);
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
        SweepPlan plan = planSweep(experiment);
        const SweepBlocks blocks(plan);
        plan.mostRuns = 2 * blocks.byCell(0).count;
        Subject subject = finishedSubject({{experiment}});
        subject.sweep = computeSweep(plan, 2);
        const Panel panel = buildFigure("sweep", subject).panels[0];
        const std::size_t each = blocks.byCell(0).count;
        QCOMPARE(panel.note, fmt::format("{} of 2,000 runs; ✕ {} diverged", 2 * each, each));
        QCOMPARE(panel.targets.size(), 2 * each);
    }

    void repeatsSideBySideEqualSingleRuns() {
        for (const char* change :
             {"seed=7", "networks.MLP.cost=normalized-likelihood", "networks.MLP.activation=relu",
              "networks.MLP.hidden=5", "networks.MLP.weight_decay=0.01", "networks.MLP.step=1e9"}) {
            for (const char* name : {"three-overlapping", "two-inputs-xor"}) {
                const Experiment experiment =
                    example(name, {"training.samples=333", "networks.MLP.min_presentations=5050",
                                   "networks.MLP.hidden=24", change});
                for (const Scene& scene : repeatedScenes(experiment, truthOf(experiment), {"MLP"}, 2,
                                                         repeatsAtOnce(experiment), neverCancel)) {
                    const Snapshot alone = finishedScene(scene.experiment).networks[0].frame->snapshot;
                    const Snapshot together = scene.networks[0].frame->snapshot;
                    const Matrix& inputs = scene.networks[0].frame->data->inputs;
                    QCOMPARE(together.status, alone.status);
                    QCOMPARE(together.progress, alone.progress);
                    CHECK_BELOW((together.model->predict(inputs) - alone.model->predict(inputs))
                                    .cwiseAbs()
                                    .maxCoeff(),
                                1e-4);
                }
            }
        }
    }

    void renamingFollowsIntoTheSweep() {
        Experiment experiment = example("pair");
        experiment.sweep.vary = {parseAxis("networks.MLP.step=0.1")};
        renameNetwork(experiment, 0, "Mine");
        QCOMPARE(experiment.sweep.vary[0].path, "networks.Mine.step");
    }

    void verdictsFollowFromTheMeasures() {
        const auto verdictWith = [](int wins) {
            Measures larger(21, 0);
            std::fill_n(larger.begin(), wins, 2);
            return findLarger(larger, Measures(21, 1)).verdict;
        };
        CHECK_NEAR(signTest(15, 21), 0.039177, 1e-6);
        QCOMPARE(verdictWith(15), "reproduced");
        QCOMPARE(verdictWith(14), "**not reproduced**: no significant difference");
        QCOMPARE(verdictWith(6), "**not reproduced**: reversed");
    }
};

PLAB_SUITE(BatchesTest)

}  // namespace plab::testing

#include "batches_test.moc"
