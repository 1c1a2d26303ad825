#pragma once

#include "core/base/assignment.h"

#include "core/document/setup.h"
#include "core/sweeps/sweep.h"

namespace plab {

/// V1,V2,… Commas inside brackets or quotes do not separate, so `[8,8],[4]` is two values.
std::vector<std::string> splitValues(std::string_view text);

/// PATH=V1,V2,…
SweepAxis parseAxis(const std::string& text);

/// Applies the values that a sweep varies. Their paths are those of the document format, which `core/io`
/// knows.
using Assign = Experiment (*)(const Experiment&, const std::vector<Assignment>&);

/// The plan of the experiment's own sweep. Every cell is tried, so a bad path or value throws an
/// InputError here, before any run.
SweepPlan planSweep(const Experiment& experiment, Assign assign,
                    const ProgressCallback& onProgress = neverCancel);

SweepPlan planSweep(const SweepRecord& record, Assign assign,
                    const ProgressCallback& onProgress = neverCancel);

/// Whether the results are those of this experiment's sweep. Opening one of the runs changes only the seed
/// and what the sweep varies, and so does not count.
bool isSweepOf(const SweepRecord& record, const Experiment& experiment, Assign assign);

}  // namespace plab
