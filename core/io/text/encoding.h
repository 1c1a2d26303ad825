#pragma once

#include <string>
#include <string_view>

namespace plab {

/// The name of the encoding that a byte-order mark gives, or else `wanted`, with UTF-8 for `automatic`.
std::string encodingOf(std::string_view bytes, const std::string& wanted);

/// Returns the bytes as UTF-8, without a byte-order mark. Throws an InputError that names the line of any
/// bytes that do not fit.
std::string decoded(std::string_view bytes, const std::string& encoding);

}  // namespace plab
