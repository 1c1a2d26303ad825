#include "core/edits/edits.h"
#include "core/lessons/controls.h"
#include "core/live/live_view.h"
#include "core/networks/timeline.h"
#include "tests/support/experiments.h"
#include "tests/support/gated_trainer.h"
#include "tests/support/suite.h"

namespace plab::testing {

class LiveTest : public QObject {
    Q_OBJECT

private:
    static Experiment small() { return example("pair", {"training.samples=400"}); }

    bool pollUntil(LiveView& live, const std::function<bool()>& isDone) {
        return QTest::qWaitFor(
            [&] {
                if (ViewPtr view = live.poll()) {
                    view_ = std::move(view);
                }
                return isDone();
            },
            60'000);
    }

    void settle(LiveView& live) {
        QVERIFY(pollUntil(live, [&live] { return !live.busy(); }));
    }

    ViewPtr view_;

private slots:
    void liveScoresAreThoseOfTheCommandLine() {
        LiveView live;
        for (const int tick : {0, 50, 10, lastTick}) {
            DocumentContents learning{{small()}};
            learning.view.plot = "learning";
            live.request({learning, tick});
            settle(live);
        }
        QVERIFY(view_->scores.networks ==
                scoreScene(finishedScene(small()), TrainingSetScores::Skip).networks);
        QCOMPARE(view_->scene.networks[0].trained->history.back().tick, lastTick);
    }

    void aDragKeepsTheChosenPriorAndItsReleaseChoosesAgain() {
        LiveView live;
        Experiment experiment = example("spirals", {"training.samples=300", "networks=[]"});
        addNetworkOf(experiment, familyOf(MlpOptions{}));
        const auto trainedAfter = [&](bool isDragged) {
            live.request({DocumentContents{{experiment}}, lastTick, isDragged});
            settle(live);
            return view_->scene.networks[0].trained;
        };
        const TrainedNetworkPtr before = trainedAfter(false);
        experiment.decision.rejectBelow = 0.8;
        QVERIFY(trainedAfter(true) == before);
        // Nothing is left to learn.
        ownProblem(experiment).likelihoods[1] = ownProblem(experiment).likelihoods[0];
        const TrainedNetworkPtr during = trainedAfter(true);
        QVERIFY(during->spec.data == dataSpec(experiment) &&
                during->snapshot.tuning == before->snapshot.tuning);
        const TrainedNetworkPtr after = trainedAfter(false);
        QVERIFY(after->spec == trainingSpec(experiment, 0));
        CHECK_BELOW(before->snapshot.tuning.value().weightPrior, after->snapshot.tuning.value().weightPrior);
    }

    void anEditRetrainsOnlyWhatItAffects() {
        Gate gate;
        LiveView live(gate.factory());
        Experiment experiment = small();
        const auto madeAfter = [&](const std::function<void()>& edit) {
            edit();
            live.request({DocumentContents{{experiment}}, lastTick});
            settle(live);
            return gate.made.exchange(0);
        };
        QCOMPARE(madeAfter([] {}), 3);
        QCOMPARE(madeAfter([&] { std::get<RbfOptions>(experiment.networks[1].options).nodes = 5; }), 1);
        QCOMPARE(madeAfter([&] { experiment.decision.rejectBelow = 0.9; }), 0);
        QCOMPARE(madeAfter([&] {
                     experiment.decision = {0.5, AssumedPriors::Estimated, {{0, 1}, {10, 0}}, 2, true};
                 }),
                 0);
        QCOMPARE(madeAfter([&] { experiment.training.labelNoise = 0.1; }), 3);
        QCOMPARE(madeAfter([&] { renameClass(experiment, 0, "Other"); }), 0);
        QCOMPARE(madeAfter([&] { renameNetwork(experiment, 0, "Other"); }), 0);
        QCOMPARE(madeAfter([&] { ++experiment.training.weightsDraw; }), 1);
        QCOMPARE(madeAfter([&] { removeNetwork(experiment, 0); }), 0);
        QCOMPARE(madeAfter([&] { ++experiment.training.dataDraw; }), 2);
    }

    void combinationsTrainNoMemberAgain() {
        Gate gate;
        LiveView live(gate.factory());
        DocumentContents contents =
            exampleContents("two-sensors", {"training.samples=300", "view.plot=learning"});
        for (const int tick : {30, 10, lastTick}) {
            live.request({contents, tick});
            settle(live);
        }
        QCOMPARE(gate.made, std::ranges::count_if(contents.experiment.networks, [](const NetworkSpec& spec) {
                     return membersOf(spec) == nullptr;
                 }));
        const Scene whole = finishedScene(contents.experiment, true);
        QVERIFY(view_->scores.networks == scoreScene(whole, TrainingSetScores::Skip).networks);
        QVERIFY(std::ranges::equal(view_->scene.networks.back().trained->history,
                                   whole.networks.back().trained->history, {}, &LearningPoint::distance,
                                   &LearningPoint::distance));
    }

    void aCombinationScoresNoTickWhoseModelsWereNotKept() {
        const Scene scene = finishedScene(example("two-sensors", {"training.samples=100"}), true);
        TrainedNetwork large = *scene.networks[0].trained;
        for (LearningPoint& point : large.history) {
            point.model = point.tick > 5 ? nullptr : point.model;
        }
        const TrainingSpec& spec = scene.networks[2].trained->spec;
        const TrainedNetworkPtr inner =
            combinedNetwork(spec, {std::make_shared<const TrainedNetwork>(large), scene.networks[1].trained});
        const TrainedNetworkPtr outer = combinedNetwork(spec, {inner, scene.networks[1].trained});
        QCOMPARE(std::ranges::count_if(
                     outer->history,
                     [](const LearningPoint& point) { return point.tick > 5 && point.tick < lastTick; }),
                 0);
    }

    void oldCurvesAreDimmedAndUnscoredUntilReplaced() {
        Gate gate;
        LiveView live(gate.factory());
        live.request({DocumentContents{{small()}}, lastTick});
        settle(live);
        gate.isOpen = false;
        Experiment moved = small();
        ownProblem(moved).likelihoods[0][0].shape = Gaussian{-3, 1};
        live.request({DocumentContents{{moved}}, lastTick});
        QVERIFY(pollUntil(live, [&] {
            return view_->scene.experiment == moved && view_->scene.networks[0].progress == 0.25;
        }));
        QVERIFY(view_->scene.networks[0].stale);
        QVERIFY(view_->scores.networks[0] == Scores{});
        CHECK_NEAR(valueOf(view_->scores.bayes.error), 0.02275, 1e-5);
        const auto& curves = view_->figure.panels[2].curves;
        CHECK_BELOW(std::ranges::find(curves, "MLP", &Curve::series)->stroke.ink.opacity, 0.5);

        QVERIFY(pollUntil(live, [&] { return gate.waiting == 3; }));
        moved.seed = 9;
        live.request({DocumentContents{{moved}}, lastTick});
        QVERIFY(pollUntil(live, [&] { return gate.cancelled == 3; }));
        gate.isOpen = true;
        settle(live);
        QVERIFY(view_->scores.networks == scoreScene(finishedScene(moved), TrainingSetScores::Skip).networks);
    }

    void lackOfMemoryIsExplainedAndRecoveredFrom() {
        Gate gate;
        LiveView live(gate.factory());
        gate.runsOutOfMemory = true;
        live.request({DocumentContents{{small()}}, lastTick});
        settle(live);
        CHECK_CONTAINS(view_->scene.networks[0].problem().c_str(), "memory");
        gate.runsOutOfMemory = false;
        live.request({DocumentContents{{example("pair", {"training.samples=100"})}}, lastTick});
        settle(live);
        QVERIFY(view_->scene.networks[0].isCurrent() && view_->scene.networks[0].problem().empty());
    }

    void theFailureOfAReplacedJobIsNotTheNewOnes() {
        std::atomic<int> made = 0;
        std::atomic<bool> isReplaced = false;
        NetworkWorker worker([&](const TrainingSpec& spec, TrainingSetPtr data) {
            if (made++ == 0) {
                isReplaced.wait(false);
                throw std::runtime_error("of the first job");
            }
            isReplaced.wait(true);
            return trainerFor(spec, std::move(data));
        });
        const auto request = [&worker](const Experiment& experiment) {
            worker.request({"MLP", trainingSpec(experiment, 0), lastTick},
                           std::make_shared<SharedData>(dataSpec(experiment)));
        };
        const auto signal = [&isReplaced](bool value) {
            isReplaced = value;
            isReplaced.notify_all();
        };
        request(small());
        QTRY_COMPARE(made, 1);
        request(example("pair", {"training.samples=100"}));
        signal(true);
        QTRY_COMPARE(made, 2);
        worker.poll();
        signal(false);
        QTRY_VERIFY((worker.poll(), !worker.busy()));
        QVERIFY(worker.state().isCurrent() && worker.state().failure.empty());
    }

    void aThreadThatWaitsForTheTruthCanBeCancelled() {
        std::atomic<bool> isBeingMade = false;
        SharedTruth truth(truthSpec(small()),
                          [&isBeingMade](const TruthSpec& spec, const ProgressCallback& onProgress) {
                              onProgress(0.25);
                              isBeingMade = true;
                              isBeingMade.wait(true);
                              return makeTruth(spec, onProgress);
                          });
        std::thread maker([&truth] { truth.get(); });
        const bool hasBegun = QTest::qWaitFor([&isBeingMade] { return isBeingMade.load(); });
        double reported = 0;
        const QString outcome = errorFrom([&] {
            truth.get([&reported](double done) {
                reported = done;
                throw InputError("stopped");
            });
        });
        isBeingMade = false;
        isBeingMade.notify_all();
        maker.join();
        QVERIFY(hasBegun && outcome == "stopped" && reported == 0.25);
    }

    /// Each setting is changed in turn, under corrections that depend on much, and no score may be left from
    /// before.
    void liveScoresFollowEverySetting() {
        DocumentContents contents = exampleContents(
            "pair", {"training.samples=200", "decision.fit_temperature=true", "decision.held_out=300",
                     "networks=[{'kind': 'logistic', 'name': 'L'}, {'kind': 'recalibrated', 'of': 'L'}]"});
        LiveView live;
        int changes = 0;
        for (const Setting<Setup>& setting : controlsOf(contents.experiment)) {
            const SettingInfo& info = setting.info;
            const SettingValue old = setting.get(contents);
            std::vector<SettingValue> others{old != SettingValue(true), 0.7, 7.0, 70.0};
            std::ranges::transform(info.choices, std::back_inserter(others), &Choice::key);
            const auto other = std::ranges::find_if(
                others, [&](const SettingValue& value) { return value != old && info.accepts(value); });
            if (other == others.end() || info.key.starts_with("view.") || info.key.starts_with("draws.")) {
                continue;
            }
            setting.set(contents, *other);
            live.request({contents, lastTick});
            settle(live);
            const SceneScores fresh = scoreScene(finishedScene(contents.experiment), TrainingSetScores::Skip);
            QVERIFY2(view_->scores.networks == fresh.networks && view_->scores.bayes == fresh.bayes,
                     info.key.c_str());
            ++changes;
        }
        QVERIFY(changes > 20);
    }

    void axesHoldStillUntilADragEnds() {
        LiveView live;
        live.request({DocumentContents{{small()}}, 0});
        settle(live);
        const Framing before = view_->framing;
        const Experiment far = example("pair", {"classes.1.likelihood.0.mean=30"});
        live.request({DocumentContents{{far}}, 0, true});
        settle(live);
        QVERIFY(view_->framing.input == before.input);
        QCOMPARE(view_->framing.likelihoodTop, before.likelihoodTop);
        live.request({DocumentContents{{far}}, 0, false});
        settle(live);
        QVERIFY(view_->framing.input.contains(32));
    }
};

PLAB_SUITE(LiveTest)

}  // namespace plab::testing

#include "live_test.moc"
