#include "core/live/live_view.h"

#include "core/base/errors.h"
#include "core/experiment/memory.h"
#include "core/figures/catalogue.h"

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
    const bool hasNewClasses = !truth_ || !haveSameTruth(wanted.experiment, wanted_.experiment);
    if (hasNewClasses) {
        truth_ = truthOf(wanted.experiment);
    }
    if (wanted.experiment.table || wanted_.experiment.table) {
        refit();  // A table's axes follow its columns, and no drag moves them
    }
    if (!framing_ || (!wanted.holdAxes && (hasNewClasses || wanted_.holdAxes))) {
        framing_ = framingFor(wanted.experiment, framing_);
    }
    wanted_ = std::move(wanted);
    refusal_ = memoryRefusal(wanted_.experiment);
    if (refusal_.empty()) {
        spread_.request(wanted_.experiment);
        training_.request(wanted_.experiment, wanted_.tick,
                          plotInfo(wanted_.experiment.view.plot).needsHistory ? truth_ : nullptr);
    } else {
        spread_.clear();
        training_.clear();
    }
    if (!std::exchange(outdated_, true)) {
        outdatedSince_ = Clock::now();
    }
}

void LiveView::clear() {
    training_.clear();
    spread_.clear();
    refit();
    outdated_ = false;
}

ViewPtr LiveView::poll() {
    const bool hasNewDraws = spread_.poll();
    if ((training_.poll() || hasNewDraws) && !std::exchange(outdated_, true)) {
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
    networks.resize(wanted_.experiment.networks.size(), {.failure = refusal_});
    const View started{
        {wanted_.experiment, truth_, std::move(networks), spread_.spread(), wanted_.pins, wanted_.sweep},
        framing,
        wanted_.experiment.view.plot};
    composer_.submit([started](const Checkpoint& checkpoint) {
        auto view = std::make_shared<View>(started);
        fitCorrections(view->scene);
        view->figure = buildFigure(view->plot, view->scene, view->framing);
        checkpoint(0.5);
        view->scores = scoreScene(view->scene, TrainingSetScores::Skip);
        if (const LessonStep* step = currentStep(view->scene.experiment)) {
            view->stepText = liveText(step->text, view->scene, view->scores);
            view->stepQuestion = liveText(step->question, view->scene, view->scores);
        }
        return view;
    });
}

}  // namespace plab
