#pragma once

#include <functional>

#include "core/document/document_contents.h"
#include "core/figure/figure.h"

namespace plab {

inline constexpr int paperFigureCount = 7;
/// Begins the names of the examples that are the paper's figures, such as paper-figure-3a.
inline constexpr const char* paperFigurePrefix = "paper-figure-";

/// Panels A and B of figure 1 to 7, trained from the examples that `load` gives by name.
Figure paperFigure(int number, const std::function<DocumentContents(const std::string&)>& load);

}  // namespace plab
