#pragma once

#include "core/experiment/source/table_spec.h"
#include "core/io/text/object_reader.h"

// The fields of a document's table that say how its files are read.
namespace plab {

/// All of a source but its files.
TableSource readTableFields(ObjectReader& reader);
Json withTableFields(Json object, const TableSource& source);

}  // namespace plab
