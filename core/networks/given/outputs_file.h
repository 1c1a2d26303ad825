#pragma once

#include "core/networks/given/given_options.h"
#include "core/problem/input_space.h"

namespace plab {

struct FileOutputs {
    std::vector<std::optional<int>> places;  ///< Of each class among the rows of `lookUp`
    Predictor lookUp;
};

/// From the options of a spec. Throws an InputError that says what is wrong, unless the file has a row for
/// each point that the problem is scored at, in order.
FileOutputs readOutputsFile(const GivenOptions& options);

/// Its size and its time of change.
std::string stateOfFile(const std::string& path);

/// Whether a CSV file's first line heads these inputs, and all these classes or all but one.
bool headsOutputs(const std::string& path, Index inputs, const std::vector<std::string>& classes);

}  // namespace plab
