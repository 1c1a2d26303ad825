#pragma once

#include "core/problem/kept_numbers.h"
#include "core/runs/spread.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace plab {

/// What the draws keep from one edit to the next, each within a budget: their random numbers, and their
/// networks. One computation at a time may use it.
class DrawStore {
public:
    using Draws = std::vector<std::optional<DrawnNetwork>>;

    /// Forgets what cannot serve this experiment.
    void prepare(const Experiment& experiment);
    const std::shared_ptr<KeptNumbers>& numbers(std::size_t draw) const { return numbers_[draw]; }
    /// There is an entry for each draw, which is empty where a network is still to be trained.
    const Draws& kept(int network) const { return networks_[network].second; }
    void keep(int network, std::size_t draw, const DrawnNetwork& drawn);

private:
    std::vector<std::shared_ptr<KeptNumbers>> numbers_;
    std::vector<std::pair<TrainingSpec, Draws>> networks_;  ///< With the spec of the first draw
};

struct DrawOptions {
    DrawStore* store = nullptr;
    TruthPtr truth;  ///< If it is at hand
    DrawScores scores = DrawScores::Include;
    /// Called whenever there are more draws.
    std::function<void(const SpreadBuilder&)> onNews;
};

/// Trains the draws on a pool, and blocks its caller. The result depends on neither the threads nor the
/// store.
SpreadPtr computeSpread(const Experiment& experiment, const PlaneChoice& plane, int threads,
                        const ProgressCallback& onProgress = neverCancel, const DrawOptions& options = {});

}  // namespace plab
