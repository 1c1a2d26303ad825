#pragma once

#include "core/io/reports/marking.h"

// What a marker should look at more closely.
namespace plab {

/// Returns a text that is the same for two pieces of work only if their words and their networks' files are.
std::string identityOf(const Experiment& experiment, std::string words);

/// Notes each score of the row's network that was another on the student's machine.
void remarkOnSeenScores(MarkRow& row, const HandIn& handIn, int step);

/// Notes the other files that hold the same work at the same step.
void remarkOnIdenticalWork(std::vector<MarkRow>& rows);

}  // namespace plab
