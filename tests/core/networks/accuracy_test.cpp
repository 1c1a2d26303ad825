#include "core/edits/edits.h"
#include "core/live/ordered_pool.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class AccuracyTest : public QObject {
    Q_OBJECT

private:
    /// Of each network, over seeds that no default or recipe was tuned on. Tune on lower ones.
    static std::vector<std::vector<double>> distancesBySeed(const Experiment& experiment,
                                                            std::size_t seeds = 21) {
        std::vector<std::vector<double>> distances(experiment.networks.size());
        runInOrder(
            seeds, coreCount(),
            [&](std::size_t run, const ProgressCallback&) {
                Experiment seeded = experiment;
                seeded.seed = 1001 + static_cast<int>(run);
                return scoresOf(seeded);
            },
            [&](std::size_t, const SceneScores& scores) {
                for (std::size_t i = 0; i < distances.size(); ++i) {
                    distances[i].push_back(valueOf(scores.networks[i].posteriorRms));
                }
            });
        return distances;
    }

    static std::vector<double> mediansOf(const std::vector<std::vector<double>>& distances) {
        std::vector<double> medians;
        std::ranges::transform(distances, std::back_inserter(medians), median);
        qInfo() << medians;
        return medians;
    }

    static std::vector<double> medianDistances(const Experiment& experiment) {
        return mediansOf(distancesBySeed(experiment));
    }

private slots:
    void paperRecipesKeepTheirAccuracy() {
        const std::vector<double> two = medianDistances(example("paper-two-class"));

        CHECK_BELOW(two[1], 0.03);
        CHECK_BELOW(two[2], 0.03);
        const std::vector<double> three = medianDistances(example("paper-three-class"));
        CHECK_BELOW(three[0], 0.04);
        CHECK_BELOW(three[1], 0.02);
        CHECK_BELOW(three[2], 0.02);
    }

    void defaultMlpNeedsNoTuning() {
        std::vector<std::vector<Component>> ten;
        ten.reserve(10);
        for (int i = 0; i < 10; ++i) {
            ten.push_back({{Gaussian{3.0 * i, 1}}});
        }
        for (Experiment experiment : {example("paper-two-class"), example("paper-three-class"),
                                      example("rare-class"), example("narrow-inside-wide"), experimentOf(ten),
                                      experimentOf({{{Gaussian{-1e-6, 1e-6}}}, {{Gaussian{1e-6, 1e-6}}}}),
                                      experimentOf({{{Laplace{5e6, 1e6}}}, {{Gaussian{7e6, 2e6}}}}),
                                      experimentOf({{{Gaussian{-1, 1}}, {Gaussian{40, 1}}},
                                                    {{Gaussian{1, 1}}, {Gaussian{42, 1}}}})}) {
            experiment.training.samples = 8000;
            experiment.networks = {{"MLP", MlpOptions{}}};
            CHECK_BELOW(medianDistances(experiment)[0], 0.03);
        }
    }

    void anAddedMlpIsCloserThanTheDefault() {
        for (const char* problem : {"paper-two-class", "paper-three-class"}) {
            Experiment experiment = example(problem, {"networks=[{}]"});
            addNetworkOf(experiment, familyOf(MlpOptions{}));
            QVERIFY(experiment.networks[1].options == example("most-accurate").networks[0].options);
            const std::vector<double> distances = medianDistances(experiment);
            CHECK_BELOW(distances[1], 0.8 * distances[0]);
        }
    }

    /// The rivals are the best of scikit-learn's MLP, Gaussian process, calibrated SVM and boosting, at 200
    /// and at 2,000 samples.
    void anAddedMlpIsAsCloseAsTheBestRivalOverEightProblems() {
        const std::map<std::string, std::array<double, 2>> rivals{
            {"paper-two-class", {0.059, 0.026}}, {"paper-three-class", {0.030, 0.012}},
            {"moons", {0.088, 0.039}},           {"spirals", {0.216, 0.111}},
            {"twonorm", {0.069, 0.045}},         {"ringnorm", {0.067, 0.042}},
            {"waveform", {0.142, 0.123}},        {"led", {0.066, 0.035}}};
        double logRatios = 0;
        for (const auto& [problem, best] : rivals) {
            for (const std::size_t size : {0, 1}) {
                Experiment experiment = example(
                    problem, {"networks=[]", size == 0 ? "training.samples=200" : "training.samples=2000"});
                addNetworkOf(experiment, familyOf(MlpOptions{}));
                logRatios += std::log(median(distancesBySeed(experiment, 5)[0]) / best.at(size));
            }
        }
        qInfo() << std::exp(logRatios / 16);
        CHECK_BELOW(std::exp(logRatios / 16), 1);
    }

    void conventionalClassifiersAreAccurate() {
        const std::string networks = R"(networks=[{"kind": "mixture"}, {"kind": "parzen"}, {"kind": "knn"}])";
        const std::vector<double> two = medianDistances(example("paper-two-class", {networks}));
        const std::vector<double> three = medianDistances(example("paper-three-class", {networks}));

        for (std::size_t i = 0;
             const auto& [ofTwo, ofThree] : {std::pair(0.0125, 0.0055), {0.022, 0.012}, {0.03, 0.017}}) {
            CHECK_BELOW(two[i], ofTwo);
            CHECK_BELOW(three[i], ofThree);
            ++i;
        }
    }

    void smallInitialWeightsStallOnTheTwoClassProblem() {
        CHECK_BELOW(0.09,
                    medianDistances(example("paper-two-class", {"networks.MLP.initial_weights=small"}))[0]);
    }
};

PLAB_SUITE(AccuracyTest)

}  // namespace plab::testing

#include "accuracy_test.moc"
