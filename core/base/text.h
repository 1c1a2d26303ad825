#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Numbers to text and back. None of it depends on the locale.
namespace plab {

/// The shortest digits that read back as the same double.
std::string exactText(double value);
/// Returns the number with its thousands separated, as in "12,000".
std::string countText(std::int64_t count);
/// "1 layer", "3 layers".
std::string countText(std::int64_t count, std::string_view noun);
/// A fixed number of decimals, or scientific notation for a value too large to read that way.
std::string fixedText(double value, int decimals);
/// A number of significant digits, without trailing zeros.
std::string shortText(double value, int digits = 3);
std::string percentText(double proportion, int decimals = 1);
/// In double quotes, cut short if it is long.
std::string inQuotes(std::string_view text);

/// The finite number that is the whole of `text`, blanks aside.
std::optional<double> parseNumber(std::string_view text);
/// `value` at the nearest multiple of the largest power of ten that is no more than `resolution`.
double roundTo(double value, double resolution);
double roundToDigits(double value, int digits);

std::string_view trimmed(std::string_view text);
/// Only the ASCII letters change.
std::string lowerCase(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");
/// "Did you mean …? " if one of `known` is close to `word`, and otherwise nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace plab
