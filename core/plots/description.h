// A figure in words, for a screen reader.
#pragma once

#include "core/figure/figure.h"
#include "core/plots/context/subject.h"

namespace plab {

/// What a plot now shows: its axes, its lines, its words, and for decisions, where each holds.
std::string describe(const Panel& panel);

/// How far each shown network is from the truth, or for a table, how often it errs.
std::string describe(const FigureSubject& subject, const SceneScores& scores);

/// Returns words such as "centre of Sick, at 1".
std::string describe(const Handle& handle, const Setup& setup);

}  // namespace plab
