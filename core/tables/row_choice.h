#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/tables/parsing/table.h"

// Tables in which a row is not one case: those of counts, and those that stack the predictions of several
// models.
namespace plab {

/// The column that is named as a count, in a table that lists many of the combinations of its other columns,
/// each once.
std::optional<int> guessCount(const Table& table);

/// The same cases, once for each configuration of a model.
struct Configurations {
    std::vector<std::string> names;  ///< None unless there are several
    std::vector<int> columns;        ///< That tell them apart, and that tell the cases apart
    std::vector<int> ofRow;
};

Configurations configurationsIn(const Table& table, int label);

/// The name of a configuration that stands for all of them together.
inline constexpr const char* allConfigurations = "all";

/// How many cases each row stands for: its count, or 0 if it is of another configuration than the one kept.
std::vector<int> casesOfRows(const Table& table, std::optional<int> count,
                             const Configurations& configurations, const std::string& kept);

}  // namespace plab
