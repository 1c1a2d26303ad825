#include "core/experiment/checks.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/setting.h"
#include "core/base/text.h"

namespace plab {

void checkRange(const std::string& field, double value, Interval allowed) {
    SettingInfo{.key = field, .allowed = allowed}.check(value, "");
}

void checkLine(const std::string& field, const std::string& text, int longest) {
    const bool controls =
        std::ranges::any_of(text, [](unsigned char letter) { return letter < 0x20 || letter == 0x7F; });
    // XML has no way to write these two characters, so an SVG could not hold them.
    const bool nonCharacters =
        text.find("\xEF\xBF\xBE") != std::string::npos || text.find("\xEF\xBF\xBF") != std::string::npos;
    if (controls || nonCharacters) {
        throw InputError(field + " has a control character, but must be one line of text");
    }
    const auto letters = std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
    if (letters > longest) {
        throw InputError(field, inQuotes(text), fmt::format("at most {} characters long", longest));
    }
}

}  // namespace plab
