#include "core/networks/families.h"
#include "core/networks/timeline.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

#include <numbers>

namespace plab::testing {

class ConventionalTest : public QObject {
    Q_OBJECT

    static TrainingSetPtr setOf(const std::vector<double>& values, const std::vector<std::uint8_t>& labels) {
        return std::make_shared<const TrainingSet>(
            toPoints(values).reshaped(Eigen::AutoSize, std::ssize(labels)), labels, Matrix::Identity(2, 2));
    }

    static ModelPtr fitted(const NetworkOptions& options, const TrainingSetPtr& data,
                           const ProgressCallback& onProgress = neverCancel) {
        const std::unique_ptr<Trainer> trainer = familyOf(options).makeTrainer(options, data, {});
        return trainer->advanceTo(trainer->stepsAt(lastTick), onProgress).model;
    }

    static double outputAt(const ModelPtr& model, double x) { return model->predict(toPoints({x}))(1); }

    static double normal(double x, double mean, double variance) {
        return std::exp(-0.5 * (x - mean) * (x - mean) / variance) /
               std::sqrt(2 * std::numbers::pi * variance);
    }

    static std::vector<NetworkOptions> everyKind() {
        return {GaussianOptions{},
                GaussianOptions{Covariance::Shared},
                GaussianOptions{Covariance::Diagonal},
                MixtureOptions{},
                MixtureOptions{3},
                ParzenOptions{},
                KnnOptions{1},
                LogisticOptions{0.1}};
    }

private slots:
    void gaussiansAreThoseOfMaximumLikelihood() {
        const TrainingSetPtr data = setOf({0, 20, 30, 50, 70, 50}, {0, 0, 1, 1, 1, 1});
        const auto posterior = [](double first, double second) { return 2 * second / (first + 2 * second); };
        const ModelPtr full = fitted(GaussianOptions{}, data);
        CHECK_NEAR(outputAt(full, 25), posterior(normal(25, 10, 100), normal(25, 50, 200)), 1e-12);
        CHECK_NEAR(std::exp(full->logLikelihoods(toPoints({25}))(1)), normal(25, 50, 200), 1e-14);
        CHECK_NEAR(outputAt(fitted(GaussianOptions{Covariance::Shared}, data), 25),
                   posterior(normal(25, 10, 1000.0 / 6), normal(25, 50, 1000.0 / 6)), 1e-12);
    }

    void onlyAFullCovarianceSeesACorrelation() {
        const TrainingSetPtr data =
            setOf({2, 2, -2, -2, 1, -1, -1, 1, 2, -2, -2, 2, 1, 1, -1, -1}, {0, 0, 0, 0, 1, 1, 1, 1});
        const Eigen::Vector2d point(1, 1);
        // Both have the variances 4 and 1 along the diagonals, so the log odds are ½ (2/4 − 2/1).
        CHECK_NEAR(fitted(GaussianOptions{}, data)->predict(point)(1), 1 / (1 + std::exp(0.75)), 1e-12);
        CHECK_NEAR(fitted(GaussianOptions{Covariance::Diagonal}, data)->predict(point)(1), 0.5, 1e-12);
    }

    void parzenSumsAKernelOnEachSample() {
        for (const int samples : {40, 9000}) {
            const auto data = std::make_shared<const TrainingSet>(
                drawTrainingSet(dataSpec(example("pair", {"training.samples=" + std::to_string(samples)}))));
            const ModelPtr model = fitted(ParzenOptions{0.2}, data);
            const double variance = std::pow(0.2 * data->standardiser.deviation[0], 2);
            for (const double x : {-2.0, 0.1, 1.5}) {
                Eigen::Vector2d sums(0, 0);
                for (Index n = 0; n < samples; ++n) {
                    sums[data->labels[n]] += normal(x, data->inputs(0, n), variance);
                }
                CHECK_NEAR(outputAt(model, x), sums[1] / sums.sum(), samples < 1000 ? 1e-12 : 3e-4);
            }
        }
    }

    void nearestNeighboursAreThoseOfAFullSearch() {
        const auto data = std::make_shared<const TrainingSet>(
            drawTrainingSet(dataSpec(example("two-inputs-xor", {"training.samples=700"}))));
        const Matrix points = data->inputs.leftCols(40).array() + 0.3;
        for (const int k : {1, 7, 150}) {
            const Matrix outputs = fitted(KnnOptions{k}, data)->predict(points);
            for (Index n = 0; n < points.cols(); ++n) {
                const Vector distances =
                    (data->standardInputs.colwise() - data->standardiser.apply(points).col(n))
                        .colwise()
                        .norm();
                std::vector<double> sorted = toList(distances);
                std::ranges::sort(sorted);
                CHECK_NEAR(outputs(1, n),
                           (distances(data->rowsOf(1)).array() <= sorted[k - 1]).cast<double>().sum() / k,
                           1e-12);
            }
        }
    }

    void tiedNeighboursShareTheLastVotes() {
        const TrainingSetPtr data = setOf({0.1, 0.1, 0.1, 0.2, 0.3, 9}, {0, 0, 0, 1, 1, 1});
        CHECK_NEAR(outputAt(fitted(KnnOptions{2}, data), 0.2), (1 + 0.25) / 2, 1e-12);
        const ModelPtr all = fitted(KnnOptions{1000}, data);
        CHECK_NEAR(outputAt(all, 9), 0.5, 1e-12);
        QCOMPARE(all->topology(), "k = 6, every sample");
    }

    /// There the gradient of the summed cost, Σ (output − target) x, balances prior × weight.
    void logisticRegressionStopsAtItsOptimum() {
        for (const char* name : {"pair", "paper-three-class"}) {
            const auto data = std::make_shared<const TrainingSet>(
                drawTrainingSet(dataSpec(example(name, {"training.samples=90"}))));
            const ModelPtr model = fitted(LogisticOptions{2}, data);
            const Matrix misses = model->predict(data->inputs) - data->targets(0, data->size());
            CHECK_BELOW(misses.rowwise().sum().cwiseAbs().maxCoeff(), 0.02);
            for (const Link& link : insidesOf(*model).links()) {
                CHECK_NEAR(misses.row(link.to.index).dot(data->standardInputs.row(0)),
                           -2 * valueOf(link.weight), 0.02);
            }
        }
    }

    void theMixtureFindsHowManyComponentsThereAre() {
        const auto topologyFor = [](const char* name) {
            return trainNetworks(example(name, {R"(networks=[{"kind": "mixture"}])"}))[0]
                ->snapshot.model->topology();
        };
        QCOMPARE(topologyFor("paper-two-class"), "2 + 2 components");
        QCOMPARE(topologyFor("paper-three-class"), "1 + 1 + 1 components");
    }

    void degenerateSamplesGiveSoundProbabilities() {
        const std::vector<TrainingSetPtr> sets{
            setOf({0, 1, 2, 9}, {0, 0, 0, 1}),                                // A class of one
            setOf({0, 0, 0, 9, 9, 9}, {0, 0, 0, 1, 1, 1}),                    // No spread
            setOf({0, 0, 1, 1, 2, 2, 7, 7, 8, 8, 9, 9}, {0, 0, 0, 1, 1, 1}),  // An input that repeats another
            setOf({0, 5, 1, 5, 2, 5, 7, 5, 8, 5, 9, 5}, {0, 0, 0, 1, 1, 1})};  // A constant input
        for (const NetworkOptions& options : everyKind()) {
            for (const TrainingSetPtr& data : sets) {
                const ModelPtr model = fitted(options, data);
                const Matrix outputs = model->predict(data->inputs);
                QVERIFY2(outputs(0, 0) > 0.5 && outputs(1, Eigen::indexing::last) > 0.5,
                         familyOf(options).kind.c_str());
                const Matrix far = model->predict(Matrix::Constant(data->inputCount(), 1, 1e300));
                QVERIFY2(far.minCoeff() >= 0 && std::abs(far.sum() - 1) < 1e-3,
                         familyOf(options).kind.c_str());
            }
            CHECK_BELOW(outputAt(fitted(options, setOf({0, 1, 2}, {0, 0, 0})), 1), 1e-3);
        }
        CHECK_CONTAINS(fitted(GaussianOptions{}, sets[2])->topology().c_str(), "singular");
    }

    void whatConsultsItsSamplesCanBeCancelledInFittingAndInPredicting() {
        const auto data = std::make_shared<const TrainingSet>(
            drawTrainingSet(dataSpec(example("haykin", {"training.samples=100000"}))));
        for (const NetworkOptions& options : std::vector<NetworkOptions>{ParzenOptions{}, KnnOptions{}}) {
            int calls = 0;
            const auto cancelSoon = [&calls](auto... /*done*/) {
                if (++calls % 5 == 0) {
                    throw Cancelled{};
                }
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, fitted(options, data, cancelSoon));
            const ModelPtr model = fitted(options, data);
            const CancelScope scope(cancelSoon);
            QVERIFY_THROWS_EXCEPTION(Cancelled, model->predict(data->inputs.leftCols(1000)));
        }
    }
};

PLAB_SUITE(ConventionalTest)

}  // namespace plab::testing

#include "conventional_test.moc"
