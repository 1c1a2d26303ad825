#include "core/live/kept_scores.h"
#include "core/live/frame_pacer.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class KeptScoresTest : public QObject {
    Q_OBJECT

    class CountingModel final : public Model {
    public:
        Matrix predict(const Matrix& inputs) const override {
            ++calls;
            return Matrix::Constant(2, inputs.cols(), 0.5);
        }

        mutable int calls = 0;
    };

private slots:
    void aNetworkIsAskedAgainOnlyWhenItsScoresCouldDiffer() {
        Scene scene = finishedScene(example("pair", {"training.samples=100"}));
        const auto model = std::make_shared<CountingModel>();
        TrainedNetwork counted = *scene.networks[0].trained;
        counted.snapshot.model = model;
        scene.networks[0].trained = std::make_shared<const TrainedNetwork>(counted);
        KeptScores kept;
        CHECK_NEAR(valueOf(kept.of(scene).networks[0].error), 0.5, 1e-6);
        const int first = model->calls;
        scene.networks[1].stale = true;
        QVERIFY(!kept.of(scene).networks[1].error);
        QCOMPARE(model->calls, first);
        scene.experiment.decision.rejectBelow = 0.6;
        CHECK_NEAR(valueOf(kept.of(scene).networks[0].rejectRate), 1, 1e-6);
    }

    void aMoveIsDrawnAtOnceAndScoredWhenTheHandPauses() {
        using namespace std::chrono_literals;
        const Clock::time_point start = Clock::now();
        FramePacer pacer;
        pacer.noteRequest({}, start);
        QVERIFY(!pacer.isDue(true, start + 10ms) && pacer.isDue(true, start + 50ms) &&
                pacer.isDue(false, start));
        pacer.noteRequest({.isDragged = true, .moves = true, .retrains = true}, start);
        QVERIFY(pacer.isDue(true, start) && !pacer.wantsScores(false, start));
        pacer.noteComposed(false, start);
        pacer.catchUpOnScores(start + 50ms);
        QVERIFY(pacer.owesAnything() && !pacer.isDue(false, start + 50ms));
        pacer.catchUpOnScores(start + 200ms);
        QVERIFY(pacer.isDue(true, start + 200ms) && pacer.wantsScores(false, start + 200ms));
        pacer.noteComposed(true, start + 200ms);
        QVERIFY(!pacer.owesAnything());
    }
};

PLAB_SUITE(KeptScoresTest)

}  // namespace plab::testing

#include "kept_scores_test.moc"
