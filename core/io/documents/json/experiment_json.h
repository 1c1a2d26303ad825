#pragma once

#include "core/io/documents/json/table_json.h"
#include "core/io/text/object_reader.h"

namespace plab {

// The fields of an experiment. One that is nested in another, `outer`, and has neither classes nor a table,
// has the outer one's table.

void writeExperiment(Json& fields, const Experiment& experiment, TableWriter& tables,
                     const Experiment* outer = nullptr);
/// The result is valid; anything else throws an InputError.
Experiment readExperiment(ObjectReader& reader, TableReader& tables, const Experiment* outer = nullptr);

/// Returns the needs of a document's list of networks. What is malformed there is refused later, with its
/// network.
GivenNeeds givenNeedsOf(const Json* networks);

}  // namespace plab
