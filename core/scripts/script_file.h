#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace plab {

enum class Language : std::uint8_t { Python, R };

/// Tells a script by its extension. Returns nothing for any other file.
std::optional<Language> languageOf(const std::string& path);

/// A user's script as it was read at one moment. These very bytes are what is trusted, and what is run.
struct ScriptFile {
    std::string path;  ///< It is a whole path.
    std::string text;
    std::string problem;  ///< It says why the file could not be read, and is otherwise empty.

    static ScriptFile read(const std::string& path);

    /// Returns the SHA-256 of its path and its text.
    std::string fingerprint() const;

    bool operator==(const ScriptFile&) const = default;
};

}  // namespace plab
