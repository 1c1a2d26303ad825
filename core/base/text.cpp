#include "core/base/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plab {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string exactText(double value) {
    return fmt::format("{}", value);
}

std::string countText(std::int64_t count) {
    return count < 0 ? "-" + countText(-count) : fmt::to_string(fmt::group_digits(count));
}

std::string countText(std::int64_t count, std::string_view noun) {
    const std::string_view plural = noun.ends_with('s') ? "es" : "s";
    return fmt::format("{} {}{}", countText(count), noun, count == 1 ? "" : plural);
}

std::string fixedText(double value, int decimals) {
    if (std::isnan(value)) {
        return "–";
    }
    if (std::abs(value) >= 1e4) {
        return fmt::format("{:.1e}", value);
    }
    if (std::abs(value) >= 100) {
        return fmt::format("{:.0f}", value);
    }
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return fmt::format("{:.{}f}", roundsToZero ? 0.0 : value, decimals);
}

std::string shortText(double value, int digits) {
    const double rounded = roundToDigits(value, digits);
    const bool plain = std::abs(rounded) >= 1 && std::abs(rounded) < 1e7;
    return plain ? exactText(rounded) : fmt::format("{:.{}g}", rounded + 0.0, digits);
}

std::string percentText(double proportion, int decimals) {
    return fixedText(100 * proportion, decimals) + "%";
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
        --length;  // Never cut inside a UTF-8 character.
    }
    return fmt::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "…" : "");
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* end = text.data() + text.size();
    // The standard library of macOS has no from_chars for doubles. A number too small to hold is 0.
    const auto read = fast_float::from_chars(text.data(), end, value);
    if (read.ec == std::errc::invalid_argument || read.ptr != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

double roundTo(double value, double resolution) {
    // Going through decimal text gives 0.3 where multiplying would give 0.30000000000000004.
    const int exponent = static_cast<int>(std::floor(std::log10(resolution)));
    const double steps = std::round(value / std::pow(10.0, exponent));
    return parseNumber(fmt::format("{:.0f}e{}", steps + 0.0, exponent)).value_or(value);
}

double roundToDigits(double value, int digits) {
    return parseNumber(fmt::format("{:.{}e}", value, digits - 1)).value_or(value);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? text.substr(0, 0)
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    const auto distance = [&](const std::string& candidate) {
        return editDistance(word.substr(0, 100), candidate);
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest == known.end() || distance(*nearest) > std::max<std::size_t>(2, nearest->size() / 4) ||
        distance(*nearest) >= word.size()) {
        return {};
    }
    return fmt::format("Did you mean {}? ", inQuotes(*nearest));
}

}  // namespace plab
