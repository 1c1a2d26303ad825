#include "core/runs/pin.h"

#include "core/base/text.h"
#include "core/experiment/differences.h"
#include "core/experiment/source/source.h"
#include "core/networks/timeline.h"
#include "core/runs/scene.h"

namespace plab {

PinnedCurvesPtr pinnedCurves(const Pin& pin, const Scene& scene, const SceneScores& scores) {
    const InputSpace space = inputSpace(pin.experiment, pin.plane);
    PinnedCurves curves{pin, space.keptGrid(), std::vector<PinnedNetwork>(scene.networks.size())};
    for (std::size_t i = 0; i < scene.networks.size(); ++i) {
        if (!pin.experiment.networks[i].shown || !scene.networks[i].isCurrent() ||
            !scene.networks[i].hasOutputs()) {
            continue;
        }
        PinnedNetwork& own = curves.networks[i];
        if (scene.hasCurrentSpread() && pin.tick == lastTick && scene.spread->networks[i].exists()) {
            const NetworkSpread& spread = scene.spread->networks[i];
            own = {spread.median, spread.low, spread.high, scores.networks[i]};
        } else {
            unlessModelFails(
                [&] { own.outputs = scene.networks[i].predictor()(space.inputsAt(curves.grid)); });
            own.scores = scores.networks[i];
            own.scores.biasSquared = own.scores.variance = std::nullopt;
        }
    }
    return std::make_shared<const PinnedCurves>(std::move(curves));
}

std::string pinLabel(const Pin& pin, const Pin& present) {
    std::vector<std::string> words = differencesOf(pin.experiment, present.experiment);
    if (pin.plane != present.plane) {
        words.emplace_back("earlier slice");
    }
    if (pin.tick != present.tick) {
        words.push_back("at " + percentText(static_cast<double>(pin.tick) / lastTick, 0));
    }
    return words.empty() ? "Pinned" : "Pinned: " + joined(words);
}

}  // namespace plab
