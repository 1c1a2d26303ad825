#pragma once

#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/experiment/score_headings.h"
#include "core/figure/figure.h"
#include "core/sweeps/sweep.h"

namespace plab {

/// One score of one network in one cell of a sweep.
struct CellScores {
    struct Run {
        double score = 0;
        std::size_t repeat = 0;
        bool diverged = false;
    };

    std::vector<Run> runs;  ///< Those whose score exists, in increasing order
    Quantiles quantiles;    ///< NaN without any
    int diverged = 0;
    /// The median of endless repeats is above the one end, and below the other, each with 95% confidence.
    /// Infinite with fewer than five runs.
    Interval medianBounds = everywhere;
};

/// A sweep's results for one score, arranged for plotting. Shares are in percent.
struct SweepTable {
    SweepTable(const SweepResults& sweep, const ScoreInfo& info, std::optional<double> wanted);

    /// Something to click on, which stands for one run.
    Target targetOf(std::size_t network, std::size_t cell, const CellScores::Run& run, double x,
                    double y) const;
    /// Adds every run of a cell for the CSV alone, in a series that names the score.
    void addRunsAsData(Panel& panel, std::size_t network, std::size_t cell, double x,
                       const std::string& suffix) const;
    std::string scoreText(double value) const;
    std::string scoreTitle() const {
        return scoreHeading(score, results.plan.base) + (score.isProportion ? " (%)" : "");
    }

    /// How sure it must be that a cell's median is as good as the target.
    enum class Support : std::uint8_t { Shown, Likely, Possible };
    bool reaches(const CellScores& cell, Support support = Support::Shown) const;
    std::string targetText() const { return shortText(target.value(), 4) + (score.isProportion ? "%" : ""); }
    /// Returns, of the cells in which a network reaches the target, the one with the least first value, and
    /// then the least second.
    std::optional<std::size_t> smallestReaching(std::size_t network, Support support = Support::Shown) const;
    /// Returns words such as "reaches 0.02 at 1,000", or "never reaches 0.02". They claim only what the
    /// repeats show. There must be a target.
    std::string verdict(std::size_t network) const;
    /// How many runs there are, how many diverged, and what is held fixed.
    std::string note() const;

    const SweepResults& results;
    ScoreInfo score;
    std::optional<double> target;
    std::vector<std::string> axisLabels;
    std::vector<CellScores> bayes;                  ///< By cell
    std::vector<std::vector<CellScores>> networks;  ///< By network, then cell
    Interval range;                                 ///< Of the medians and bands
};

/// A value of a varied path as an axis shows it.
std::string valueLabel(const std::string& value);

/// An axis with the values at 0, 1, 2…, of which at most `mostTicks` are labelled.
Axis categoryAxis(std::string title, const std::vector<std::string>& values, std::size_t mostTicks = 14);

/// With a second table, colour tells the two scores apart.
Panel sweepLines(std::span<const SweepTable> tables, const std::string& title);
std::vector<Panel> sweepMaps(const SweepTable& table, const std::string& title);

}  // namespace plab
