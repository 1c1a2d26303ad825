#pragma once

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/kernels/mlp_layout.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/trainer.h"
#include "core/problem/variates.h"

namespace plab {

// What the two ways of running backpropagation, alone and side by side, have in common.

/// Health is judged at multiples of this many patterns only, so that where training pauses cannot matter.
inline constexpr std::int64_t checkEvery = 100;

/// A weight that has grown by this much has run away, although sigmoids may keep it finite for ever.
inline constexpr float runaway = 1000;

inline kernels::Rates ratesOf(const MlpOptions& options, std::int64_t shown, std::int64_t total) {
    return {static_cast<float>(options.step), static_cast<float>(options.momentum),
            static_cast<float>(options.weightDecay),
            options.schedule == Schedule::Linear ? static_cast<double>(total) : 0,
            static_cast<double>(shown)};
}

/// Returns the power of the cost for the patterns that follow the first `shown`, up to the next check.
inline float powerAt(const MlpOptions& options, std::int64_t shown, std::int64_t total) {
    return shown / checkEvery < options.gentleSteps(total / checkEvery) ? 2
                                                                        : static_cast<float>(options.power());
}

inline std::string shownText(std::int64_t shown, std::int64_t total) {
    return countText(shown) + " of " + countText(total, "update");
}

}  // namespace plab
