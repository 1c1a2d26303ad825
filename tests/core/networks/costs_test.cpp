#include "core/analysis/measures.h"
#include "core/base/statistics.h"
#include "core/plots/builders/posteriors/teaching_marks.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class CostsTest : public QObject {
    Q_OBJECT

    static Matrix aimAt(const MlpOptions& options, const std::vector<double>& posteriors) {
        return options.aim({toPoints(posteriors), Matrix{{0, 1}}}).value();
    }

    static double medianDistance(Experiment experiment, int network = 0) {
        std::vector<double> distances;
        for (experiment.seed = 101; experiment.seed < 108; ++experiment.seed) {
            distances.push_back(valueOf(scoresOf(experiment).networks[network].posteriorRms));
        }
        return Quantiles::of(distances).median;
    }

private slots:
    void theAimsAreThoseOfTheClosedForms() {
        const std::vector posteriors{0.6, 0.8, 0.95};
        const auto missOf = [&](const MlpOptions& options, const std::vector<double>& right) {
            return (aimAt(options, posteriors) - toPoints(right)).cwiseAbs().maxCoeff();
        };
        CHECK_BELOW(missOf({.cost = Cost::Minkowski, .exponent = 1.5}, {0.6923, 0.9412, 0.9972}), 6e-5);
        CHECK_BELOW(missOf({.cost = Cost::Minkowski, .exponent = 4}, {0.5337, 0.6135, 0.7274}), 6e-5);
        CHECK_BELOW(missOf({.cost = Cost::Minkowski, .exponent = 1}, {1, 1, 1}), 1e-12);
        CHECK_BELOW(missOf({.cost = Cost::Minkowski, .exponent = 2}, posteriors), 1e-12);
        CHECK_BELOW(missOf({.cost = Cost::Focal, .focus = 2}, {0.5378, 0.6266, 0.7498}), 6e-5);
        CHECK_BELOW(missOf({.cost = Cost::Focal, .focus = 0}, posteriors), 1e-7);
    }

    void aNetworkReachesItsOwnCurve_data() {
        QTest::addColumn<QString>("network");
        QTest::addColumn<QString>("training");
        for (const QString optimizer : {"backprop", "lbfgs"}) {
            for (const QString cost : {R"("minkowski", "exponent": 1)", R"("minkowski", "exponent": 1.5)",
                                       R"("minkowski", "exponent": 4)", R"("minkowski", "exponent": 8)",
                                       R"("focal", "focus": 2)", R"("focal", "focus": 8)"}) {
                QTest::newRow(qPrintable(optimizer + cost))
                    << QString(R"({"optimizer": "%1", "cost": %2})").arg(optimizer, cost) << "smoothing=0";
            }
        }
        QTest::newRow("smoothed") << R"({"cost": "minkowski", "exponent": 1.5})"
                                  << "smoothing=0.2";
        QTest::newRow("noisy") << R"({"cost": "focal"})"
                               << "label_noise=[[1,0],[0.3,0.7]]";
    }

    /// As a root mean square over the inputs, and for a step, over those that are not near it.
    void aNetworkReachesItsOwnCurve() {
        QFETCH(QString, network);
        QFETCH(QString, training);
        Experiment experiment =
            example("pair", {"training.samples=20000", "networks=[" + network.toStdString() + "]",
                             "training." + training.toStdString()});
        const WeightedPoints points = truthOf(experiment)->points();
        const Array weights =
            (points.inputs.row(0).transpose().array().abs() > (network.contains(": 1}") ? 0.4 : 0))
                .select(points.bulkWeights, 0);
        const Matrix aim = aimOf(experiment, 0, points.inputs).value();
        std::vector<double> distances;
        for (experiment.seed = 101; experiment.seed < 106; ++experiment.seed) {
            distances.push_back(valueOf(distanceFromTruth(
                trainNetworks(experiment)[0]->snapshot.model->predict(points.inputs), aim, weights)));
        }
        qInfo("%.4f", Quantiles::of(distances).median);
        CHECK_BELOW(Quantiles::of(distances).median, 0.03);
        CHECK_BELOW(0.06, valueOf(distanceFromTruth(aim, points.targets, weights)));
    }

    /// For the pair, the nearest line is ½ + x ÷ 4.
    void theLinearKindIsLeastSquares() {
        const Matrix outputs =
            trainNetworks(example("pair", {"training.samples=200000", R"(networks=[{"kind": "linear"}])"}))[0]
                ->snapshot.model->predict(toPoints({-4, 0, 1}));
        CHECK_BELOW((outputs - Matrix{{1.5, 0.5, 0.25}, {-0.5, 0.5, 0.75}}).cwiseAbs().maxCoeff(), 0.01);
    }

    void truePosteriorsAreWorthManySamples() {
        // Not a GMDH, whose few cubics are further from the truth than the labels' chance puts them.
        for (const std::string kind : {"mlp", "rbf", "knn"}) {
            const std::string networks =
                QString(R"(networks=[{"kind": "%1"}])").arg(kind.c_str()).toStdString();
            CHECK_BELOW(medianDistance(example(
                            "pair", {networks, "training.samples=200", "training.targets=posteriors"})),
                        0.6 * medianDistance(example("pair", {networks, "training.samples=200"})));
        }
    }

    void aConstantNodeOutlastsTheOthersAndTailNodesLieInTheTails() {
        const auto trained = trainNetworks(example(
            "pair", {R"(networks=[{"kind": "rbf", "bias": true}, {"kind": "rbf", "tail_nodes": 2}])"}));
        CHECK_NEAR(trained[0]->snapshot.model->predict(toPoints({1e3})).sum(), 1, 1e-3);
        const Parameters parameters = insidesOf(*trained[1]->snapshot.model).parameters();
        const auto& centres =
            std::get<Matrix>(std::ranges::find(parameters, "centres", &Parameter::key)->value);
        QCOMPARE(centres.rows(), 26);
        CHECK_BELOW(centres.topRows(24).cwiseAbs().maxCoeff(), centres.bottomRows(2).cwiseAbs().minCoeff());
    }
};

PLAB_SUITE(CostsTest)

}  // namespace plab::testing

#include "costs_test.moc"
