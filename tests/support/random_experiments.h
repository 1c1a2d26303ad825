#pragma once

#include <cstdint>

#include "core/experiment/experiment.h"

namespace plab::testing {

/// A valid experiment that trains in milliseconds, with random classes, networks, corrections and losses.
Experiment randomExperiment(std::uint32_t seed);
/// The same problem with its first input at scale × x + shift.
Experiment inOtherUnits(Experiment experiment, double scale, double shift);

}  // namespace plab::testing
