#pragma once

#include <string>
#include <vector>

namespace plab {

/// The inputs in a CSV file: the column headed x, or the only column, with or without a header.
/// Throws an InputError that gives the line of anything else.
std::vector<double> parsePoints(std::string_view text);
std::vector<double> loadPoints(const std::string& path);

}  // namespace plab
