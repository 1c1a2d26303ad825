#include "core/live/live_spread.h"

#include "core/live/batches.h"

namespace plab {

void LiveSpread::request(const Experiment& experiment) {
    if (experiment.draws.count == 1) {
        clear();
    } else if (Experiment deciding = decidingOutputs(experiment); deciding != wanted_) {
        wanted_ = std::move(deciding);
        worker_.cancel();
        worker_.submit([this, experiment](const Checkpoint& checkpoint) {
            return computeSpread(experiment, coreCount(), checkpoint,
                                 [this](SpreadPtr part) { worker_.publish(std::move(part)); });
        });
    }
}

void LiveSpread::clear() {
    worker_.cancel();
    wanted_.reset();
    spread_.reset();
}

bool LiveSpread::poll() {
    const SpreadPtr spread = worker_.take().value_or(nullptr);
    if (!spread || spread->experiment != wanted_) {
        return false;
    }
    spread_ = spread;
    return true;
}

}  // namespace plab
