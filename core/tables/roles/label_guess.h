#pragma once

#include "core/tables/parsing/table.h"

namespace plab {

/// The column most likely to hold the classes, but for those that are `taken`. Adds a note if it is a close
/// guess, and throws an InputError if no column can be the label.
int guessLabel(const Table& table, const std::vector<int>& taken, std::vector<std::string>& notes);

}  // namespace plab
