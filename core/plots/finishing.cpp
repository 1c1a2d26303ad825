#include "core/plots/finishing.h"

#include <algorithm>

namespace plab {
namespace {

constexpr std::size_t mostInksInSample = 3;

std::vector<Ink> inksLike(const Stroke& stroke, const std::vector<Curve>& curves) {
    std::vector<Ink> inks;
    for (const Curve& curve : curves) {
        const Ink ink{curve.stroke.ink.role, curve.stroke.ink.index, stroke.ink.opacity};
        if (curve.stroke.width == stroke.width && curve.stroke.pattern == stroke.pattern &&
            !curve.series.empty() && ink.role == Ink::Role::Class && inks.size() < mostInksInSample &&
            std::ranges::count(inks, ink) == 0) {
            inks.push_back(ink);
        }
    }
    return inks;
}

}  // namespace

void addMarkers(Figure& figure, const std::vector<Marker>& markers) {
    bool isFirst = true;
    for (Panel& panel : figure.panels) {
        if (panel.x.input != 0) {
            continue;
        }
        for (int i = 0; i < std::ssize(markers); ++i) {
            const Marker& marker = markers[i];
            const Interval up = panel.y.range;
            panel.curves.push_back(
                {"", {marker.x, marker.x}, {up.at(-50), up.at(50)}, {Ink{}.faded(0.75), 1, 4}});
            if (isFirst) {
                panel.handles.push_back(
                    {{HandleId::Part::Marker, 0, i}, marker.x, up.at(0.96), {Ink::Role::Muted}});
            }
            if (isFirst && !marker.label.empty()) {
                panel.labels.push_back({marker.label, marker.x, infinity, {}});
            }
        }
        isFirst = false;
    }
}

void colourLegends(Figure& figure) {
    for (Panel& panel : figure.panels) {
        for (LegendEntry& entry : panel.legend) {
            if (entry.stroke.ink.role == Ink::Role::Text) {
                entry.inks = inksLike(entry.stroke, panel.curves);
            }
        }
    }
}

}  // namespace plab
