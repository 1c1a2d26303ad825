#include "core/live/live_view.h"

#include "core/base/errors.h"
#include "core/experiment/input_space.h"
#include "core/plots/catalogue.h"
#include "core/runs/memory.h"

namespace plab {
namespace {

/// Networks that retrain within this time appear together with the edit, and so never flicker dim.
constexpr std::chrono::milliseconds patience{45};

std::string memoryRefusal(const Experiment& experiment) {
    try {
        threadsThatFit(experiment, Workload::LiveRun);
        if (experiment.draws.count > 1) {
            threadsThatFit(experiment, Workload::Draws);
        }
    } catch (const InputError& error) {
        return std::string("is not trained. ") + error.what();
    }
    return {};
}

}  // namespace

void LiveView::request(ViewRequest wanted) {
    const Work& work = wanted.work;
    TruthSpec spec = truthSpec(work.experiment);
    const bool hasNewClasses = !truth_ || truth_->spec() != spec;
    if (hasNewClasses) {
        truth_ = std::make_shared<SharedTruth>(std::move(spec));
        truthMaker_.restart(
            [truth = truth_](const Checkpoint& checkpoint) { return truth->get(checkpoint); });
    }
    if (columnNames(work.experiment) != columnNames(wanted_.work.experiment) ||
        work.view.plane.pair != wanted_.work.view.plane.pair) {
        refit();
    }
    if (!framing_ || (!wanted.holdAxes && (hasNewClasses || wanted_.holdAxes))) {
        framing_ = framingFor(work, framing_);
    }
    pins_.request(work.pins);
    refusal_ = memoryRefusal(work.experiment);
    if (refusal_.empty()) {
        spread_.request(work.experiment, work.view.plane);
        training_.request(work.experiment, wanted.tick,
                          plotInfo(work.view.plot).needsHistory ? truth_ : nullptr);
    } else {
        spread_.clear();
        training_.clear();
    }
    wanted_ = std::move(wanted);
    if (!std::exchange(outdated_, true)) {
        outdatedSince_ = Clock::now();
    }
}

void LiveView::clear() {
    training_.clear();
    spread_.clear();
    composer_.abandon();
    refit();
    outdated_ = false;
}

ViewPtr LiveView::poll() {
    const bool hasNewDraws = spread_.poll();
    const bool hasNewPins = pins_.poll();
    if ((training_.poll() || hasNewDraws || hasNewPins) && !std::exchange(outdated_, true)) {
        outdatedSince_ = Clock::now();
    }
    ViewPtr view = composer_.take().value_or(nullptr);
    if (outdated_ && !composer_.busy() && (!training_.busy() || Clock::now() - outdatedSince_ > patience)) {
        compose();
    }
    return view;
}

void LiveView::compose() {
    outdated_ = false;
    Framing framing = framing_.value_or(Framing{});
    framing.isCoarse = wanted_.holdAxes || wanted_.isPlaying;
    std::vector<NetworkState> networks = training_.states();
    const Experiment& experiment = wanted_.work.experiment;
    networks.resize(experiment.networks.size(), {.failure = refusal_});
    Subject subject{
        wanted_.work,  {experiment, nullptr, std::move(networks), spread_.spread(), spread_.isStale()},
        framing,       pins_.curves(),
        wanted_.sweep, wanted_.isSweepStale};
    composer_.submit(
        [subject = std::move(subject), truth = truth_, &best = best_](const Checkpoint& checkpoint) {
            auto view = std::make_shared<View>(View{subject});
            const Work& work = view->work;
            Scene& scene = view->scene;
            scene.truth = truth->get(checkpoint);
            dropForeignResults(scene);
            fitCorrections(scene);
            view->figure = buildFigure(work.view.plot, *view);
            checkpoint(0.5);
            if (best.truth != scene.truth || best.decision != scene.experiment.decision ||
                best.hasSpread != scene.hasCurrentSpread()) {
                best = {scene.truth, scene.experiment.decision, scene.hasCurrentSpread(),
                        bestScores(scene, TrainingSetScores::Skip)};
            }
            view->scores.bayes = best.scores;
            for (std::size_t i = 0; i < scene.networks.size(); ++i) {
                view->scores.networks.push_back(networkScores(scene, i, TrainingSetScores::Skip));
            }
            view->scores.guess = guessScores(work, *scene.truth);
            if (const LessonStep* step = currentStep(work)) {
                view->stepText = liveText(step->text, work, scene, view->scores);
                view->stepQuestion = liveText(step->question, work, scene, view->scores);
            }
            return view;
        });
}

}  // namespace plab
