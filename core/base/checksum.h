#pragma once

#include <string>
#include <string_view>

namespace plab {

/// Returns the CRC-32 of the bytes, as eight hexadecimal digits.
std::string checksumOfBytes(std::string_view bytes);

}  // namespace plab
