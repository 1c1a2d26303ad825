#include "tests/support/experiments.h"
#include "tests/support/random_experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void truePosteriorsSumToOne() {
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            const Matrix posteriors = truthOf(randomExperiment(seed))->points().targets;
            QVERIFY2(
                ((posteriors.colwise().sum().array() - 1).abs() < 1e-12).all() && posteriors.minCoeff() >= 0,
                qPrintable(QString::number(seed)));
        }
    }

    /// With two inputs a risk is a sum over cells, good to about 1e-4 for each unit of loss.
    void noNetworkBeatsTheBayesRisk() {
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            const Experiment experiment = randomExperiment(seed);
            const SceneScores scores = scoresOf(experiment);
            for (const Scores& network : scores.networks) {
                CHECK_BELOW(valueOf(scores.bayes.risk),
                            valueOf(network.risk) + (inputCount(experiment) == 1 ? 1e-8 : 1e-3));
            }
        }
    }

    void unitsDoNotMatter() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const Experiment experiment = randomExperiment(seed);
            const double scale = std::pow(10.0, static_cast<int>(seed % 25) - 12);
            const Scene scene = finishedScene(experiment);
            const SceneScores plain = scoreScene(scene, TrainingSetScores::Skip);
            const SceneScores moved = scoresOf(inOtherUnits(experiment, scale, 100 * scale));
            CHECK_NEAR(valueOf(moved.bayes.risk), valueOf(plain.bayes.risk), 1e-3);
            for (std::size_t i = 0; i < plain.networks.size(); ++i) {
                if (scene.networks[i].correction.arePriorsUnsettled) {
                    continue;  // The user is told that such a result cannot be trusted
                }
                CHECK_NEAR(valueOf(moved.networks[i].risk), valueOf(plain.networks[i].risk), 1e-3);
                CHECK_NEAR(valueOf(moved.networks[i].logLoss), valueOf(plain.networks[i].logLoss), 1e-3);
            }
        }
    }

    void savingAndLoadingChangesNothing() {
        for (std::uint32_t seed = 0; seed < 500; ++seed) {
            const Experiment experiment = randomExperiment(seed);
            QVERIFY2(parseDocument(textOf(experiment)).experiment == experiment,
                     qPrintable(QString::number(seed)));
        }
    }
};

PLAB_SUITE(PropertiesTest)

}  // namespace plab::testing

#include "properties_test.moc"
