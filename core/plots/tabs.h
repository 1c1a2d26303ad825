#pragma once

#include "core/document/document_contents.h"

namespace plab {

/// A plot that a tab can show in place of its own.
struct OtherView {
    std::string title;
    std::string plot;
    bool (*suits)(const Experiment&) = nullptr;  ///< Null if it suits all
};

struct TabInfo {
    std::string title;
    std::string plot;
    std::vector<std::string> scores;  ///< The first three that exist are shown
    bool choosesNetwork = false;
    std::vector<OtherView> others;
};

std::vector<TabInfo> tabList();

/// The tab that a plot, or the first plot of a stack, belongs to.
int tabOf(const std::string& plot);

/// The keys of the scores to show under the view's plots.
std::vector<std::string> scoresInView(const DocumentContents& contents);

}  // namespace plab
