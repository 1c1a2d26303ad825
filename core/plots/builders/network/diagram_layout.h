#pragma once

#include "core/networks/inspectable.h"

#include <map>

namespace plab {

/// This says where the units of a network stand in a unit square, and which of them and of its links there is
/// room for.
struct DiagramLayout {
    struct Place {
        Interval x;
        Interval y;
        Interval column;                   ///< Links run level within it
        std::optional<Interval> textRoom;  ///< Under it, if words fit there
    };

    struct ShownLink : Link {
        double fraction = 0;  ///< Of the largest weight into the same column
    };

    /// `anatomy` is over the plotted inputs. The `favoured` units are shown even if they are weak.
    DiagramLayout(int inputs, const Anatomy& anatomy, int outputs, const std::vector<Link>& all,
                  const std::vector<Unit>& favoured);

    std::map<Unit, Place> places;
    std::vector<ShownLink> links;  ///< The weakest first
    std::vector<std::string>
        leftOut;  ///< It holds phrases such as "24 of 64 nodes", of which the strongest are shown.
};

}  // namespace plab
