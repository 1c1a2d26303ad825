#pragma once

#include <nlohmann/json.hpp>

namespace plab {

/// Keeps keys in the order written, so that a saved document reads from top to bottom.
using Json = nlohmann::ordered_json;

/// Throws an InputError that gives the line and column of a fault, or names a repeated key.
Json parseJson(std::string_view text);

/// What a command line spells: JSON if it is that and `isText` is false, and otherwise the text itself.
Json jsonOrText(const std::string& text, bool isText);

/// Indented, with short lists and objects on one line.
std::string prettyJson(const Json& value);

/// A value as it would be written, cut short, for a message.
std::string briefJson(const Json& value);

/// A whole number is written without a decimal point.
Json jsonNumber(double value);

}  // namespace plab
