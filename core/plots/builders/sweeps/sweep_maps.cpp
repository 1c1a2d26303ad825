#include "core/base/text.h"
#include "core/plots/builders/sweeps/sweep_table.h"

namespace plab {
namespace {

/// Maps medians to 0 … 1, logarithmically where they differ enough.
class HeatScale {
public:
    explicit HeatScale(const SweepTable& table) {
        for (const std::vector<CellScores>& cells : table.networks) {
            for (const CellScores& cell : cells) {
                if (!cell.runs.empty()) {
                    range_ = range_.joined({cell.quantiles.median, cell.quantiles.median});
                }
            }
        }
        if (range_.low > range_.high) {
            range_ = Interval{0, 1};
        }
    }

    double proportionOf(double value) const {
        if (range_.length() == 0) {
            return 0;
        }
        return isLogarithmic() ? std::log(value / range_.low) / std::log(range_.high / range_.low)
                               : (value - range_.low) / range_.length();
    }
    double valueAt(double fraction) const {
        return isLogarithmic() ? range_.low * std::pow(range_.high / range_.low, fraction)
                               : range_.at(fraction);
    }

private:
    bool isLogarithmic() const { return range_.low > 0 && range_.high > 4 * range_.low; }

    Interval range_{infinity, -infinity};
};

double medianOrInfinity(const CellScores& cell) {
    return cell.runs.empty() ? infinity : cell.quantiles.median;
}

ColourBar barOf(const SweepTable& table, const HeatScale& heat) {
    constexpr int steps = 64;
    ColourBar bar;
    if (!std::isfinite(heat.valueAt(0))) {
        return bar;
    }
    for (const double fraction : {0.0, 0.5, 1.0}) {
        bar.axis.ticks.push_back({fraction, table.scoreText(heat.valueAt(fraction))});
    }
    std::vector<Ink>& strip = bar.strips.emplace_back();
    for (int i = 0; i < steps; ++i) {
        strip.push_back(Ink::ofHeat((i + 0.5) / steps));
    }
    return bar;
}

/// Along the edges between the cells that reach the target and those that do not, and round the smallest that
/// does.
void addTargetContour(Panel& panel, const SweepTable& table, std::size_t n) {
    const SweepPlan& plan = table.results.plan;
    const int columns = static_cast<int>(plan.axes()[0].values.size());
    const int rows = static_cast<int>(plan.axes()[1].values.size());
    const auto reaches = [&](int x, int y) {
        return x >= 0 && x < columns && y >= 0 && y < rows && table.reaches(table.networks[n][x * rows + y]);
    };
    Curve contour{"", {}, {}, {{Ink::Role::Warning}, 3}};
    for (int x = 0; x <= columns; ++x) {
        for (int y = 0; y <= rows; ++y) {
            for (const auto [dx, dy] : {std::array{1, 0}, std::array{0, 1}}) {
                if (reaches(x, y) != reaches(x - dx, y - dy)) {
                    const Interval across = panel.x.range.padded(-0.003);
                    const Interval up = panel.y.range.padded(-0.003);
                    contour.xs.insert(contour.xs.end(),
                                      {across.clamp(x - 0.5), across.clamp(x - 0.5 + dy), gap});
                    contour.ys.insert(contour.ys.end(), {up.clamp(y - 0.5), up.clamp(y - 0.5 + dx), gap});
                }
            }
        }
    }
    // A clause to an entry, so that a narrow map can put them on two lines.
    const std::string verdict = table.verdict(n);
    const std::size_t comma = verdict.find(", ");
    panel.legend.push_back({verdict.substr(0, comma), contour.stroke});
    if (comma != std::string::npos) {
        panel.legend.push_back({verdict.substr(comma + 2), {{Ink::Role::Paper}}});
    }
    // A pale edge sets it off from dark cells, where there is no colour to do that.
    panel.curves.push_back({"", contour.xs, contour.ys, {{Ink::Role::Paper}, 7}});
    panel.curves.push_back(std::move(contour));
}

Panel mapOf(const SweepTable& table, std::size_t n, const HeatScale& heat) {
    const SweepPlan& plan = table.results.plan;
    const std::string& name = table.results.networks[n];
    Panel panel{.title = name,
                .x = categoryAxis(table.axisLabels[0], plan.axes()[0].values),
                .y = categoryAxis(table.axisLabels[1], plan.axes()[1].values)};
    for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
        const CellScores& scores = table.networks[n][cell];
        const auto x = static_cast<double>(plan.valueIndex(cell, 0));
        const auto y = static_cast<double>(plan.valueIndex(cell, 1));
        const Interval across{x - 0.49, x + 0.49};
        const Interval up{y - 0.485, y + 0.485};
        if (scores.runs.empty()) {
            panel.shades.push_back({"", across, up, {Ink::Role::Shade}});
            continue;
        }
        const double median = scores.quantiles.median;
        const double fraction = heat.proportionOf(median);
        const Ink textInk{fraction > 0.5 ? Ink::Role::Paper : Ink::Role::Text};
        panel.boxes.push_back({"", across, up, Ink::ofHeat(fraction)});
        panel.labels.push_back({table.scoreText(median), x, y + (scores.diverged > 0 ? 0.2 : 0), textInk,
                                Label::Style::Cell, across});
        if (scores.diverged > 0) {
            panel.labels.push_back(
                {countText(scores.diverged) + " diverged", x, y - 0.25, textInk, Label::Style::Cell, across});
        }
        panel.targets.push_back(table.targetOf(n, cell, scores.runs[scores.runs.size() / 2], x, y));
        panel.targets.back().isCell = true;
        // Only the CSV shows these: one series for each value of the second path.
        panel.dots.push_back(
            {name + ":" + plan.axes()[1].path + "=" + plan.axes()[1].values[plan.valueIndex(cell, 1)],
             {parseNumber(plan.axes()[0].values[plan.valueIndex(cell, 0)]).value_or(x)},
             {median},
             {},
             Dots::Symbol::None});
        const Dots medians = panel.dots.back();
        table.addRunsAsData(panel, n, cell, medians.xs[0], medians.series.substr(name.size()));
    }
    return panel;
}

}  // namespace

std::vector<Panel> sweepMaps(const SweepTable& table, const std::string& title) {
    const HeatScale heat(table);
    const std::size_t columns = table.networks.size() > 4 ? 3 : 2;
    std::vector<Panel> panels{{.title = table.scoreTitle(),
                               .note = (table.score.needsDraws ? "" : "median; ") + table.note(),
                               .x = blankAxis(),
                               .y = blankAxis(),
                               .weight = 0}};
    for (std::size_t n = 0; n < table.networks.size(); ++n) {
        panels.push_back(mapOf(table, n, heat));
        if (table.target) {
            addTargetContour(panels.back(), table, n);
        }
        panels.back().note = n == 0 ? title : "";
        panels.back().besidePrevious = n % columns != 0;
        if ((n + 1) % columns == 0 || n + 1 == table.networks.size()) {
            panels.back().bar = barOf(table, heat);
        }
    }

    const Interval best{std::ranges::min(table.bayes, {}, medianOrInfinity).quantiles.median,
                        std::ranges::max(table.bayes, {}, medianOrInfinity).quantiles.median};
    if (std::isfinite(best.length())) {
        const std::string low = table.scoreText(best.low);
        const std::string high = table.scoreText(best.high);
        panels.front().legend.push_back(
            {"Bayes: " + (low == high ? low : low + " to " + high), {{Ink::Role::Paper}}});
    }

    return panels;
}

}  // namespace plab
