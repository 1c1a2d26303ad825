#include "core/edits/edits.h"
#include "core/lessons/steps.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class ManyInputsTest : public QObject {
    Q_OBJECT

    static Experiment withClasses(const std::string& first, const std::string& second,
                                  const std::string& more = "") {
        return parseDocument(R"({"format": "posteriorlab", "classes": [{"likelihood": [)" + first +
                             R"(]}, {"likelihood": [)" + second + "]}]" + more + "}")
            .experiment;
    }

    static Independent product(const std::vector<Shape>& shapes) {
        std::vector<Component> factors;
        std::ranges::transform(shapes, std::back_inserter(factors),
                               [](const Shape& shape) { return Component{shape}; });
        return Independent(factors);
    }

    static double bayesError(const Experiment& experiment) { return valueOf(bayesScores(experiment).error); }

private slots:
    /// The values are SciPy's, and for the path those of its `quad`.
    void densitiesAreExactFarOut() {
        CHECK_NEAR(logDensity(Student({1, 2}, 2.5), 0.3), -1.7935021004951754, 1e-10);
        CHECK_NEAR(logDensity(Student({1, 2}, 2.5), 1e7), -54.0935972896351, 1e-10);
        CHECK_NEAR(logDensity(Lognormal{2, 0.7}, 0.01), -24.60216168558858, 1e-10);
        CHECK_NEAR(logDensity(Lognormal{2, 0.7}, 1e4), -83.79564463461675, 1e-10);
        const Gaussian full =
            Gaussian::withCovariance({0, 1, 2}, Matrix{{2, 0.5, -0.3}, {0.5, 1, 0.2}, {-0.3, 0.2, 3}});
        CHECK_NEAR(full.logDensities(Eigen::Vector3d(1, -2, 30))[0], -158.17608036726267, 1e-10);
        const Gaussian wide(std::vector<double>(256, 1), std::vector<double>(256, 2), 0.3);
        CHECK_NEAR(wide.logDensities(Vector::LinSpaced(256, -3, 5))[0], -615.1147817085339, 1e-10);
        const Array path = Path(Matrix{{0, 3, 3}, {0, 0, 1}}, 0.5)
                               .logDensities(Matrix{{1, 3.2, 40, -50}, {0.2, 0.5, -30, 0}});
        const Eigen::Array4d expected(-1.7149077010502047, -1.7873929985409067, -4544.031829125249,
                                      -5007.136294407969);
        CHECK_BELOW((path - expected).abs().maxCoeff(), 1e-9);
    }

    void posteriorsAreBreimans() {
        CHECK_NEAR(problemOf(example("twonorm")).at(Vector::Unit(20, 0)).posteriors(0), 0.709803, 1e-6);
        CHECK_NEAR(problemOf(example("ringnorm")).at(Vector::Constant(20, 1.5)).posteriors(0), 0.000223841,
                   1e-9);
    }

    void randomPointsGiveTheBayesErrorWithinTheirStandardError() {
        for (const auto& [experiment, expected] : {std::pair(example("twonorm"), 0.02275),
                                                   {example("threenorm"), 0.105},
                                                   {example("ringnorm"), 0.0124},
                                                   {example("waveform"), 0.133},
                                                   {example("trunk"), 0.01138},
                                                   {example("trunk", {"input_count=10"}), 0.04350},
                                                   {example("pair", {"input_count=256"}), 0.15866}}) {
            const Scores scores = bayesScores(experiment);
            const double error = valueOf(scoreInfo("error").standardError(scores));
            CHECK_NEAR(valueOf(scores.error), expected, 3.5 * error);
            CHECK_BELOW(error, inputCount(experiment) < 256 ? 0.001 : 0.003);
        }
    }

    void sumsAndIntegralsGiveItExactly() {
        CHECK_NEAR(bayesError(example("led")), 0.25998, 1e-5);
        CHECK_NEAR(bayesError(example("cauchy")), 0.25, 1e-6);
        CHECK_NEAR(bayesError(example("trunk", {"input_count=1"})), 0.15866, 1e-5);
        CHECK_NEAR(bayesError(experimentOf({{{product(std::vector<Shape>(3, Bernoulli{0.8}))}},
                                            {{product(std::vector<Shape>(3, Bernoulli{0.5}))}}})),
                   0.302, 1e-12);
        CHECK_NEAR(bayesError(withClasses(R"({"mean": [0, 0]})", R"({"mean": [2, 0], "sd": 2})")), 0.18489,
                   1e-4);
        CHECK_NEAR(bayesError(withClasses(R"({"mean": [3, 6], "covariance": [[0.5, 0], [0, 2]]})",
                                          R"({"mean": [3, -2], "covariance": [[2, 0], [0, 2]]})")),
                   0.00207, 2e-5);
        QVERIFY(bayesScores(example("led")).standardErrors.empty());
    }

    void anInputOfNoiseChangesNoBayesError() {
        CHECK_NEAR(bayesError(example("cauchy", {"input_count=2"})), 0.25, 2e-4);
        CHECK_NEAR(bayesError(example("moons", {"input_count=3"})), bayesError(example("moons")), 0.002);
        for (const Shape& noise : {Shape(Bernoulli{0.3}), Shape(Uniform{0, 1}), Shape(Lognormal{1, 2})}) {
            CHECK_NEAR(bayesError(experimentOf(
                           {{{product({noise, Gaussian{-1, 1}})}}, {{product({noise, Gaussian{1, 1}})}}})),
                       0.15866, 2e-4);
        }
    }

    void pathsInAProductAreIndependent() {
        const Path side(Matrix{{-1, 1}}, 0.02);
        const Matrix inputs = drawTrainingSet({KnownProblem{{{{product({side, side})}}}}, {10'000}}).inputs;
        CHECK_NEAR(inputs.row(0).dot(inputs.row(1)) / 10'000, 0, 0.015);
    }

    void componentsTooThinForRectanglesAreStillScoredRightly() {
        for (const double correlation : {0.99, 1 - 1e-9}) {
            const Matrix covariance{{1, correlation}, {correlation, 1}};
            const double apart = 2 * std::sqrt(1 - correlation * correlation);
            Mixture first{{Gaussian::withCovariance({0, 0}, covariance)}};
            if (correlation == 0.99) {
                first.push_back({product({Uniform(), Uniform()}), 1e-6});
            }
            CHECK_NEAR(
                bayesError(experimentOf({first, {{Gaussian::withCovariance({0, apart}, covariance)}}})),
                0.15866, 0.003);
        }
        const auto line = [](double up) { return Path(Matrix{{0, 1}, {up, up}}, 1e-5); };
        CHECK_NEAR(bayesError(experimentOf({{{line(0)}}, {{line(2e-5)}}})), 0.15866, 0.003);
    }

    void aPathsShadowKeepsTheChancesOfItsPieces() {
        const Shape shadow = marginal(Path(Matrix{{0, 0, 1}, {0, 3, 3}}, 0.01), 0);
        CHECK_NEAR(cumulative(shadow, 0.5), 0.875, 1e-9);
    }

    void samplesHaveTheirCovariance() {
        const Matrix wanted{{2, 0.5, -0.3}, {0.5, 1, 0.2}, {-0.3, 0.2, 3}};
        for (const Gaussian& shape :
             {Gaussian::withCovariance({0, 0, 0}, wanted), Gaussian({0, 0, 0}, {1, 2, 1}, -0.4)}) {
            const Matrix inputs = drawTrainingSet({KnownProblem{{{{shape}}}}, {100'000}}).inputs;
            CHECK_BELOW((inputs * inputs.transpose() / 100'000 - shape.covariance()).cwiseAbs().maxCoeff(),
                        0.08);
        }
    }

    void scoresMoveSmoothlyWithAMean() {
        const auto at = [](const std::string& mean) {
            return bayesError(example("twonorm", {"classes.0.likelihood.0.mean.0=" + mean}));
        };
        CHECK_NEAR(at("0.451") - at("0.450"), -6e-6, 2e-6);  // The slope of Φ(−d ÷ 2)
    }

    void noDigitIsShownThatTheErrorDoesNotSupport() {
        const auto shown = [](double error) {
            return scoreInfo("error").text({.error = 0.12345, .standardErrors = {{&Scores::error, error}}});
        };
        QCOMPARE(shown(0.0009), "12.3%");
        QCOMPARE(shown(0.004), "12%");
    }

    void heavyTailsDoNotDecideTheScaling() {
        const TrainingSet data = drawTrainingSet(dataSpec(example("cauchy")));
        CHECK_NEAR(data.standardiser.mean[0], 4, 0.2);
        CHECK_BELOW(data.standardiser.deviation[0], 3);
    }

    void badComponentsNameTheirField() {
        const auto complaint = [](const std::string& second, const std::string& more = "") {
            return errorFrom([&] { withClasses(R"({"mean": [0, 0, 0]})", second, more); });
        };
        CHECK_CONTAINS(complaint(R"({"mean": [0, 0, 0], "covariance": [[1, 2, 0], [2, 1, 0], [0, 0, 1]]})"),
                       "0.covariance is not positive definite");
        CHECK_CONTAINS(complaint(R"({"mean": [0, 0, 0], "covariance": [[1, 0.1, 0], [0, 1, 0], [0, 0, 1]]})"),
                       "0.covariance is not symmetric");
        CHECK_CONTAINS(complaint(R"({"mean": [0, 0, 0], "correlation": -0.6})"), "0.correlation is -0.6");
        CHECK_CONTAINS(complaint(R"({"mean": [0, 0, 0], "sd": [1, 2]})"), "0.sd is");
        CHECK_CONTAINS(complaint(R"({"kind": "path", "points": [[0, 0, 0]]})"), "0.points");
        CHECK_CONTAINS(complaint(R"({"kind": "path", "points": [[0, 0, 0], [1, 1]]})"), "0.points.1 is");
        CHECK_CONTAINS(complaint(R"({"kind": "independent", "of": [{}, {}, {"kind": "bernoulli"}]})"),
                       "binary in all");
        CHECK_CONTAINS(complaint(R"({"kind": "independent", "of": [{}, {}, {"kind": "student", "df": 0}]})"),
                       "of.2.df is 0");
        CHECK_CONTAINS(complaint(R"({"mean": [0, 0, 0]})", R"(, "input_count": 257)"), "input_count is 257");
    }

    void theTruthCanBeCancelled() {
        const auto cancel = [](double) { throw Cancelled(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, integrationOf(problemOf(example("waveform")), cancel));
    }

    void everyEditOfKindsAndInputsSurvivesADocument() {
        for (const int inputs : {1, 2, 6}) {
            for (const int from : {0, 4, 6, 7, 8}) {
                for (int to = 0; to < std::ssize(standardShapes()); ++to) {
                    Experiment experiment;
                    setInputCount(experiment, inputs);
                    changeKind(ownProblem(experiment), 0, 0, from);
                    addClass(experiment);
                    addComponent(ownProblem(experiment).likelihoods[0]);
                    changeKind(ownProblem(experiment), 0, 0, to);
                    setInputCount(experiment, 7 - inputs);
                    QVERIFY2(parseDocument(textOf(experiment)).experiment == experiment,
                             textOf(experiment).c_str());
                }
            }
        }
    }

    void everyPlotIsBuiltForEveryKindOfProblem() {
        for (const auto& [name, inputs] : {std::pair("waveform", "null"),
                                           {"led", "null"},
                                           {"led", "1"},
                                           {"led", "2"},
                                           {"led", "9"},
                                           {"cauchy", "null"},
                                           {"cauchy", "2"},
                                           {"moons", "1"},
                                           {"moons", "null"},
                                           {"moons", "3"}}) {
            const Scene scene =
                finishedScene(example(name, {std::string("input_count=") + inputs, "training.samples=300",
                                             R"(networks=[{"kind": "naive-bayes"}])"}),
                              true);
            for (const PlotInfo& info : plotCatalogue()) {
                for (const Panel& panel : figureOf(info.id, scene).panels) {
                    QVERIFY2(panel.x.range.length() > 0 && panel.y.range.length() > 0,
                             (info.id + " of " + name).c_str());
                }
            }
        }
    }

    /// What the second lecture says, in at least 9 of 11 seeds.
    void theLessonsHoldForMostSeeds() {
        std::map<std::string, int> held;
        for (int seed = 101; seed <= 111; ++seed) {
            const auto run = [seed](const std::string& lesson, int step,
                                    std::vector<Assignment> changes = {}) {
                changes.push_back({"seed", std::to_string(seed)});
                return scoresOf(experimentWith(atStep(loadExample(lesson), step).experiment, changes));
            };
            const auto trunk = [&](const std::string& inputs, const std::string& samples = "20") {
                return valueOf(
                    run("lesson-21-dimensions", 1, {{"input_count", inputs}, {"training.samples", samples}})
                        .networks[0]
                        .error);
            };
            held["falls"] += static_cast<int>(trunk("16") < trunk("1"));
            held["rises"] += static_cast<int>(trunk("16") < trunk("256"));
            held["samples cure"] += static_cast<int>(trunk("256", "1000") < trunk("256") / 4);
            held["right on bits"] +=
                static_cast<int>(valueOf(run("lesson-22-naive-bayes", 1).networks[0].posteriorRms) < 0.015);
            const SceneScores waves = run("lesson-22-naive-bayes", 3);
            held["overconfident"] +=
                static_cast<int>(valueOf(waves.networks[0].logLoss) > 1.5 * valueOf(waves.bayes.logLoss));
            held["MLP nearer"] +=
                static_cast<int>(waves.networks[1].posteriorRms < waves.networks[0].posteriorRms);
            const auto votes = [&](const std::string& k) {
                return valueOf(
                    run("lesson-23-your-model", 2, {{"networks", R"([{"kind": "knn", "k": )" + k + "}]"}})
                        .networks[0]
                        .posteriorRms);
            };
            held["more votes"] += static_cast<int>(votes("40") < 0.6 * votes("5"));
        }
        for (const auto& [claim, count] : held) {
            QVERIFY2(count >= 9, (claim + ": " + std::to_string(count)).c_str());
        }
    }
};

PLAB_SUITE(ManyInputsTest)

}  // namespace plab::testing

#include "many_inputs_test.moc"
