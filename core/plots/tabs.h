#pragma once

#include <set>

#include "core/document/document_contents.h"

namespace plab {

using ExperimentTest = bool (*)(const Experiment&);

/// A plot that a tab can show in place of its own.
struct OtherView {
    std::string title;
    std::string plot;
    ExperimentTest suits = nullptr;   ///< It is null if the plot suits all.
    std::vector<std::string> scores;  ///< Without these, the tab's are shown.
};

/// The controls that only some tabs have.
enum class TabControl : std::uint8_t { Classes, Network, MapKind, Unpin, Confusion, Decisions, Sets, Sweep };

/// A tab, as it is for one experiment.
struct TabInfo {
    std::string title;
    std::string plot;
    std::vector<std::string> scores;  ///< The first three that exist are shown.
    std::set<TabControl> controls;
    std::vector<OtherView> others;

    bool has(TabControl control) const { return controls.contains(control); }
};

/// Returns the tabs. Their titles and plots are the same for every experiment.
std::vector<TabInfo> tabList(const Experiment& experiment = {});

/// Returns the place of the tab that a plot, or the first plot of a stack, belongs to.
int tabOf(const std::string& plot);

inline TabInfo tabInView(const Setup& setup) {
    return tabList(setup.experiment).at(tabOf(setup.view.plot));
}

/// Returns the keys of the scores to show under the view's plots.
std::vector<std::string> scoresInView(const DocumentContents& contents);

}  // namespace plab
