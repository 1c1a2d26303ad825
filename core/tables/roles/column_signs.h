#pragma once

#include "core/tables/parsing/table.h"

namespace plab {

// What a column's name and values suggest that it is for.

// Two reasons for leaving a column out.
inline constexpr const char* countsRows = "counts up row by row";
inline constexpr const char* notChosen = "not chosen";

bool isNamedAsId(const Column& column);
/// Whether it tells training rows from test rows, or one fold or configuration of a model from another.
bool marksSplit(const Table& table, int index);
/// Why a column of whole numbers only tells rows apart; empty if it does more.
std::string whyOnlyId(const Table& table, int index);

/// The same for two columns if, and nearly only if, the value of either tells that of the other. Nothing for
/// one with many values.
std::optional<std::size_t> patternOf(const Column& column);

}  // namespace plab
