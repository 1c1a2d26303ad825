#pragma once

#include "core/experiment/experiment.h"

namespace plab {

/// Paths that stand for other fields, so that one axis of a sweep can set them.
inline constexpr const char* perClassPath = "training.per_class";
inline constexpr const char* sizePath = "networks.*.size";
inline constexpr const char* correlationPath = "classes.*.correlation";

/// A setting that can be varied, with values worth trying.
struct SweepChoice {
    std::string label;
    SweepAxis axis;
};

std::vector<SweepChoice> sweepChoices(const Experiment& experiment);

/// The label of the choice with this path, or else the path.
std::string pathLabel(const Experiment& experiment, const std::string& path);

struct ReadySweep {
    std::string title;
    std::vector<SweepAxis> vary;
    int repeats = 10;
    std::string score;                           ///< To plot; empty to keep the present one
    bool (*suits)(const Experiment&) = nullptr;  ///< Null if it suits every experiment
};

/// The first is of the training size, which for a table stays within its rows.
std::vector<ReadySweep> readySweeps(const Experiment& experiment = {});

}  // namespace plab
