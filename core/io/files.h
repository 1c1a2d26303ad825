#pragma once

#include <string>
#include <string_view>

// Paths are UTF-8.
namespace plab {

/// Throws a FileError if it cannot be read, and an InputError if it has more than `mostBytes`.
std::string readFile(const std::string& path, std::size_t mostBytes);

/// Replaces the file only once every byte is safely written; otherwise throws a FileError and
/// leaves the old file whole.
void writeFile(const std::string& path, std::string_view bytes);

/// In lower case, without the dot.
std::string extensionOf(const std::string& path);

std::string_view withoutByteOrderMark(std::string_view text);

}  // namespace plab
