#pragma once

#include <string>

namespace plab {

struct TableText {
    std::string text;  ///< UTF-8
    std::string encoding;
};

/// From UTF-8 or UTF-16 with or without a byte-order mark, or else from Windows-1252.
/// Throws an InputError that says what the bytes are if they are no text table.
TableText decodeTable(std::string bytes);

}  // namespace plab
