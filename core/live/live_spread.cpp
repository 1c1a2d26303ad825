#include "core/live/live_spread.h"

#include "core/live/batches.h"

namespace plab {

void LiveSpread::request(const Experiment& experiment, const PlaneChoice& plane) {
    if (experiment.draws.count == 1) {
        clear();
    } else if (SpreadSpec spec(experiment, plane); spec != wanted_) {
        wanted_ = std::move(spec);
        worker_.restart([this, experiment, plane](const Checkpoint& checkpoint) {
            return computeSpread(experiment, plane, coreCount(), checkpoint,
                                 [this](SpreadPtr part) { worker_.publish(std::move(part)); });
        });
    }
}

void LiveSpread::clear() {
    worker_.abandon();
    wanted_.reset();
    spread_.reset();
}

bool LiveSpread::poll() {
    const SpreadPtr spread = worker_.take().value_or(nullptr);
    spread_ = spread ? spread : spread_;
    return spread != nullptr;
}

}  // namespace plab
