#include "core/live/composing.h"

#include "core/networks/asking.h"
#include "core/plots/assembly.h"
#include "core/plots/grey_marks.h"

namespace plab {
namespace {

void fillView(View& view, const Composition& wanted, KeptScores& kept, const ProgressCallback& onProgress) {
    const DocumentContents& contents = view.contents;
    Scene& scene = view.scene;
    scene.truth = wanted.truth->get(onProgress);
    onProgress(0);
    dropForeignResults(scene);
    fitCorrections(scene);
    view.figure = buildFigure(contents.view.plot, view);
    if (wanted.marksClasses) {
        for (Panel& panel : view.figure.panels) {
            markClasses(panel, scene.experiment);
        }
    }
    view.isScored = wanted.isScored;
    if (!wanted.isScored) {
        view.scores.networks.resize(scene.networks.size());
        return;
    }
    view.scores = kept.of(scene, onProgress);
    view.scores.guess = guessScores(contents, *scene.truth);
    if (const LessonStep* step = currentStep(contents)) {
        view.stepText = liveText(step->text, contents, scene, view.scores);
        view.stepQuestion = liveText(step->question, contents, scene, view.scores);
        view.stepEquation = liveText(step->equation, contents, scene, view.scores);
        view.goal = standingAt(*step, contents, scene, view.scores);
    }
}

}  // namespace

ViewPtr composeView(const Composition& wanted, KeptScores& kept, const ProgressCallback& onProgress) {
    const AskingScope scope(Asking::RecallOrGuess);
    const auto view = std::make_shared<View>(View{wanted.subject});
    try {
        fillView(*view, wanted, kept, onProgress);
    } catch (const Unanswered&) {
        for (NetworkState& network : view->scene.networks) {
            if (network.isRemote()) {
                network = {};
            }
        }
        fillView(*view, wanted, kept, onProgress);
    }
    view->awaitsAnswers = scope.hadNewQuestion();
    return view;
}

bool rehearseView(const Composition& wanted, const ProgressCallback& onProgress) {
    const AskingScope scope(Asking::WaitAndRemember);
    View view{wanted.subject};
    KeptScores unused;
    unlessModelFails([&] { fillView(view, wanted, unused, onProgress); });
    return scope.hadNewQuestion();
}

void Rehearsal::follow(std::optional<Composition> newest) {
    auto shared = newest ? std::make_shared<const Composition>(std::move(*newest)) : nullptr;
    const std::scoped_lock lock(mutex_);
    newest_.swap(shared);
}

void Rehearsal::run(const std::string& network, const TrainedNetworkPtr& trained,
                    const ProgressCallback& onProgress) const {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const Composition> newest = newest_;
    lock.unlock();
    if (!newest || !trained->snapshot.model->isRemote()) {
        return;
    }
    Composition alone = *newest;
    Scene& scene = alone.subject.scene;
    if (const std::optional<int> place = findNamed(scene.experiment.networks, network)) {
        scene.networks.assign(scene.experiment.networks.size(), {});
        scene.networks[*place].trained = trained;
        scene.spread.reset();
        rehearseView(alone, onProgress);
    }
}

}  // namespace plab
