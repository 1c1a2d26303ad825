#pragma once

#include <cstdint>
#include <string>

#include "core/base/machine.h"
#include "core/experiment/experiment.h"

namespace plab {

// Every setting has a limit, but several large ones together can still exceed a machine's memory.

/// A rough estimate, in bytes, from the largest arrays.
struct MemoryNeed {
    double shared = 0;
    double perThread = 0;  ///< Of a pool that makes repeats
};

enum class Workload : std::uint8_t { OneRun, LiveRun, Repeats, Draws };

MemoryNeed memoryNeed(const Experiment& experiment, Workload workload);

/// Returns as many of `wanted` threads as there is memory for. Throws an InputError that names the settings
/// if there is none for one.
int threadsThatFit(const Experiment& experiment, Workload workload, int wanted = 1,
                   double limit = memoryLimit());

}  // namespace plab
