#pragma once

#include "core/networks/given/given_options.h"
#include "core/problem/input_space.h"
#include "core/problem/integration/integration.h"

namespace plab {

struct FileOutputs {
    std::vector<std::optional<int>> places;  ///< Of each class among the rows of `lookUp`
    Predictor lookUp;
    std::map<std::string, std::string> columns;  ///< The column that was taken for each class
    WeightedPoints points;                       ///< Those that it answers at
};

/// Reads the file that the options of a spec name. Throws an InputError that says what is wrong, unless the
/// file has a row for each point that the problem is scored at, in order.
FileOutputs readOutputsFile(const GivenOptions& options);

/// Returns the outputs at the file's own points, whichever problem those were for. There are none if it
/// cannot be read, or if it has too many inputs to be drawn between its points.
std::optional<FileOutputs> earlierOutputsIn(const GivenOptions& options);

/// Returns the checksum for a stamp, which is empty if the file cannot be read.
std::string checksumOfFile(const std::string& path);

/// Its size and its time of change.
std::string stateOfFile(const std::string& path);

/// Whether a CSV file's first line heads these inputs, and all these classes or all but one.
bool headsOutputs(const std::string& path, Index inputs, const std::vector<std::string>& classes);

}  // namespace plab
