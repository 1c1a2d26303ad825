#include "core/problem/components/drawn.h"

#include <algorithm>
#include <cmath>

namespace plab {

Drawn::Drawn(Interval range, std::vector<double> heights)
    : range_(range), heights_(std::move(heights)), areas_{0} {
    for (std::size_t i = 1; i < heights_.size(); ++i) {
        areas_.push_back(areas_.back() + (heights_[i - 1] + heights_[i]) / 2);
    }
}

std::vector<Corner> Drawn::corners() const {
    std::vector<Corner> all;
    for (const double height : heights_) {
        all.push_back({range_.at(static_cast<double>(all.size()) / segments()), height});
    }
    all.back().x = range_.high;
    return all;
}

std::pair<std::size_t, double> Drawn::locate(double x) const {
    const double place = (range_.clamp(x) - range_.low) / range_.length() * segments();
    const double segment = std::min(std::floor(place), segments() - 1);
    return {static_cast<std::size_t>(segment), place - segment};
}

double Drawn::logDensity(double x) const {
    const auto [i, along] = locate(x);
    const double height = range_.contains(x) ? std::lerp(heights_[i], heights_[i + 1], along) : 0;
    return std::log(height / areas_.back() * segments() / range_.length());
}

double Drawn::cumulative(double x) const {
    const auto [i, along] = locate(x);
    return (areas_[i] + along * std::lerp(heights_[i], heights_[i + 1], along / 2)) / areas_.back();
}

double Drawn::quantile(double probability) const {
    const double area = probability * areas_.back();
    const auto i = static_cast<std::size_t>(std::lower_bound(areas_.begin() + 1, areas_.end() - 1, area) -
                                            areas_.begin() - 1);
    const double rest = area - areas_[i];
    // The root of h t + (h' − h) t² / 2 = rest, in the form that loses no digits when h' is near h.
    const double reached =
        std::sqrt(std::max(0.0, heights_[i] * heights_[i] + 2 * (heights_[i + 1] - heights_[i]) * rest));
    const double along = rest > 0 ? std::min(1.0, 2 * rest / (heights_[i] + reached)) : 0;
    return range_.at((static_cast<double>(i) + along) / segments());
}

}  // namespace plab
