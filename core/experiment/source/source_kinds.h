#pragma once

#include "core/experiment/source/source.h"

// What each kind of source answers, for the functions of the same names in `source.h`.
namespace plab {

SourceFacts factsOf(const KnownProblem& problem);
std::vector<InputColumn> inputColumns(const KnownProblem& problem);
InputSpace inputSpace(const KnownProblem& written, const PlaneChoice& plane);
/// Returns a spec with only its source and its counts.
DataSpec dataSpec(const KnownProblem& problem, const Experiment& experiment);
TruthSpec truthSpec(const KnownProblem& problem, const Experiment& experiment);
WeightedPoints worldSamples(const KnownProblem& problem, const WorldSpec& spec, Purpose purpose,
                            HeldOutFor use);
void checkSource(const KnownProblem& problem, const Experiment& experiment);

SourceFacts factsOf(const TableSpec& table);
std::vector<InputColumn> inputColumns(const TableSpec& table);
InputSpace inputSpace(const TableSpec& table, const PlaneChoice& plane);
DataSpec dataSpec(const TableSpec& table, const Experiment& experiment);
TruthSpec truthSpec(const TableSpec& table, const Experiment& experiment);
WeightedPoints worldSamples(const RowSplit& split, const WorldSpec& spec, Purpose purpose, HeldOutFor use);
void checkSource(const TableSpec& table, const Experiment& experiment);

}  // namespace plab
