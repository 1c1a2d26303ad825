#pragma once

#include <filesystem>

namespace plab {

/// Returns true if both paths lead to one existing file, by whatever links, drives or shares.
bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

}  // namespace plab
