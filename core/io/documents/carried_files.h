#pragma once

#include <string>
#include <string_view>

// A document may carry copies of the scripts and the files of outputs that its networks read. While it is
// open they lie in a private temporary folder, and each save puts them back inside.
namespace plab {

/// Writes such a copy, alone in a folder of its own, and returns its path. Only the last part of `name` is
/// used.
std::string carriedCopy(const std::string& name, std::string_view bytes);

/// Returns the name by which a document knows the copy at this path, or nothing for any other file.
std::string carriedName(const std::string& path);

}  // namespace plab
