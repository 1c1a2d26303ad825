#include "ui/render/figure_layout.h"

#include <algorithm>

namespace plab {

std::vector<std::size_t> rowLengths(const Figure& figure) {
    std::vector<std::size_t> lengths;
    for (const Panel& panel : figure.panels) {
        if (lengths.empty() || !panel.besidePrevious) {
            lengths.push_back(0);
        }
        ++lengths.back();
    }
    return lengths;
}

QSizeF leastSize(const Figure& figure) {
    QSizeF least(0, 44);
    double width = 0;
    for (const Panel& panel : figure.panels) {
        if (width == 0 || !panel.besidePrevious) {
            width = 60;
            least.rheight() += panel.rows > 0 || panel.weight == 0 ? 30 + 14 * panel.rows : 115;
        }
        width += 210 * panel.width;
        least.setWidth(std::max(least.width(), width));
    }
    return least;
}

}  // namespace plab
