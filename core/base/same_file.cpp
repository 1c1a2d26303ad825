#include "core/base/same_file.h"

#ifdef _WIN32
#include <windows.h>

#include <array>
#include <optional>
#endif

namespace plab {

#ifdef _WIN32

namespace {

/// MinGW's std::filesystem::equivalent compares drive letters, and so misses a mapped or substituted drive.
std::optional<std::array<DWORD, 3>> identityOf(const std::filesystem::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return std::nullopt;
    }
    BY_HANDLE_FILE_INFORMATION info{};
    const bool isKnown = GetFileInformationByHandle(file, &info);
    CloseHandle(file);
    if (!isKnown) {
        return std::nullopt;
    }
    return std::array{info.dwVolumeSerialNumber, info.nFileIndexHigh, info.nFileIndexLow};
}

}  // namespace

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
    const auto identity = identityOf(one);
    return identity && identity == identityOf(other);
}

#else

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
    std::error_code missing;
    return std::filesystem::equivalent(one, other, missing);
}

#endif

}  // namespace plab
