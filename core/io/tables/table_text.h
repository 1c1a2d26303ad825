#pragma once

#include <string>

#include "core/base/setting.h"

namespace plab {

struct TableText {
    std::string text;  ///< UTF-8
    std::string encoding;
};

/// Decodes from the encoding that `encodingOf` gives. Throws an InputError that says what the bytes are if
/// they are no text table.
TableText decodeTable(std::string_view bytes, const std::string& encoding = automatic);

}  // namespace plab
