#include "core/plots/grey_marks.h"

#include <map>

namespace plab {
namespace {

constexpr int symbolsOnCurve = 9;

using Place = std::array<double, 2>;

std::string nameInInk(int colour, const Experiment& experiment) {
    const std::vector<std::string> names = outputNames(experiment);
    for (int k = 0; k < std::ssize(names); ++k) {
        if (outputColour(experiment, k) == colour) {
            return names[k];
        }
    }
    const auto owner = std::ranges::find(experiment.classes, colour, &ClassSpec::colour);
    return owner == experiment.classes.end() ? std::string() : owner->name;
}

/// `shift`, from 0 to 1, keeps the symbols of curves that run together apart.
Dots symbolsAlong(const Curve& curve, Interval across, double shift) {
    Dots dots{.ink = Ink::ofClass(curve.stroke.ink.index)};
    for (int i = 0; i < symbolsOnCurve; ++i) {
        const double wanted = across.at((i + shift) / symbolsOnCurve);
        const auto at =
            std::ranges::min_element(curve.xs, {}, [wanted](double x) { return std::abs(x - wanted); });
        dots.xs.push_back(*at);
        dots.ys.push_back(curve.ys[at - curve.xs.begin()]);
    }
    return dots;
}

/// The middle one of the points in view that are about as high as any.
std::optional<Place> topOf(const Curve& curve, const Panel& panel) {
    std::vector<Place> points;
    double top = -infinity;
    for (std::size_t i = 0; i < curve.xs.size(); ++i) {
        if (panel.x.range.contains(curve.xs[i]) && panel.y.range.contains(curve.ys[i])) {
            points.push_back({curve.xs[i], curve.ys[i]});
            top = std::max(top, curve.ys[i]);
        }
    }
    const double height = panel.y.range.length();
    std::erase_if(points, [&](const Place& point) { return point[1] < top - 0.03 * height; });
    return points.empty() ? std::nullopt
                          : std::optional(Place{points[points.size() / 2][0], top - 0.12 * height});
}

/// Returns, for each class, the point of its region that is nearest to the region's centre.
std::map<int, Place> centresOnMap(const Panel& panel) {
    const Raster& raster = panel.raster;
    std::map<int, std::vector<Eigen::Vector2d>> regions;
    for (int i = 0; i < std::ssize(raster.inks); ++i) {
        const int row = i / raster.side;
        const double x = panel.rasterSpan()[0].at((i % raster.side + 0.5) / raster.side);
        const double y = panel.rasterSpan()[1].at((row + 0.5) / raster.side);
        if (raster.inks[i].role == Ink::Role::Class && panel.x.range.contains(x) &&
            panel.y.range.contains(y)) {
            regions[raster.inks[i].index].emplace_back((x - panel.x.range.low) / panel.x.range.length(),
                                                       (y - panel.y.range.low) / panel.y.range.length());
        }
    }
    std::map<int, Place> centres;
    for (const auto& [colour, points] : regions) {
        Eigen::Vector2d centre = Eigen::Vector2d::Zero();
        for (const Eigen::Vector2d& point : points) {
            centre += point / static_cast<double>(points.size());
        }
        const Eigen::Vector2d at = std::ranges::min(
            points, {}, [&centre](const Eigen::Vector2d& point) { return (point - centre).norm(); });
        centres[colour] = {panel.x.range.at(at.x()), panel.y.range.at(at.y())};
    }
    return centres;
}

std::map<int, Place> markCurves(Panel& panel) {
    std::map<int, const Curve*> leading;
    for (const Curve& curve : panel.curves) {
        if (curve.stroke.ink.role == Ink::Role::Class && !curve.series.empty() &&
            curve.xs.size() > symbolsOnCurve) {
            leading.try_emplace(curve.stroke.ink.index, &curve);
        }
    }
    std::map<int, Place> places;
    if (leading.size() < 2) {
        return places;
    }
    for (double order = 0.5; const auto& [colour, curve] : leading) {
        panel.dots.push_back(
            symbolsAlong(*curve, panel.x.range, order++ / static_cast<double>(leading.size())));
        if (const std::optional<Place> top = topOf(*curve, panel)) {
            places[colour] = *top;
        }
    }
    return places;
}

}  // namespace

void markClasses(Panel& panel, const Experiment& experiment) {
    const std::map<int, Place> places = panel.overPlane ? centresOnMap(panel) : markCurves(panel);
    for (const auto& [colour, place] : places) {
        const std::string name = nameInInk(colour, experiment);
        if (places.size() > 1 && std::ranges::count(panel.labels, name, &Label::text) == 0) {
            panel.labels.push_back({name, place[0], place[1], Ink::ofClass(colour), Label::Style::Bold});
        }
    }
    std::erase_if(panel.legend, [&panel](const LegendEntry& entry) {
        return entry.stroke.ink.role == Ink::Role::Class &&
               std::ranges::count(panel.labels, entry.text, &Label::text) > 0;
    });
}

}  // namespace plab
