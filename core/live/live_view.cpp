#include "core/live/live_view.h"

#include "core/base/errors.h"
#include "core/experiment/source/source.h"
#include "core/plots/catalogue.h"
#include "core/runs/memory.h"

namespace plab {
namespace {

/// A figure of earlier settings, or of another plot, that takes longer than this is given up.
constexpr std::chrono::milliseconds graceForOldFigure{1000};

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
    next_.reset();
    if (wanted.isDragged && wanted_.isDragged && pacer_.owesMove()) {
        next_ = std::move(wanted);
    } else {
        begin(std::move(wanted));
    }
    if (pacer_.owesMove() && !composer_.busy()) {
        followLags();
        compose();
    }
}

void LiveView::begin(ViewRequest wanted) {
    const DocumentContents& contents = wanted.contents;
    TruthSpec spec = truthSpec(contents.experiment);
    const bool hasNewClasses = !truth_ || truth_->spec() != spec;
    if (hasNewClasses) {
        truth_ = std::make_shared<SharedTruth>(std::move(spec));
        truthMaker_.restart(
            [truth = truth_](const ProgressCallback& onProgress) { return truth->get(onProgress); });
    }
    if (columnNames(contents.experiment) != columnNames(wanted_.contents.experiment) ||
        contents.view.plane.pair != wanted_.contents.view.plane.pair) {
        refit();
    }
    if (!framing_ || (!wanted.isDragged && (hasNewClasses || wanted_.isDragged))) {
        framing_ = framingFor(contents, framing_);
    }
    const Experiment& before = wanted_.contents.experiment;
    const bool moves = contents.experiment != before;
    const bool retrains = hasNewClasses || contents.experiment.training != before.training ||
                          contents.experiment.networks != before.networks;
    if (moves || contents.view.plot != wanted_.contents.view.plot) {
        composer_.hurry(graceForOldFigure);
    }
    pacer_.noteRequest({.isDragged = wanted.isDragged, .moves = moves, .retrains = retrains}, Clock::now());
    pins_.request(contents.pins);
    refusal_ = memoryRefusal(contents.experiment);
    if (!wanted_.isDragged) {
        tunings_.remember(before, training_.states());
    }
    trained_ = wanted.isDragged ? tunings_.duringDrag(contents.experiment) : contents.experiment;
    if (refusal_.empty()) {
        training_.request(trained_, wanted.tick,
                          plotInfo(contents.view.plot).needsHistory ? truth_ : nullptr);
    } else {
        spread_.clear();
        training_.clear();
    }
    wanted_ = std::move(wanted);
    requestDraws();
    prompts_ = 0;
    training_.rehearsal().follow(
        hasScript(wanted_.contents.experiment) ? std::optional(compositionOf({}, false)) : std::nullopt);
}

/// A script joins the draws only once it has been fitted on screen, so that one which never ends does not
/// hold up the others' draws.
void LiveView::requestDraws() {
    const Experiment& experiment = trained_;
    if (!refusal_.empty()) {
        return;
    }
    if (experiment.draws.count == 1 || !hasScript(experiment)) {
        spread_.request(experiment, wanted_.contents.view.plane, truth_, wanted_.isDragged);
        return;
    }
    Experiment drawn = experiment;
    const std::vector<NetworkState> states = training_.states();
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (ScriptOptions* script = scriptOf(drawn.networks[i])) {
            const ScriptOptions* fitted = states[i].trained ? scriptOf(states[i].trained->spec) : nullptr;
            if (fitted == nullptr || *fitted->state != ScriptHost::ofProgram().stateOf(script->file)) {
                *script = {};
            }
        }
    }
    spread_.request(drawn, wanted_.contents.view.plane, truth_, wanted_.isDragged);
}

void LiveView::clear() {
    training_.clear();
    spread_.clear();
    tunings_.forget();
    composer_.abandon();
    prompter_.abandon();
    refit();
    pacer_.forgetDebts();
    lags_.clear();
    next_.reset();
}

ViewPtr LiveView::poll() {
    const bool hasNewDraws = spread_.poll();
    const bool hasNewPins = pins_.poll();
    const bool hasNewNetworks = training_.poll();
    if (hasNewNetworks && hasScript(wanted_.contents.experiment)) {
        requestDraws();
    }
    const Clock::time_point now = Clock::now();
    if (followLags() || hasNewNetworks || hasNewDraws || hasNewPins) {
        pacer_.noteNews(now);
        prompts_ = 0;
    }
    // A prompt that asked nothing new may have been forestalled, so the view is composed again either way.
    if (prompter_.take().has_value()) {
        pacer_.noteNews(now);
    }
    if (isTrueToNow()) {
        pacer_.catchUpOnScores(now);
    }
    ViewPtr view = composer_.take().value_or(nullptr);
    if (view && view->awaitsAnswers) {
        prompt(view->isScored);
    }
    const bool expectsMore = training_.busy() || (wanted_.tick == lastTick && spread_.isAwaited());
    if (!composer_.busy() && pacer_.isDue(expectsMore, now)) {
        compose();
    }
    if (next_ && !pacer_.owesMove()) {
        begin(*std::exchange(next_, std::nullopt));
    }
    return view;
}

bool LiveView::followLags() {
    const Clock::time_point now = Clock::now();
    const Experiment& experiment = wanted_.contents.experiment;
    // A file's outputs exist only at the points that they were made for.
    const bool isMoving = wanted_.isDragged && pacer_.hasJustMoved(now) &&
                          std::ranges::none_of(experiment.networks, [](const NetworkSpec& network) {
                              return hasOutputsFile(network);
                          });
    const std::vector<NetworkState> networks = training_.states();
    lags_.resize(networks.size() + 1);
    bool hasChanged = lags_.back().follow(spread_.spread().get(), spread_.isStale(), isMoving, now);
    for (std::size_t i = 0; i < networks.size(); ++i) {
        hasChanged =
            lags_[i].follow(networks[i].trained.get(), networks[i].stale, isMoving, now) || hasChanged;
    }
    return hasChanged;
}

/// A step's text gets its numbers whenever the networks have caught up.
bool LiveView::needsScores() const {
    const Experiment& experiment = wanted_.contents.experiment;
    const bool isCheap = experiment.draws.count == 1 && inputCount(experiment) == 1;
    return isTrueToNow() &&
           (currentStep(wanted_.contents) != nullptr || pacer_.wantsScores(isCheap, Clock::now()));
}

Composition LiveView::compositionOf(std::vector<NetworkState> networks, bool isScored) const {
    Framing framing = framing_.value_or(Framing{});
    framing.isCoarse = wanted_.isDragged || wanted_.isPlaying;
    const Experiment& experiment = wanted_.contents.experiment;
    networks.resize(experiment.networks.size(), {.failure = refusal_});
    const bool isSpreadStale = !lags_.empty() && lags_.back().shows();
    return {{wanted_.contents,
             {experiment, nullptr, std::move(networks), spread_.spread(), isSpreadStale},
             framing,
             pins_.curves(),
             wanted_.sweep,
             wanted_.isSweepStale},
            truth_,
            isScored,
            wanted_.marksClasses};
}

void LiveView::compose() {
    std::vector<NetworkState> networks = training_.states();
    for (std::size_t i = 0; i < networks.size(); ++i) {
        networks[i].stale = lags_.at(i).shows();
    }
    const bool isScored = needsScores();
    pacer_.noteComposed(isScored, Clock::now());
    composer_.submit([wanted = compositionOf(std::move(networks), isScored),
                      &kept = scores_](const ProgressCallback& onProgress) {
        return composeView(wanted, kept, onProgress);
    });
}

void LiveView::prompt(bool isScored) {
    // More answers than a script can keep would be asked for without end.
    constexpr int mostPrompts = 8;
    std::vector<NetworkState> networks = training_.states();
    for (NetworkState& network : networks) {
        // One that is being trained again will rehearse by itself.
        if (!network.isRemote() || !network.isCurrent()) {
            network = {};
        }
    }
    if (std::ranges::none_of(networks, &NetworkState::isRemote) || (wanted_.isDragged && training_.busy()) ||
        (!prompter_.busy() && ++prompts_ > mostPrompts)) {
        return;
    }
    prompter_.hurry(graceForOldFigure);
    prompter_.submit([wanted = compositionOf(std::move(networks), isScored)](
                         const ProgressCallback& onProgress) { return rehearseView(wanted, onProgress); });
}

}  // namespace plab
