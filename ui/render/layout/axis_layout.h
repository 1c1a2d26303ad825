#pragma once

#include "ui/render/layout/panel_frame.h"

namespace plab {

// The ticks and titles of a panel's axes, and the room that they need.

/// What is settled about a y axis before its margin is.
struct LeftAxis {
    std::vector<Tick> ticks;
    double tickWidth = 0;
    qsizetype titleLines = 0;

    double margin() const;
};

/// `titleRoom` is the height that the title may take, and `cellWidth` the panel's width with its margins.
LeftAxis planLeftAxis(const Axis& axis, double height, double titleRoom, double cellWidth);
void placeLeftAxis(const Axis& axis, const LeftAxis& plan, Interval titleRoom, PanelFrame& frame);

/// `across` is how far the texts may reach.
double bottomMargin(const Axis& axis, Interval across);
void placeBottomAxis(const Axis& axis, Interval across, PanelFrame& frame);

/// 0 without a colour bar.
double barMargin(const ColourBar& bar);
void placeBar(const Panel& panel, PanelFrame& frame);

}  // namespace plab
