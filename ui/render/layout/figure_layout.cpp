#include "ui/render/layout/figure_layout.h"

#include <algorithm>

namespace plab {

namespace {

double leastHeight(const Panel& panel) {
    return panel.rows > 0 || panel.weight == 0 ? 30 + 14 * panel.rows : panel.leastHeight;
}

}  // namespace

std::vector<std::size_t> rowLengths(const Figure& figure) {
    std::vector<std::size_t> lengths;
    for (const Panel& panel : figure.panels) {
        if (lengths.empty() || !panel.besidePrevious || (lengths.size() == 1 && figure.panels[0].spansRows)) {
            lengths.push_back(0);
        }
        ++lengths.back();
    }
    return lengths;
}

QSizeF leastSize(const Figure& figure) {
    QSizeF least(0, 44);
    double width = 0;
    double height = 0;
    for (const Panel& panel : figure.panels) {
        if (width == 0 || !panel.besidePrevious) {
            width = 60;
            height = 0;
        }
        width += panel.leastWidth * panel.width;
        least.setWidth(std::max(least.width(), width));
        least.rheight() += std::max(0.0, leastHeight(panel) - height);
        height = std::max(height, leastHeight(panel));
    }
    if (!figure.panels.empty() && figure.panels[0].spansRows) {
        least.setHeight(std::max(least.height(), 44 + 3 * Panel().leastHeight));
    }
    return least;
}

}  // namespace plab
