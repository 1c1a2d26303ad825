#include "core/analysis/scores.h"
#include "core/edits/edits.h"
#include "core/edits/ellipses.h"
#include "core/figure/contours.h"
#include "core/live/batches.h"
#include "core/networks/wrappers/combining.h"
#include "core/plots/catalogue.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class TwoInputsTest : public QObject {
    Q_OBJECT

private:
    static Component blob(double x, double y, double sdX, double sdY, double rho = 0) {
        return {Gaussian({x, y}, {sdX, sdY}, rho)};
    }

private slots:
    void bayesErrorsAreThePublishedOnes() {
        CHECK_NEAR(valueOf(bayesScores(example("two-inputs-ripley")).error), 0.0893, 1e-4);
        CHECK_NEAR(valueOf(bayesScores(example("two-sensors")).error), 0.03900, 1e-4);
    }

    /// Two equal Gaussians whose means are 2 deviations apart are the one-input pair, however they are
    /// turned.
    void quadratureMatchesClosedFormsInAnyDirectionAndUnits() {
        double worst = 0;
        for (const double rho : {0.0, 0.6, -0.95}) {
            for (const double unit : {1.0, 1e-6}) {
                for (int degrees = 0; degrees < 180; degrees += 15) {
                    const double u = std::cos(degrees * M_PI / 180);
                    const double v = rho * u + std::sqrt(1 - rho * rho) * std::sin(degrees * M_PI / 180);
                    Experiment pair = experimentOf(
                        {{blob(-u * unit, -3 * v, unit, 3, rho)}, {blob(u * unit, 3 * v, unit, 3, rho)}});
                    pair.decision.rejectBelow = 0.8;
                    const Scores scores = bayesScores(pair);
                    for (const double miss :
                         {valueOf(scores.error) - 0.158655, valueOf(scores.rejectRate) - 0.33427,
                          valueOf(scores.acceptedError) - 0.06792}) {
                        CHECK_NEAR(miss, 0, 5e-4);
                        worst = std::max(worst, std::abs(miss));
                    }
                }
            }
        }
        qInfo() << "The largest miss is" << worst;
    }

    void aTinyClassInsideAWideOneAndFarClassesAreResolved() {
        const double small = 0.02;
        const double radiusSquared = 4 * std::log(1 / small) / (1 / (small * small) - 1);
        const double expected =
            (std::exp(-radiusSquared / (2 * small * small)) + 1 - std::exp(-radiusSquared / 2)) / 2;
        CHECK_NEAR(valueOf(bayesScores(experimentOf({{blob(0, 0, small, small)}, {blob(0, 0, 1, 1)}})).error),
                   expected, 5e-5);
        CHECK_NEAR(
            valueOf(bayesScores(experimentOf({{blob(0, 0, 1, 1)}, {blob(1e6, -1e5, 1, 1, 0.999)}})).error), 0,
            1e-9);
    }

    void samplesHaveTheirCovariance() {
        Experiment experiment = experimentOf({{blob(1, -2, 2, 0.5, -0.7)}, {blob(1, -2, 2, 0.5, -0.7)}});
        experiment.training.samples = 100'000;
        const Matrix standard = SharedData(dataSpec(experiment)).get()->standardInputs;
        CHECK_NEAR(standard.row(0).dot(standard.row(1)) / 100'000, -0.7, 0.01);
        CHECK_NEAR(SharedData(dataSpec(experiment)).get()->standardiser.deviation[1], 0.5, 0.01);
    }

    void networksReachTheirTargets() {
        Experiment ripley =
            example("two-inputs-ripley", {"training.samples=4000", R"(networks=[{"kind":"mlp"}])"});
        Experiment sensors = example("two-sensors", {"training.samples=8000"});
        std::array<std::vector<double>, 4> measured;
        for (ripley.seed = 1; ripley.seed <= 21; ++ripley.seed) {
            sensors.seed = ripley.seed;
            const std::vector<Scores> scores = scoresOf(sensors).networks;
            measured[0].push_back(valueOf(scoresOf(ripley).networks[0].error));
            measured[1].push_back(valueOf(scores[3].error));
            measured[2].push_back(valueOf(scores[2].error));
            measured[3].push_back(valueOf(scores[0].posteriorRms));
        }
        qInfo() << median(measured[0]) << median(measured[1]) << median(measured[2]);
        CHECK_BELOW(median(measured[0]), 0.097);
        CHECK_BELOW(median(measured[1]), 0.042);
        CHECK_NEAR(median(measured[2]), 0.057, 0.002);
        CHECK_BELOW(median(measured[3]), 0.03);  // From the posterior given its one input
    }

    void perfectSensorsCombineToTheExactValues() {
        const auto errorOf = [](CombiningRule rule, const std::vector<std::string>& changes) {
            const Experiment sensors = example("two-sensors", changes);
            const TruthPtr truth = truthOf(sensors);
            const Predictor both = [&](const Matrix& inputs) {
                return combined({truth->predictor(0)(inputs), truth->predictor(1)(inputs)}, rule,
                                truth->priors);
            };
            return valueOf(score(both, *truth, decisionRule(sensors)).error);
        };
        CHECK_NEAR(errorOf(CombiningRule::ScaledProduct, {}), 0.03900, 1e-4);
        CHECK_NEAR(errorOf(CombiningRule::Product, {}), 0.05689, 1e-4);
        CHECK_BELOW(valueOf(bayesScores(example("two-sensors", {"classes.*.correlation=0.9"})).error) + 0.01,
                    errorOf(CombiningRule::ScaledProduct, {"classes.*.correlation=0.9"}));
    }

    void aCombinationUsesItsMembersVeryOutputs() {
        const Experiment sensors = example(
            "two-sensors", {"networks.Product.rule=average", "training.samples=200", "draws.count=2"});
        const auto trainedNetworks = trainNetworks(sensors);
        const auto at = [&trainedNetworks](int network) {
            return trainedNetworks[network]->snapshot.model->predict(Eigen::Vector2d(0.3, -1));
        };
        QVERIFY(at(2).isApprox((at(0) + at(1)) / 2, 1e-15));
        QCOMPARE(computeSpread(sensors, {}, 2)->networks.size(), 4U);
    }

    void aCombinationOfOneInputHasThatInputsTruth() {
        const std::vector<Scores> scores =
            scoresOf(example("two-sensors",
                             {R"(networks.Product.of=["Sensor 2"])", "networks.Product.rule=average"}))
                .networks;
        QVERIFY(scores[2].posteriorRms == scores[1].posteriorRms);
    }

    void faultsAreRefusedByName() {
        CHECK_CONTAINS(errorFrom([] { example("two-sensors", {"classes.0.likelihood.0.correlation=1"}); }),
                       "correlation is 1");
        CHECK_CONTAINS(
            errorFrom([] { example("two-sensors", {R"(classes.1.likelihood=[{"kind":"uniform"}])"}); }),
            "same number of inputs");
        CHECK_CONTAINS(errorFrom([] { example("two-sensors", {R"(networks.Product.of=["Nope"])"}); }),
                       "\"Nope\"");
        CHECK_CONTAINS(errorFrom([] { example("two-sensors", {R"(networks.Product.of=["Product"])"}); }),
                       "its own member");
        CHECK_CONTAINS(errorFrom([] {
                           example("two-sensors",
                                   {R"(networks.2.of=["Scaled product"])", R"(networks.3.of=["Product"])"});
                       }),
                       "its own member");
        CHECK_CONTAINS(errorFrom([] { example("pair", {"networks.MLP.inputs=[1]"}); }),
                       "networks.MLP.inputs");
    }

    void aNetworkKeepsToItsInputThroughASaveWithFewerInUse() {
        DocumentContents fewer = exampleContents("two-sensors");
        fewer.experiment.networks.resize(1);
        ownProblem(fewer.experiment).wantedInputs = 1;
        QCOMPARE(parseDocument(documentText(fewer)).experiment.networks[0].inputs, std::vector{0});
        QVERIFY(trainingSpec(fewer.experiment, 0).inputs.empty());

        const DocumentContents pair = exampleContents("pair", {"networks.MLP.inputs=[0]"});
        QCOMPARE(parseDocument(documentText(pair)).experiment.networks[0].inputs, std::vector{0});
    }

    void combinationsFollowTheirMembers() {
        Experiment sensors = example("two-sensors");
        const TrainingSpec before = trainingSpec(sensors, 3);
        renameNetwork(sensors, 0, "Left");
        QVERIFY(trainingSpec(sensors, 3) == before);
        removeNetwork(sensors, 1);
        QCOMPARE(*membersOf(sensors.networks[1]), std::vector<std::string>{"Left"});
        removeNetwork(sensors, 0);
        QVERIFY(sensors.networks.empty());
    }

    void aCircleIsOneClosedContour() {
        const PlaneGrid grid{{-2, 2}, {-3, 2}, 60};
        Curve curve;
        addContours(curve, grid, 1 - grid.points().colwise().norm().array());
        curve.xs.pop_back();
        QVERIFY(curve.xs.size() > 50 && curve.xs.front() == curve.xs.back());
        for (std::size_t i = 0; i < curve.xs.size(); ++i) {
            CHECK_NEAR(std::hypot(curve.xs[i], curve.ys[i]), 1, 0.002);
        }
    }

    void pullingAnAxisTurnsTheEllipse() {
        Ellipse ellipse(blob(0, 0, 2, 1).shape, 1);
        ellipse.pullAxis(0, {M_SQRT2, M_SQRT2});
        QCOMPARE(ellipse.asGaussian().correlation, 0.6);
        QCOMPARE(ellipse.asGaussian().sd[1], 1.58);
    }

    void everyPlotWorksWithTwoInputs() {
        for (const char* name : {"two-sensors", "two-inputs-three-class"}) {
            const Scene scene = finishedScene(
                example(name, {"training.samples=200", "networks.*.min_presentations=2000"}), true);
            for (const PlotInfo& plot : plotCatalogue()) {
                for (const Panel& panel : figureOf(plot.id, scene).panels) {
                    QVERIFY2((panel.whyOff.empty() || needsMore(plot) || plot.needsOneInput) &&
                                 std::isfinite(panel.y.range.length()),
                             panel.id.c_str());
                }
            }
        }
    }
};

PLAB_SUITE(TwoInputsTest)

}  // namespace plab::testing

#include "two_inputs_test.moc"
