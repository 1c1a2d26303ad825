#include "core/plots/builders/sweeps/sweep_table.h"

#include <boost/math/distributions/binomial.hpp>

#include "core/base/text.h"
#include "core/plots/builders/plots.h"
#include "core/plots/context/plot_context.h"
#include "core/sweeps/sweep_choices.h"

namespace plab {
namespace {

void summariseCell(CellScores& cell) {
    std::ranges::stable_sort(cell.runs, {}, &CellScores::Run::score);
    std::vector<double> scores;
    std::ranges::transform(cell.runs, std::back_inserter(scores), &CellScores::Run::score);
    // The interval is found by the sign test: few runs would all fall on one side of the median.
    const boost::math::binomial sides(static_cast<double>(scores.size()), 0.5);
    for (std::size_t i = 0; 2 * i < scores.size() && cdf(sides, i) <= 0.05; ++i) {
        cell.medianBounds = {scores[i], scores[scores.size() - 1 - i]};
    }
    cell.quantiles = Quantiles::of(std::move(scores));
}

void dimMarks(Panel& panel) {
    const auto dim = [](auto& marks, const auto& inkOf) {
        for (auto& mark : marks) {
            std::invoke(inkOf, mark).opacity *= staleOpacity;
        }
    };
    dim(panel.curves, [](Curve& curve) -> Ink& { return curve.stroke.ink; });
    dim(panel.bands, &Band::fill);
    dim(panel.boxes, &Box::fill);
    dim(panel.dots, &Dots::ink);
    for (Label& label : panel.labels) {
        label.ink = {Ink::Role::Muted};
    }
}

/// Returns the one or two scores to plot. A table's error stands in for a first score that needs the truth.
std::vector<ScoreInfo> plottedScores(const SweepSettings& settings, const Experiment& swept) {
    const auto isKnown = [&swept](const ScoreInfo& info) {
        return hasTruePosteriors(swept) || !(info.needsTruth() || info.needsDraws);
    };
    const ScoreInfo& first = scoreList().at(static_cast<std::size_t>(settings.score));
    std::vector scores{isKnown(first) ? first : scoreInfo("error")};
    if (const auto place = static_cast<std::size_t>(settings.secondScore); place > 0) {
        if (const ScoreInfo& second = scoreList().at(place - 1);
            isKnown(second) && second.key != scores[0].key) {
            scores.push_back(second);
        }
    }
    // They share an axis, which can be in percent only for both.
    if (scores.front().isProportion != scores.back().isProportion) {
        scores.front().isProportion = scores.back().isProportion = false;
    }
    return scores;
}

}  // namespace

SweepTable::SweepTable(const SweepResults& sweep, const ScoreInfo& info, std::optional<double> wanted)
    : results(sweep),
      score(info),
      target(wanted && info.isProportion ? 100 * *wanted : wanted),
      bayes(sweep.plan.cellCount()),
      networks(sweep.networks.size(), bayes),
      range{infinity, -infinity} {
    for (const SweepAxis& axis : sweep.plan.axes()) {
        axisLabels.push_back(pathLabel(sweep.plan.base, axis.path));
    }
    const auto add = [&info](CellScores& cell, const Scores& scores, std::size_t repeat, bool diverged) {
        cell.diverged += diverged ? 1 : 0;
        if (const std::optional<double> value = scores.*info.member) {
            cell.runs.push_back({*value * (info.isProportion ? 100 : 1), repeat, diverged});
        }
    };
    for (const auto& run : sweep.runs) {
        add(bayes[run->cell], run->bayes, run->repeat, false);
        for (const NetworkOutcome& network : run->networks) {
            const auto index = std::ranges::find(sweep.networks, network.name) - sweep.networks.begin();
            add(networks.at(index)[run->cell], network.scores, run->repeat,
                network.status == Status::Diverged);
        }
    }
    for (const auto& [key, split] : sweep.splits) {
        if (info.needsDraws) {
            add(networks.at(std::ranges::find(sweep.networks, key.second) -
                            sweep.networks.begin())[key.first],
                split, 0, false);
            bayes[key.first].runs = {{}};
        }
    }
    std::ranges::for_each(bayes, summariseCell);
    for (std::vector<CellScores>& cells : networks) {
        for (CellScores& cell : cells) {
            summariseCell(cell);
            if (!cell.runs.empty()) {
                range = range.joined({cell.quantiles.low, cell.quantiles.high});
            }
        }
    }
    if (range.low > range.high) {
        range = Interval{0, 1};
    }
}

Target SweepTable::targetOf(std::size_t network, std::size_t cell, const CellScores::Run& run, double x,
                            double y) const {
    const SweepPlan& plan = results.plan;
    std::string text =
        results.networks[network] + ": " + scoreText(run.score) + (run.diverged ? ", diverged" : "");
    for (std::size_t axis = 0; axis < plan.axes().size(); ++axis) {
        text += "\n" + axisLabels[axis] + ": " +
                valueLabel(plan.axes()[axis].values[plan.valueIndex(cell, axis)]);
    }
    return {x, y, cell, run.repeat, text + "\nRepeat " + std::to_string(run.repeat)};
}

void SweepTable::addRunsAsData(Panel& panel, std::size_t network, std::size_t cell, double x,
                               const std::string& suffix) const {
    std::vector<CellScores::Run> runs = networks[network][cell].runs;
    std::ranges::sort(runs, {}, &CellScores::Run::repeat);
    Dots data{results.networks[network] + suffix + ":" + score.key + (score.isProportion ? " (%)" : "") +
                  " of each run",
              std::vector(runs.size(), x),
              {},
              {},
              Dots::Symbol::None};
    std::ranges::transform(runs, std::back_inserter(data.ys), &CellScores::Run::score);
    panel.dots.push_back(std::move(data));
}

std::string SweepTable::scoreText(double value) const {
    return score.isProportion ? fixedText(value, 1) : fixedText(value, score.needsDraws ? 5 : 3);
}

bool SweepTable::reaches(const CellScores& cell, Support support) const {
    const bool wantsHigh = score.isBetterHigh();
    const double bound =
        (support == Support::Shown) == wantsHigh ? cell.medianBounds.low : cell.medianBounds.high;
    const double value = support == Support::Likely ? cell.quantiles.median : bound;
    return target && (wantsHigh ? value >= *target : value <= *target);
}

std::optional<std::size_t> SweepTable::smallestReaching(std::size_t network, Support support) const {
    const SweepPlan& plan = results.plan;
    const auto sizesOf = [&plan](std::size_t cell) {
        std::vector<double> sizes;
        for (const SweepAxis& axis : plan.axes()) {
            const std::size_t index = plan.valueIndex(cell, sizes.size());
            const bool areNumbers = std::ranges::all_of(
                axis.values, [](const std::string& value) { return parseNumber(value).has_value(); });
            sizes.push_back(areNumbers ? parseNumber(axis.values[index]).value()
                                       : static_cast<double>(index));
        }
        return sizes;
    };
    std::optional<std::size_t> smallest;
    for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
        if (reaches(networks[network][cell], support) && (!smallest || sizesOf(cell) < sizesOf(*smallest))) {
            smallest = cell;
        }
    }
    return smallest;
}

std::string SweepTable::verdict(std::size_t network) const {
    const SweepPlan& plan = results.plan;
    const auto at = [&plan](std::size_t cell) {
        std::vector<std::string> values;
        for (const SweepAxis& axis : plan.axes()) {
            values.push_back(valueLabel(axis.values[plan.valueIndex(cell, values.size())]));
        }
        return values.empty() ? "" : " at " + joined(values, " × ");
    };
    const std::optional<std::size_t> shown = smallestReaching(network);
    const std::optional<std::size_t> likely = smallestReaching(network, Support::Likely);
    if (shown) {
        return "reaches " + targetText() + at(*shown) + (likely != shown ? ", perhaps" + at(*likely) : "");
    }
    if (likely) {
        return "may reach " + targetText() + at(*likely) +
               (score.needsDraws ? "" : ", but that needs more repeats");
    }
    return (smallestReaching(network, Support::Possible) ? "is not shown to reach " : "never reaches ") +
           targetText();
}

std::string SweepTable::note() const {
    const SweepPlan& plan = results.plan;
    const std::size_t done = results.runs.size();
    std::vector<std::string> parts{done == plan.runCount()
                                       ? countText(static_cast<std::int64_t>(plan.repeats()), "repeat")
                                       : countText(std::ssize(results.runs)) + " of " +
                                             countText(static_cast<std::int64_t>(plan.runCount()), "run")};
    for (const Status status : {Status::Diverged, Status::Failed, Status::Untrusted}) {
        std::int64_t count = 0;
        for (const auto& run : results.runs) {
            count += std::ranges::count(run->networks, status, &NetworkOutcome::status);
        }
        if (count > 0) {
            parts.push_back((status == Status::Diverged ? "✕ " : "") + countText(count) + " " +
                            statusKey(status));
        }
    }
    for (const ShortTraining& found : results.heldBack) {
        parts.push_back(found.network + " is held back by its short training");
    }
    if (score.needsDraws && plan.repeats() == 1) {
        parts.emplace_back("this score needs more");
    }
    if (const std::string length = trainingLengthNote(plan); !length.empty()) {
        parts.push_back(length);
    }
    return joined(parts, "; ");
}

std::string valueLabel(const std::string& value) {
    const std::optional<double> number = parseNumber(value);
    return number && std::abs(*number) < 1e9 && *number == std::round(*number)
               ? countText(std::llround(*number))
               : value;
}

Axis categoryAxis(std::string title, const std::vector<std::string>& values, std::size_t mostTicks) {
    Axis axis{
        .title = std::move(title), .range = {-0.5, static_cast<double>(values.size()) - 0.5}, .grid = false};
    for (std::size_t i = 0; i < values.size(); i += (values.size() + mostTicks - 1) / mostTicks) {
        axis.ticks.push_back({static_cast<double>(i), valueLabel(values[i])});
    }
    return axis;
}

std::vector<Panel> sweepPlots(PlotContext& context) {
    const SweepResultsPtr& results = context.subject().sweep;
    if (!results || results->networks.empty()) {
        const Axis blank = blankAxis();
        const char* idle = context.contents().swept
                               ? "Starting the sweep…"
                               : "Choose a ready-made sweep above, or set up your own and press Run";
        const char* hint = results ? "No network is switched on" : idle;
        return {
            {.x = blank, .y = blank, .labels = {{hint, 0.5, 0.55, {Ink::Role::Muted}, Label::Style::Pill}}}};
    }
    const SweepSettings& settings = context.experiment().sweep;
    std::vector<SweepTable> tables;
    for (const ScoreInfo& score : plottedScores(settings, results->plan.base)) {
        tables.emplace_back(*results, score, tables.empty() ? settings.target : std::nullopt);
    }
    const auto hasRuns = [](const std::vector<CellScores>& cells) {
        return std::ranges::any_of(cells, [](const CellScores& cell) { return !cell.runs.empty(); });
    };
    if (tables.size() > 1 && std::ranges::none_of(tables.back().networks, hasRuns)) {
        tables.pop_back();
    }
    const std::string& title = context.contents().title;
    std::vector<Panel> panels;
    if (results->plan.axes().size() == 2) {
        for (const SweepTable& table : tables) {
            std::ranges::move(sweepMaps(table, title), std::back_inserter(panels));
        }
    } else {
        panels.push_back(sweepLines(tables, title));
    }
    if (context.subject().isSweepStale) {
        std::ranges::for_each(panels, dimMarks);
        panels.front().note.insert(0, "of earlier settings; ");
    }
    return panels;
}

}  // namespace plab
