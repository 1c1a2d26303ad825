#include "core/analysis/measures.h"
#include "core/edits/edits.h"
#include "core/experiment/source/table_split.h"
#include "core/live/draws.h"
#include "core/networks/mlp/mlp_model.h"
#include "core/networks/products.h"
#include "core/sweeps/sweep_planning.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class UncertaintyTest : public QObject {
    Q_OBJECT

    static Scores onPair(const std::function<double(double)>& second,
                         std::optional<PredictionSets> sets = {}) {
        const Experiment experiment = example("pair");
        DecisionRule rule = decisionRule(experiment);
        rule.sets = sets;
        const Predictor outputs = [&](const Matrix& xs) {
            const Matrix own = xs.unaryExpr(second);
            return (Matrix(2, xs.cols()) << 1 - own.array(), own).finished();
        };
        return score(outputs, *truthOf(experiment), rule);
    }

    static std::string bayesianOf(const std::string& member, int members = 50) {
        return R"(networks=[{"name": "M", )" + member + R"(}, {"kind": "bayesian", "of": "M", "members": )" +
               std::to_string(members) + "}]";
    }

private slots:
    void aSteepCurveHasOnlyCalibrationLossAndAStepHasBoth() {
        const Scores steep = onPair([](double x) { return 1 / (1 + std::exp(-6 * x)); });
        CHECK_NEAR(valueOf(steep.calibrationLoss), 0.03286, 1e-5);
        CHECK_NEAR(valueOf(steep.groupingLoss), 0, 1e-8);
        CHECK_NEAR(valueOf(steep.topLabelEce), 0.10285, 2e-5);
        const Scores step = onPair([](double x) { return x > 0 ? 1.0 : 0.0; });
        CHECK_NEAR(valueOf(step.calibrationLoss), 0.05034, 2e-5);
        CHECK_NEAR(valueOf(step.groupingLoss), 0.04217, 2e-5);
    }

    void theTrueSetsOfPairHaveTheirClosedFormScores() {
        const Scores scores =
            onPair([](double x) { return 1 / (1 + std::exp(-2 * x)); }, PredictionSets{0.9, 0.36283});
        CHECK_NEAR(valueOf(scores.coverage), 0.9, 1e-5);
        CHECK_NEAR(valueOf(scores.setSize), 1.13624, 2e-5);
        CHECK_NEAR(valueOf(scores.undercovered), 0.19802, 2e-5);
        CHECK_NEAR(valueOf(bayesScores(example("pair")).aleatoric), 0.35632, 1e-5);
    }

    void theMeanCoverageOfSmallHeldOutSetsIsWhatTheoryPromises_data() {
        QTest::addColumn<int>("heldOut");
        QTest::addColumn<double>("expected");
        QTest::newRow("too few for any threshold") << 3 << 1.0;
        QTest::newRow("just enough") << 4 << 0.8;
        QTest::newRow("rounded up") << 12 << 11.0 / 13;
    }

    /// The rare class would never be among so few samples if they came in exact proportions.
    void theMeanCoverageOfSmallHeldOutSetsIsWhatTheoryPromises() {
        QFETCH(int, heldOut);
        QFETCH(double, expected);
        constexpr int draws = 600;
        Experiment experiment = example(
            "pair", {"classes.0.prior=9", "classes.1.prior=1", "decision.coverage=0.8", "networks=[]"});
        experiment.decision.heldOut = heldOut;
        Scene scene = finishedScene(experiment);
        Array coverages(draws);
        for (double& coverage : coverages) {
            ++scene.experiment.seed;
            fitCorrections(scene);
            coverage = valueOf(bestScores(scene, TrainingSetScores::Skip).coverage);
        }
        const double error = std::sqrt((coverages - coverages.mean()).square().mean() / draws);
        CHECK_NEAR(coverages.mean(), expected, 3.5 * error + 1e-9);
    }

    void aTableSetsItsThresholdOnRowsThatNothingElseSees() {
        const Experiment experiment =
            example("crabs", {"decision.coverage=0.8", "decision.fit_temperature=true"});
        std::set<Index> lines;
        Index count = 0;
        for (const HeldOutFor use : {HeldOutFor::Scores, HeldOutFor::Calibration, HeldOutFor::Coverage}) {
            const LabelledRows rows = heldOutRows(truthSpec(experiment), use);
            QVERIFY(rows.size() > 10);
            lines.insert(rows.lines.begin(), rows.lines.end());
            count += rows.size();
        }
        QCOMPARE(std::ssize(lines), count);
        const Scores scores = scoresOf(experiment).networks.front();
        QVERIFY(scores.coverage && scores.setSize && !scores.undercovered && !scores.groupingLoss);
    }

    void aBayesianLogisticRegressionHasTheExactPosteriorOfAGrid() {
        constexpr double prior = 2;
        const Scene scene = finishedScene(example(
            "pair", {"training.samples=200", bayesianOf(R"("kind": "logistic", "weight_prior": 2)", 1000)}));
        const TrainingSet& data = *scene.networks[1].trained->data;
        const Matrix xs{{-2, -0.7, 0, 0.4, 1.5}};
        const Array standard = data.standardiser.apply(xs).transpose();
        const Array signs = 2 * data.targets(0, data.size()).row(1).array() - 1;
        double total = 0;
        Array mean = Array::Zero(xs.cols());
        Array square = mean;
        for (const double slope : Array(Array::LinSpaced(150, 0, 6))) {
            for (const double bias : Array(Array::LinSpaced(100, -2, 2))) {
                const Array margins = signs * (slope * data.standardInputs.transpose().array() + bias);
                const double density = std::exp(-(-margins).exp().log1p().sum() - prior * slope * slope / 2);
                const Array output = 1 / (1 + (-slope * standard - bias).exp());
                total += density;
                mean += density * output;
                square += density * output.square();
            }
        }
        mean /= total;
        const Array deviation = (square / total - mean.square()).sqrt();
        const Eigen::ArrayXXd members = scene.networks[1].members(xs)[1];
        const Array ownMean = scene.networks[1].predictor()(xs).row(1);
        const Array ownDeviation = (members.colwise() - ownMean).square().rowwise().mean().sqrt();
        CHECK_BELOW((ownMean - mean).abs().maxCoeff(), 0.008);
        CHECK_BELOW((ownDeviation / deviation - 1).abs().maxCoeff(), 0.15);
    }

    /// With three classes, the members of a model of the right form should vary as refits on fresh samples
    /// do.
    void theMembersOfASoftmaxVaryAsMuchAsFreshDrawsDo() {
        const Experiment experiment =
            example("paper-three-class", {"training.samples=1500", "draws.count=200",
                                          bayesianOf(R"("kind": "logistic", "weight_prior": 0.01)", 400)});
        const Scene scene = finishedScene(experiment);
        const WeightedPoints& points = scene.truth->points();
        double variance = 0;
        for (const Eigen::ArrayXXd& own : scene.networks[1].members(points.inputs)) {
            variance +=
                ((own.colwise() - own.rowwise().mean()).square().rowwise().mean() * points.weights).sum() / 3;
        }
        const SpreadPtr spread = computeSpread(experiment, {}, 2, neverCancel);
        // The draws have exact class counts, and so vary a little less.
        CHECK_NEAR(valueOf(spread->networks[0].totalVariance) / variance, 0.85, 0.25);
        CHECK_NEAR(valueOf(spread->networks[1].totalVariance) / valueOf(spread->networks[0].totalVariance), 1,
                   0.05);
    }

    void theSlopesOfTheLinearisedNetworkAreItsDerivatives() {
        for (const Activation activation : {Activation::Sigmoid, Activation::Tanh, Activation::Relu}) {
            const MlpShape shape(3, {.hidden = {5, 4}, .activation = activation}, 3);
            const Vector weights = (3 * Array::LinSpaced(shape.weightCount, 1, 90)).sin();
            const Matrix inputs = Array::LinSpaced(21, 0, 40).cos().reshaped(3, 7);
            const auto at = [&](const Vector& own) {
                return MlpModel(shape, own, {Vector::Zero(3), Vector::Ones(3)})
                    .linearisedAt(inputs, Matrix{{1, -2, 0.5}});
            };
            for (Index i = 0; i < weights.size(); ++i) {
                const Vector step = 1e-6 * Vector::Unit(weights.size(), i);
                const Matrix change = (at(weights + step).values - at(weights - step).values) / 2e-6;
                CHECK_BELOW((change - at(weights).slopes[0].col(i)).cwiseAbs().maxCoeff(), 1e-7);
            }
        }
    }

    void theEntropyOfMembersIsSplitAndTheirBandIsJudged() {
        const Eigen::ArrayXXd second{{0, 1}, {0.5, 0.5}};
        const EntropySplit split = splitOfEntropy({1 - second, second});
        CHECK_NEAR(split.aleatoric[0], 0, 1e-6);
        CHECK_NEAR(split.epistemic[0], std::log(2), 1e-6);
        CHECK_NEAR(split.aleatoric[1], std::log(2), 1e-6);
        CHECK_NEAR(split.epistemic[1], 0, 1e-6);
        const Eigen::ArrayXXd members = Array::LinSpaced(19, 0.05, 0.95).transpose().replicate(3, 1);
        CHECK_NEAR(bandOf(members)(0, 0), 0.1, 1e-12);
        CHECK_NEAR(bandOf(members)(0, 1), 0.9, 1e-12);
        QCOMPARE(toList(heldByBand({members}, Matrix{{0.09, 0.11, 0.91}})), (std::vector<double>{0, 1, 0}));
    }

    void moreDataRemoveOnlyTheEpistemicDoubt() {
        for (const char* kind : {"bayesian", "ensemble"}) {
            const auto with = [kind](int samples) {
                return scoresOf(example("pair", {"training.samples=" + std::to_string(samples),
                                                 R"(networks=[{"name": "M", "kind": "logistic", )"
                                                 R"("weight_prior": 1}, {"kind": ")" +
                                                     std::string(kind) + R"(", "of": "M"}])"}))
                    .networks;
            };
            QVERIFY(!with(40)[0].epistemic);
            CHECK_BELOW(30 * valueOf(with(20'000)[1].epistemic), valueOf(with(40)[1].epistemic));
            CHECK_NEAR(valueOf(with(20'000)[1].aleatoric), 0.35632, 0.015);
        }
    }

    void aBayesianNetworkOfAnUnfitMemberIsRefusedWithTheCause() {
        const auto refusal = [](const std::string& member) {
            return errorFrom([&] { example("moons", {bayesianOf(member)}); });
        };
        CHECK_CONTAINS(refusal(R"("kind": "mlp")"), "trained by L-BFGS");
        CHECK_CONTAINS(refusal(R"("kind": "logistic", "weight_prior": 0)"), "weight prior above 0");
        CHECK_CONTAINS(refusal(R"("optimizer": "lbfgs", "hidden": [256, 256])"), "Hessian of 36 GB");
    }

    void addingABayesianNetworkBringsAMemberIfThereIsNone() {
        for (const char* name : {"pair", "twonorm", "crabs"}) {
            Experiment experiment = example(name, {R"(networks=[{"kind": "knn"}])", "training.samples=100"});
            addNetworkOf(experiment, familyOf(BayesianOptions{}));
            QCOMPARE(experiment.networks.size(), 3U);
            QVERIFY(scoresOf(experiment).networks.back().epistemic > 0);
        }
    }

    void productsAreEigensForEveryShapeAndLayout() {
        for (const auto& [rows, depth, columns] :
             {std::array<Index, 3>{1, 1, 1}, {13, 0, 5}, {24, 300, 8}, {53, 7, 131}}) {
            const Matrix left = Array::LinSpaced(rows * depth, 1, 900).sin().reshaped(rows, depth);
            const Matrix right = Array::LinSpaced(columns * depth, 2, 700).cos().reshaped(columns, depth);
            const Matrix expected = left * right.transpose();
            CHECK_BELOW((productOf(left, right.transpose()) - expected).norm(), 1e-10);
            const Eigen::MatrixXf flipped = left.transpose().cast<float>();
            Eigen::MatrixXf sum = Eigen::MatrixXf::Ones(rows + 2, columns);
            multiplyInto(sum.middleRows(1, rows), flipped.transpose(),
                         Eigen::MatrixXf(right.transpose().cast<float>()), Into::Add);
            CHECK_BELOW(
                (sum.middleRows(1, rows).cast<double>().array() - 1 - expected.array()).abs().maxCoeff(),
                1e-3);
            QVERIFY(sum.row(0).isOnes() && sum.row(rows + 1).isOnes());
        }
    }

    void aSweepOfAnAutomaticNumberShowsTwoScoresAndTheirSum() {
        DocumentContents contents =
            exampleContents("pair", {R"(networks=[{"name": "K", "kind": "knn"}])", "training.samples=200",
                                     R"(sweep.vary=[{"path": "networks.K.k", "values": [1, 150]}])",
                                     "sweep.score=bias_squared", "sweep.second_score=variance"});
        FigureSubject subject{contents, finishedScene(contents.experiment), framingFor(contents)};
        subject.sweep =
            computeSweep(planSweep({contents.experiment}, experimentWith, neverCancel), 2, neverCancel);
        const Figure figure = buildFigure("sweep", subject);
        const auto line = [&](const std::string& series) {
            const std::vector<Curve>& curves = figure.panels.at(0).curves;
            return curves.at(std::ranges::find(curves, series, &Curve::series) - curves.begin()).ys;
        };
        CHECK_BELOW(line("K:bias_squared:median")[0], line("K:bias_squared:median")[1]);
        CHECK_BELOW(line("K:variance:median")[1], line("K:variance:median")[0]);
        CHECK_NEAR(line("K:sum")[0], line("K:bias_squared:median")[0] + line("K:variance:median")[0], 1e-12);
    }

    void fukunagasProblemsHaveHisBayesErrors() {
        CHECK_NEAR(valueOf(bayesScores(example("fukunaga-i-i")).error), 0.10, 0.003);
        CHECK_NEAR(valueOf(bayesScores(example("fukunaga-i-4i")).error), 0.09, 0.003);
        CHECK_NEAR(valueOf(bayesScores(example("fukunaga-i-lambda")).error), 0.019, 0.002);
    }
};

PLAB_SUITE(UncertaintyTest)

}  // namespace plab::testing

#include "uncertainty_test.moc"
