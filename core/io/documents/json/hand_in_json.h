#pragma once

#include "core/document/document_contents.h"
#include "core/io/text/object_reader.h"

namespace plab {

Json handInJson(const HandIn& handIn);
HandIn readHandIn(ObjectReader reader);

}  // namespace plab
