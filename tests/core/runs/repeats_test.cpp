#include <QTest>

#include "core/runs/repeats.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class RepeatsTest : public QObject {
    Q_OBJECT

private slots:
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
            CHECK_NEAR((valueOf(own.totalBiasSquared) + valueOf(own.totalVariance)) / meanSquares[i], 1,
                       1e-9);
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
        CHECK_BELOW(3 * valueOf(starved.totalBiasSquared), valueOf(starved.totalVariance));
        CHECK_BELOW(3 * valueOf(small.totalVariance), valueOf(small.totalBiasSquared));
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
                    const Snapshot alone = finishedScene(scene.experiment).networks[0].trained->snapshot;
                    const Snapshot together = scene.networks[0].trained->snapshot;
                    const Matrix& inputs = scene.networks[0].trained->data->inputs;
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
};

PLAB_SUITE(RepeatsTest)

}  // namespace plab::testing

#include "repeats_test.moc"
