#pragma once

#include "core/experiment/setup.h"
#include "core/sweeps/sweep.h"

namespace plab {

/// V1,V2,… Commas inside brackets or quotes do not separate, so `[8,8],[4]` is two values.
std::vector<std::string> splitValues(std::string_view text);

/// PATH=V1,V2,…
SweepAxis parseAxis(const std::string& text);

/// The plan of the experiment's own sweep. Every cell is tried, so a bad path or value throws an
/// InputError here, before any run.
SweepPlan planSweep(const Experiment& experiment, const Checkpoint& checkpoint = neverCancel);

/// The experiment of one cell of that plan.
Experiment sweptExperiment(const Experiment& experiment, std::size_t cell);

SweepPlan planSweep(const SweepRecord& record, const Checkpoint& checkpoint = neverCancel);

/// Whether the results are those of this experiment's sweep. Opening one of the runs changes only the seed
/// and what the sweep varies, and so does not count.
bool isSweepOf(const SweepRecord& record, const Experiment& experiment);

}  // namespace plab
