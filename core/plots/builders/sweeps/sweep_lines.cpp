#include <numeric>

#include "core/base/order.h"
#include "core/base/text.h"
#include "core/plots/builders/sweeps/sweep_table.h"
#include "core/plots/context/plot_context.h"
#include "core/sweeps/sweep_choices.h"
#include "core/sweeps/sweep_findings.h"

namespace plab {
namespace {

constexpr std::size_t mostRunDots = 3000;

/// This says where each cell lies along the x axis.
struct CellAxis {
    Axis axis;
    std::vector<double> places;

    std::vector<double> sortedPlaces() const {
        std::vector<double> sorted = places;
        std::ranges::sort(sorted);
        return sorted;
    }

    double shifted(double place, double fraction) const {
        return axis.logarithmic ? place * std::pow(axis.range.high / axis.range.low, fraction)
                                : place + fraction * axis.range.length();
    }
};

Interval paddedRange(Interval range, bool logarithmic, double fraction) {
    if (logarithmic) {
        const double factor = std::pow(std::max(range.high / range.low, 2.0), fraction);
        return {range.low / factor, range.high * factor};
    }
    const double room = std::max(fraction * range.length(), 1e-3 * std::abs(range.high));
    return room > 0 ? Interval{range.low - room, range.high + room} : Interval{-0.05, 1};
}

/// Distance against the number of samples, which theory expects to fall as 1/√N.
bool showsSlope(const SweepTable& table) {
    const std::vector<SweepAxis>& axes = table.results.plan.axes();
    return (table.score.member == &Scores::posteriorRms ||
            table.score.member == &Scores::posteriorRmsBalanced) &&
           !axes.empty() && axes[0].values.size() > 1 &&
           (axes[0].path == perClassPath || axes[0].path == "training.samples");
}

/// A straight line through points on logarithmic axes, by least squares.
struct PowerLaw {
    double x = 0;  ///< Of the points' centre
    double y = 0;
    double slope = 0;

    static std::optional<PowerLaw> through(const std::vector<double>& xs, const std::vector<double>& ys) {
        const Array across = toPoints(xs).transpose();
        const Array up = toPoints(ys).transpose();
        const double slope = logLogSlope(across, up);
        if (!std::isfinite(slope)) {
            return std::nullopt;
        }
        return PowerLaw{std::exp(across.log().mean()), std::exp(up.log().mean()), slope};
    }
};

/// Returns words such as "slope −0.45 (−0.58 to −0.33)". The interval is over the repeats that every cell
/// has.
std::string slopeText(double slope, const std::vector<double>& places, const std::vector<CellScores>& cells) {
    // More would hold up each redraw, and hardly narrow the interval.
    constexpr std::size_t mostRepeats = 200;
    const auto signedText = [](double value) {
        return (value < 0 ? "−" : "") + fixedText(std::abs(value), 2);
    };
    Matrix scores = Matrix::Constant(mostRepeats, std::ssize(cells), gap);
    for (Index cell = 0; cell < scores.cols(); ++cell) {
        for (const CellScores::Run& run : cells[cell].runs) {
            if (run.repeat < mostRepeats) {
                scores(static_cast<Index>(run.repeat), cell) = run.score;
            }
        }
    }
    std::vector<Index> whole;
    for (Index repeat = 0; repeat < scores.rows(); ++repeat) {
        if (!scores.row(repeat).hasNaN()) {
            whole.push_back(repeat);
        }
    }
    if (const auto interval =
            slopeInterval(toPoints(places).transpose(), scores(whole, Eigen::indexing::all))) {
        return "slope " + signedText(slope) + " (" + signedText(interval->low) + " to " +
               signedText(interval->high) + ")";
    }
    return "slope roughly " + signedText(slope);
}

void addGuide(Panel& panel, const PowerLaw& lowest) {
    const Stroke stroke{{Ink::Role::Muted}, 1.2, 4};
    const Interval across = panel.x.range;
    const auto at = [&lowest](double x) { return 0.75 * lowest.y * std::sqrt(lowest.x / x); };
    panel.curves.push_back({"", {across.low, across.high}, {at(across.low), at(across.high)}, stroke});
    panel.legend.push_back({"1/√N: slope −0.5", stroke});
}

CellAxis cellAxisOf(const SweepTable& table) {
    const std::vector<SweepAxis>& axes = table.results.plan.axes();
    const std::vector<std::string> values =
        axes.empty() ? std::vector<std::string>{"as set"} : axes[0].values;
    CellAxis cells{categoryAxis(axes.empty() ? "" : table.axisLabels[0], values), {}};
    for (const std::string& value : values) {
        cells.places.push_back(parseNumber(value).value_or(gap));
    }
    if (values.size() < 2 ||
        std::ranges::any_of(cells.places, [](double place) { return std::isnan(place); })) {
        std::iota(cells.places.begin(), cells.places.end(), 0);
        return cells;
    }
    const auto [low, high] = std::ranges::minmax(cells.places);
    cells.axis.logarithmic = low > 0 && (high / low >= 15 || showsSlope(table));
    cells.axis.range = paddedRange({low, high}, cells.axis.logarithmic, 0.04);
    for (Tick& tick : cells.axis.ticks) {
        tick.value = cells.places[static_cast<std::size_t>(tick.value)];
    }
    return cells;
}

Interval rangeWorthShowing(const SweepTable& table) {
    Interval range = table.range;
    // One network's explosions must not flatten the others.
    for (const std::vector<CellScores>& cells : table.networks) {
        double highest = 0;
        for (const CellScores& cell : cells) {
            if (!cell.runs.empty()) {
                highest = std::max(highest, cell.quantiles.high);
            }
        }
        if (highest > range.low) {
            range.high = std::min(range.high, range.low + 30 * (highest - range.low));
        }
    }
    if (table.target && *table.target > 0) {
        range = range.joined({*table.target, *table.target});
    }
    return range;
}

bool sumsToDistance(std::span<const SweepTable> tables) {
    return tables.size() == 2 && tables[0].score.needsDraws && tables[1].score.needsDraws;
}

Axis scoreAxis(std::span<const SweepTable> tables) {
    const SweepTable& table = tables.front();
    Interval range = rangeWorthShowing(table).joined(rangeWorthShowing(tables.back()));
    if (sumsToDistance(tables)) {
        range.high = rangeWorthShowing(table).high + rangeWorthShowing(tables.back()).high;
    }
    const bool logarithmic = range.low > 0 && (range.high / range.low > 8 || showsSlope(table));
    for (const SweepTable& each : tables) {
        for (const CellScores& cell : each.bayes) {
            const double best = cell.quantiles.median;
            if (!cell.runs.empty() && (!logarithmic || best > range.low / 100)) {
                range = range.joined({best, best});
            }
        }
    }
    Interval padded = paddedRange(range, logarithmic, 0.1);
    if (range.low >= 0) {
        padded.low = std::max(0.0, padded.low);
    }
    const std::string ofBoth = table.score.isProportion ? "score (%)" : "score";
    return {.title = (tables.size() > 1 ? ofBoth : table.scoreTitle()) +
                     (table.score.needsDraws ? "" : ": median, 10–90%"),
            .range = padded,
            .logarithmic = logarithmic};
}

void addRuns(Panel& panel, const SweepTable& table, const CellAxis& cells, std::size_t n, Ink ink) {
    const std::string& name = table.results.networks[n];
    const bool showsAll = table.results.runs.size() * table.networks.size() <= mostRunDots;
    const double offset =
        0.008 * (static_cast<double>(n) - static_cast<double>(table.networks.size() - 1) / 2);
    Dots finished{"", {}, {}, ink.faded(0.4), Dots::Symbol::Disc, 4.5};
    Dots diverged{"", {}, {}, {Ink::Role::Warning}, Dots::Symbol::Cross, 7};
    for (std::size_t cell = 0; cell < cells.places.size(); ++cell) {
        const CellScores& scores = table.networks[n][cell];
        const double x = cells.shifted(cells.places[cell], offset);
        table.addRunsAsData(panel, n, cell, cells.places[cell], {});
        for (std::size_t i = 0; i < scores.runs.size(); ++i) {
            const CellScores::Run& run = scores.runs[i];
            if (showsAll || i == scores.runs.size() / 2) {
                const double y = panel.y.range.clamp(run.score);  // A run off the scale sits on its edge
                (run.diverged ? diverged : finished).xs.push_back(x);
                (run.diverged ? diverged : finished).ys.push_back(y);
                panel.targets.push_back(table.targetOf(n, cell, run, x, y));
            }
        }
        if (scores.diverged > 0) {
            panel.labels.push_back({name + ": " + countText(scores.diverged) + " ✕",
                                    cells.places[cell],
                                    infinity,
                                    {Ink::Role::Warning}});
        }
    }
    panel.dots.push_back(std::move(finished));
    panel.dots.push_back(std::move(diverged));
}

/// Returns one part of each cell's quantiles, in the order of their places.
std::vector<double> alongAxis(const CellAxis& cells, const std::vector<CellScores>& scores,
                              double Quantiles::*part) {
    std::vector<double> values;
    for (const Index cell : increasingOrder(toPoints(cells.places).transpose())) {
        values.push_back(scores[cell].quantiles.*part);
    }
    return values;
}

int lineOf(const SweepTable& table, std::size_t n) {
    const std::vector<NetworkSpec>& specs = table.results.plan.base.networks;
    const std::optional<int> spec = findNamed(specs, table.results.networks[n]);
    return spec ? specs[*spec].line : 0;
}

void addBayesScore(Panel& panel, const SweepTable& table, const CellAxis& cells, std::optional<Ink> ink) {
    const std::vector<double> xs = cells.sortedPlaces();
    const std::string series = ink ? "Bayes:" + table.score.key : "Bayes";
    const std::vector<double> best = alongAxis(cells, table.bayes, &Quantiles::median);
    const Stroke stroke = truthStroke(ink.value_or(Ink{}));
    panel.curves.push_back(xs.size() > 1 ? Curve{series, xs, best, stroke}
                                         : horizontalLine(series, panel.x.range, best[0], stroke));
    if (const bool isBelow = best[0] < panel.y.range.low; !ink) {
        panel.legend.push_back(
            {isBelow ? "Bayes: " + shortText(roundTo(best[0], 1e-6), 2) : "Bayes", stroke});
    } else if (!isBelow) {
        panel.legend.push_back({"Bayes, " + table.scoreTitle(), stroke});
    }
}

/// Adds the lines of one score. With an ink they all have it, and their series name the score.
void addScore(Panel& panel, const SweepTable& table, const CellAxis& cells, std::optional<Ink> ink) {
    const std::vector<double> xs = cells.sortedPlaces();
    const std::string suffix = ink ? ":" + table.score.key : "";
    if (hasTruePosteriors(table.results.plan.base)) {
        addBayesScore(panel, table, cells, ink);
    }
    std::optional<PowerLaw> lowest;
    for (std::size_t n = 0; n < table.networks.size(); ++n) {
        const std::string& name = table.results.networks[n];
        const Stroke stroke{ink.value_or(Ink{Ink::Role::Network, lineOf(table, n)}), 2.2, lineOf(table, n)};
        const std::vector<CellScores>& scores = table.networks[n];
        panel.bands.push_back({name + suffix + ":10–90%", xs, alongAxis(cells, scores, &Quantiles::low),
                               alongAxis(cells, scores, &Quantiles::high), stroke.ink.faded(0.13)});
        panel.curves.push_back(
            {name + suffix + ":median", xs, alongAxis(cells, scores, &Quantiles::median), stroke});
        std::vector<std::string> findings;
        if (const auto law =
                !ink && showsSlope(table) ? PowerLaw::through(xs, panel.curves.back().ys) : std::nullopt) {
            findings.push_back(slopeText(law->slope, cells.places, scores));
            if (!lowest || law->y <= lowest->y) {
                lowest = law;
            }
        }
        if (table.target) {
            findings.push_back(table.verdict(n));
        }
        panel.legend.push_back({name + (ink ? ", " + table.scoreTitle() : "") +
                                    (findings.empty() ? "" : ": " + joined(findings)),
                                stroke});
        addRuns(panel, table, cells, n, stroke.ink);
        if (const std::optional<std::size_t> cell = table.smallestReaching(n)) {
            panel.dots.push_back({"",
                                  {cells.places[*cell]},
                                  {scores[*cell].quantiles.median},
                                  stroke.ink,
                                  Dots::Symbol::Disc,
                                  11});
        }
    }
    if (lowest) {
        addGuide(panel, *lowest);
    }
}

/// Bias² and variance sum to the mean squared distance from the truth.
void addSums(Panel& panel, std::span<const SweepTable> tables, const CellAxis& cells) {
    const std::vector<double> xs = cells.sortedPlaces();
    for (std::size_t n = 0; n < tables[0].networks.size(); ++n) {
        const auto medians = [&](const SweepTable& table) {
            return toPoints(alongAxis(cells, table.networks[n], &Quantiles::median));
        };
        const std::string& name = tables[0].results.networks[n];
        const Stroke stroke{{}, 1.4, lineOf(tables[0], n)};
        panel.curves.push_back({name + ":sum", xs, toList(medians(tables[0]) + medians(tables[1])), stroke});
        panel.legend.push_back({name + ", their sum", stroke});
    }
}

}  // namespace

Panel sweepLines(std::span<const SweepTable> tables, const std::string& title) {
    const SweepTable& table = tables.front();
    const CellAxis cells = cellAxisOf(table);
    Panel panel{.title = title, .note = table.note(), .x = cells.axis, .y = scoreAxis(tables)};
    if (table.target) {
        panel.curves.push_back(horizontalLine("target", panel.x.range, *table.target, {Ink{}.faded(0.8), 1}));
        panel.labels.push_back(
            {"target " + table.targetText(), -infinity, *table.target, {}, Label::Style::Pill});
    }
    if (tables.size() == 1) {
        addScore(panel, table, cells, std::nullopt);
        return panel;
    }
    addScore(panel, table, cells, Ink::ofSign(1));
    addScore(panel, tables.back(), cells, Ink::ofSign(-1));
    if (sumsToDistance(tables)) {
        addSums(panel, tables, cells);
    }
    return panel;
}

}  // namespace plab
