#include "core/base/checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/setting.h"
#include "core/base/text.h"

namespace plab {

void checkRange(const Field& field, double value, Interval allowed) {
    if (!allowed.contains(value)) {
        throw InputError(field, exactText(value), SettingInfo{.allowed = allowed}.rule());
    }
}

void checkLine(const Field& field, const std::string& text, int longest) {
    const bool controls =
        std::ranges::any_of(text, [](unsigned char letter) { return letter < 0x20 || letter == 0x7F; });
    // XML has no way to write these two characters, so an SVG could not hold them.
    const bool nonCharacters =
        text.find("\xEF\xBF\xBE") != std::string::npos || text.find("\xEF\xBF\xBF") != std::string::npos;
    if (controls || nonCharacters) {
        throw InputError(field, "has a control character, but must be one line of text");
    }
    const auto letters = std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
    if (letters > longest) {
        throw InputError(field, inQuotes(text), fmt::format("at most {} characters long", longest));
    }
}

void checkCount(const Field& field, std::size_t count, int fewest, int most) {
    if (count < static_cast<std::size_t>(fewest) || count > static_cast<std::size_t>(most)) {
        const std::string allowed = fewest == most ? countText(most) : fmt::format("{} to {}", fewest, most);
        throw InputError(field, fmt::format("has {} {}, but must have {}", count,
                                            count == 1 ? "entry" : "entries", allowed));
    }
}

void checkNames(const std::string& list, const std::vector<std::string>& names) {
    for (auto name = names.begin(); name != names.end(); ++name) {
        const Field field(fmt::format("{}.{}.name", list, name - names.begin()), "the name");
        checkLine(field, *name);
        if (trimmed(*name).empty()) {
            throw InputError(field, "empty", "some text");
        }
        if (std::find(names.begin(), name, *name) != name) {
            throw InputError(field, inQuotes(*name), "different from the other names");
        }
    }
}

void checkProportions(const std::vector<Field>& fields, const std::vector<double>& proportions,
                      const Field& all) {
    for (std::size_t i = 0; i < proportions.size(); ++i) {
        checkRange(fields[i], proportions[i], {0, limits::magnitude});
    }
    if (std::ranges::max(proportions) < 1 / limits::magnitude) {
        throw InputError(all, "are all 0, but at least one must be above 0");
    }
}

}  // namespace plab
