#include "core/base/statistics.h"
#include "core/live/batches.h"
#include "core/live/live_view.h"
#include "core/problem/component.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class DrawsTest : public QObject {
    Q_OBJECT

    static Experiment small(std::vector<std::string> changes = {}) {
        changes.insert(changes.begin(), {"training.samples=300", "draws.count=20", "decision.reject_below=0",
                                         "networks.MLP.min_presentations=4000"});
        return example("pair", changes);
    }

    static bool areSame(const SpreadOfDraws& one, const SpreadOfDraws& other) {
        return std::ranges::equal(one.networks, other.networks,
                                  [](const NetworkSpread& a, const NetworkSpread& b) {
                                      return a.median == b.median && a.totalVariance == b.totalVariance;
                                  });
    }

private slots:
    void keptNumbersAndThreadsChangeNoResult() {
        DrawStore store;
        for (const char* change :
             {"seed=1", "classes.0.likelihood.0.mean=-2", "training.samples=700", "training.samples=90",
              "seed=5", "training.weights_draw=1", "networks.MLP.min_presentations=9000"}) {
            const Experiment experiment = small({change});
            QVERIFY2(areSame(*computeSpread(experiment, {}, 3, neverCancel, {&store}),
                             *computeSpread(experiment, {}, 1)),
                     change);
        }
    }

    void numbersThatExceedTheBudgetAreNotKept() {
        const DataSpec spec = dataSpec(small());
        KeptNumbers ample(1e6);
        KeptNumbers tight(1000);
        const auto longer = ample.order(300, {}, 900);
        QVERIFY(ample.variates(spec, 0) == ample.variates(spec, 0) && ample.order(300, {}, 600) == longer);
        QVERIFY(ample.variates(spec, 0) && !tight.variates(spec, 0) && !tight.order(300, {}, 900));
        QVERIFY(drawTrainingSetWith(&tight, spec, neverCancel).inputs ==
                drawTrainingSetWith(&ample, spec, neverCancel).inputs);
    }

    void vectorisedQuantilesAreExactToRounding() {
        RandomStream stream({}, Purpose::Samples);
        const Variates variates(stream, 1, 20'000);
        const Array exact = variates.uniforms.col(0).unaryExpr([](double proportion) {
            return quantile(Gaussian{0, 1}, proportion);
        });
        CHECK_BELOW((variates.deviates.col(0) - exact).abs().maxCoeff(), 1e-14);
    }

    void singlePrecisionMovesNoOutputByMuch() {
        for (const char* change :
             {"networks.MLP.activation=sigmoid", "networks.MLP.activation=relu", "networks.MLP.hidden=[8,8]",
              "networks.MLP.cost=normalized-likelihood", "networks.MLP.step=30"}) {
            const TrainedNetworkPtr trained =
                finishedScene(example("two-inputs-three-class", {"training.samples=333", change}))
                    .networks[0]
                    .trained;
            const Model& model = *trained->snapshot.model;
            for (const double scale : {1.0, 1e40}) {
                const Matrix inputs = trained->data->inputs * scale;
                CHECK_BELOW((model.predictQuickly(inputs) - model.predict(inputs)).cwiseAbs().maxCoeff(),
                            1e-5);
            }
        }
    }

    void aCorrectionRetrainsNoDraw() {
        DrawStore store;
        const auto modelsAfter = [&store](const std::vector<std::string>& changes) {
            computeSpread(small(changes), {}, 2, neverCancel, {&store});
            return std::pair(store.kept(0).back()->snapshot.model, store.kept(1).back()->snapshot.model);
        };
        const auto first = modelsAfter({});
        QVERIFY(modelsAfter({"decision.temperature=2"}) == first);
        const auto resized = modelsAfter({"networks.RBF.nodes=5"});
        QVERIFY(resized.first == first.first && resized.second != first.second);
    }

    void theBandHoldsTheQuantilesOfTheDraws() {
        const NetworkSpread spread = computeSpread(small(), {}, 2)->networks[2];
        for (Index i = 0; i < spread.median.size(); i += 7) {
            std::vector<double> values;
            std::ranges::transform(spread.draws, std::back_inserter(values),
                                   [i](const CurvesPtr& draw) { return (*draw)(i); });
            const Quantiles wanted = Quantiles::of(values);
            QVERIFY(spread.low(i) == wanted.low && spread.median(i) == wanted.median &&
                    spread.high(i) == wanted.high);
        }
    }

    void aDragGetsFreshDrawsAndItsEndTheirScores() {
        LiveView live;
        ViewPtr view;
        bool wasUnscored = false;
        const auto settle = [&] {
            return QTest::qWaitFor(
                [&] {
                    if (ViewPtr news = live.poll()) {
                        view = std::move(news);
                        wasUnscored = wasUnscored || !view->isScored;
                    }
                    return !live.busy();
                },
                60'000);
        };
        DocumentContents contents{{small()}};
        for (const double mean : {-1.1, -1.2, -1.3}) {
            ownProblem(contents.experiment).likelihoods[0][0].shape = Gaussian{mean, 1};
            live.request({contents, lastTick, true});
        }
        QVERIFY(settle());
        QVERIFY(view->scene.experiment == contents.experiment && view->scene.hasCurrentSpread() &&
                wasUnscored);
        QVERIFY(view->scores.networks[0].error && !view->scores.networks[0].variance);
        QCOMPARE(view->scene.spread->count, 20);

        live.request({contents, lastTick, false});
        QVERIFY(settle());
        QVERIFY(view->scores.networks ==
                scoreScene(finishedSubject(contents).scene, TrainingSetScores::Skip).networks);
        QVERIFY(view->scores.networks[0].variance.has_value());
    }

    void eachNetworkHasAPanelWithTheTruthOnTopAndItsOwnPin() {
        DocumentContents contents{{small()}};
        contents.pins.push_back({small({"training.samples=40"}), lastTick, {}});
        const FigureSubject subject = finishedSubject(contents);
        const Figure figure = buildFigure("posteriors", subject);
        QCOMPARE(figure.panels.size(), 3U);
        QCOMPARE(figure.panels[0].curves.back().series, "true:Right");
        for (std::size_t i = 0; const Panel& panel : figure.panels) {
            const std::string& name = contents.experiment.networks[i++].name;
            QCOMPARE(panel.title, name);
            QCOMPARE(panel.bands.size(), 4U);
            QCOMPARE(panel.bands.front().series, "Pinned: Samples 40:" + name + ":Left:10–90%");
        }
        CHECK_BELOW(valueOf(subject.scene.spread->networks[0].totalVariance),
                    valueOf(subject.pins[0]->networks[0].scores.variance));
    }

    void twoInputsGiveAFanOfBoundaries() {
        const Panel map =
            buildFigure("map", finishedSubject(exampleContents("two-inputs-xor",
                                                               {"training.samples=100", "draws.count=5"})))
                .panels[0];
        QCOMPARE(std::ranges::count_if(map.curves,
                                       [](const Curve& curve) {
                                           return curve.series.starts_with("MLP boundary") &&
                                                  curve.xs.size() > 10;
                                       }),
                 5);
    }
};

PLAB_SUITE(DrawsTest)

}  // namespace plab::testing

#include "draws_test.moc"
