#pragma once

#include "core/io/text/json.h"
#include "core/problem/component.h"

namespace plab {

ClassSpec readClass(const Json& object, std::size_t index);
Json classJson(const ClassSpec& spec);

}  // namespace plab
