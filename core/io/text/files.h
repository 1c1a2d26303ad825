#pragma once

#include <string>
#include <string_view>
#include <vector>

// Paths are UTF-8.
namespace plab {

/// Throws a FileError if it cannot be read, and an InputError if it has more than `mostBytes`.
std::string readFile(const std::string& path, std::size_t mostBytes);

/// Replaces the file only once every byte is safely written; otherwise throws a FileError and
/// leaves the old file whole.
void writeFile(const std::string& path, std::string_view bytes);

/// Makes the folder and those above it. Throws a FileError with the system's reason if that fails.
void makeFolder(const std::string& folder);
/// Throws a FileError with the system's reason unless the folder can be listed.
void checkFolderIsReadable(const std::string& folder);

/// Throws an InputError if `path` is one of the `sources`, by any name or link.
void refuseToReplace(const std::string& path, const std::vector<std::string>& sources);

/// Returns the name without its folders, whichever system the path was written on.
std::string fileNameOf(const std::string& path);
/// Returns the extension in lower case, without the dot.
std::string extensionOf(const std::string& path);

std::string_view withoutByteOrderMark(std::string_view text);

}  // namespace plab
