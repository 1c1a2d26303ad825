#include "core/live/draws.h"
#include "core/runs/training_run.h"
#include "core/sweeps/sweep_findings.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

/// The part of the trainers' contract that is about data on which a careless fit breaks down.
class HardDataTest : public QObject {
    Q_OBJECT

    static Experiment withNetworks(const Experiment& experiment, const std::string& networks, int samples) {
        return experimentWith(experiment,
                              {{"networks", networks}, {"training.samples", std::to_string(samples)}});
    }
    /// Returns one score of the first network for each of the seeds from 1.
    static std::vector<double> overSeeds(Experiment experiment, int seeds,
                                         std::optional<double> Scores::*score) {
        std::vector<double> values;
        for (experiment.seed = 1; std::ssize(values) < seeds; ++experiment.seed) {
            values.push_back(
                valueOf(networkScores(finishedScene(experiment), 0, TrainingSetScores::Skip).*score));
        }
        return values;
    }
    static Experiment wide() {
        return experimentOf({{{Gaussian(std::vector(120, 0.0), std::vector(120, 1.0), 0)}},
                             {{Gaussian(std::vector(120, 0.3), std::vector(120, 1.0), 0)}}});
    }
    static Experiment hardProblem(const QString& name) {
        if (name == "heavy tails") {
            return example("cauchy", {"training.samples=1000"});
        }
        if (name == "bits") {
            return example("led", {"training.samples=1000"});
        }
        if (name == "more inputs than samples") {
            return withNetworks(wide(), "[]", 60);
        }
        const bool isConstant = name == "a constant class";
        return withNetworks(isConstant ? experimentOf({{{Bernoulli{0}}}, {{Bernoulli{0.7}}}})
                                       : experimentOf({{{Gaussian{-500, 1}}}, {{Gaussian{500, 1}}}}),
                            "[]", 300);
    }

private slots:
    void everyKindBeatsGuessing_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QStringList>("excused");
        // A line or one Gaussian for each class is the wrong model for tails without a variance.
        QTest::newRow("heavy tails") << "heavy tails"
                                     << QStringList{"gaussian", "naive-bayes", "linear", "logistic",
                                                    "gmdh",     "mixture",     "rbf"};
        QTest::newRow("bits") << "bits" << QStringList{};
        QTest::newRow("a constant class") << "a constant class" << QStringList{};
        QTest::newRow("far apart") << "far apart" << QStringList{};
        // Neither a full covariance for each class, nor the widths of 24 nodes, nor the best few inputs can
        // be told from so few samples.
        QTest::newRow("more inputs than samples")
            << "more inputs than samples" << QStringList{"gaussian", "mixture", "rbf", "gmdh"};
    }
    void everyKindBeatsGuessing() {
        QFETCH(QString, problem);
        QFETCH(QStringList, excused);
        for (const Family& family : families()) {
            if (!isBuiltIn(family)) {
                continue;
            }
            Experiment experiment = hardProblem(problem);
            experiment.networks = {{family.label, family.defaults}};
            const double guessing = 1 - 1 / static_cast<double>(experiment.classes.size());
            const double error = median(overSeeds(experiment, 3, &Scores::error));
            const double bound = excused.contains(family.kind.c_str())
                                     ? guessing + 0.05
                                     : (valueOf(bayesScores(experiment).error) + 4 * guessing) / 5;
            QVERIFY2(error < bound, qPrintable(QString("%1 errs %2").arg(family.kind.c_str()).arg(error)));
        }
    }

    void logisticRegressionSurvivesOutliers() {
        const Experiment experiment =
            experimentWith(Experiment(), {{"classes",
                                           "[{'likelihood': [{'kind': 'student', 'df': 0.5}]}, {'prior': "
                                           "0.25, 'likelihood': [{'mean': 2}]}]"},
                                          {"networks", "[{'kind': 'logistic'}]"}});
        CHECK_BELOW(std::ranges::max(overSeeds(experiment, 10, &Scores::error)), 0.21);
    }

    void lbfgsSeparatesClassesThatLieFarApart() {
        const Experiment experiment =
            withNetworks(hardProblem("far apart"), "[{'hidden': [3], 'optimizer': 'lbfgs'}]", 150);
        CHECK_BELOW(std::ranges::max(overSeeds(experiment, 10, &Scores::error)), 1e-9);
    }

    void aMixtureOfBitsGivesSoundProbabilities() {
        const Experiment constant =
            withNetworks(hardProblem("a constant class"), "[{'kind': 'mixture'}]", 2000);
        CHECK_NEAR(overSeeds(constant, 1, &Scores::error)[0], 0.15, 1e-9);
        const Experiment led = withNetworks(example("led"), "[{'kind': 'mixture'}]", 3000);
        CHECK_BELOW(overSeeds(led, 1, &Scores::logLoss)[0], valueOf(bayesScores(led).logLoss) + 0.2);
    }

    void aSharedCovarianceIgnoresWhatTheSamplesDoNotSpan() {
        const Experiment experiment =
            withNetworks(wide(), "[{'kind': 'gaussian', 'covariance': 'shared'}]", 40);
        CHECK_BELOW(median(overSeeds(experiment, 5, &Scores::logLoss)), 1);
    }

    void anExponentOfOneKeepsTheMiddleClass() {
        for (const char* optimizer : {"networks.MLP.optimizer=backprop", "networks.MLP.optimizer=lbfgs"}) {
            const Experiment experiment =
                example("paper-three-class",
                        {"networks=[{'name': 'MLP', 'cost': 'minkowski', 'exponent': 1}]", optimizer});
            CHECK_BELOW(std::ranges::max(overSeeds(experiment, 8, &Scores::error)), 0.23);
        }
    }

    void copiesOfASampleStayOnOneSideOfASplit() {
        const TrainingSet repeated = drawTrainingSet(
            dataSpec(example("pair", {"training.samples=300", "training.repeat_confused=3"})));
        const TrainingSet resampled =
            repeated.subset({0, 0, 0, 5, 5, 9, 40, 40, 41, 200, 200, 200, 200, 310, 310});
        for (const TrainingSet& set : {repeated, resampled, resampled.withInputs(2 * resampled.inputs)}) {
            std::array<std::set<double>, 2> sides;
            for (const bool isLow : {false, true}) {
                for (const Index row :
                     set.rowsByPlace([isLow](double place) { return (place < 0.3) == isLow; })) {
                    sides.at(isLow ? 1 : 0).insert(set.inputs(0, row));
                }
            }
            QVERIFY(!sides[0].empty() && !sides[1].empty());
            QVERIFY(std::ranges::find_first_of(sides[0], sides[1]) == sides[0].end());
        }
    }

    void aRightModelHasHardlyAnyBiasAtFewDraws() {
        Experiment experiment = example("pair", {"networks=[{'kind': 'gaussian', 'covariance': 'shared'}]",
                                                 "training.samples=400", "draws.count=4"});
        double bias = 0;
        double variance = 0;
        for (experiment.seed = 0; experiment.seed < 400; experiment.seed += 4) {
            const NetworkSpread spread = computeSpread(experiment, {}, 1)->networks[0];
            bias += valueOf(spread.totalBiasSquared);
            variance += valueOf(spread.totalVariance);
        }
        // The mean of four draws alone would give a third. What is left comes from never reporting less than
        // 0.
        CHECK_BELOW(bias / variance, 0.2);
        CHECK_NEAR(biasSquaredOf(0.5, 0.9, 10), 0.4, 1e-12);
    }

    void aSlopesIntervalUsuallyHoldsTheTrueSlope() {
        const Array sizes{{30, 100, 300, 1000, 3000}};
        RandomStream random({1}, Purpose::Test);
        int held = 0;
        double width = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const Matrix scores = Matrix::NullaryExpr(
                10, 5, [&](Index, Index cell) { return random.between(0.3, 1.7) / std::sqrt(sizes[cell]); });
            const Interval interval = slopeInterval(sizes, scores).value();
            held += interval.contains(-0.5) ? 1 : 0;
            width += interval.length() / 100;
        }
        QVERIFY(held >= 88);
        CHECK_BELOW(width, 0.3);
        QVERIFY(!slopeInterval(sizes, Matrix::Ones(4, 5)));
    }
};

PLAB_SUITE(HardDataTest)

}  // namespace plab::testing

#include "hard_data_test.moc"
