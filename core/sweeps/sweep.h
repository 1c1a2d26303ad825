#pragma once

#include "core/base/limits.h"
#include "core/problem/kept_numbers.h"
#include "core/runs/scene.h"

#include <map>
#include <span>

namespace plab {

/// A checked sweep. A cell is one value of each varied path, with the last path changing fastest.
/// A run is one repeat of a cell.
struct SweepPlan {
    Experiment base;
    std::function<Experiment(std::size_t cell)> experimentOf;
    int mostThreads = 1024;                    ///< That there is memory for
    std::size_t mostRuns = limits::sweepRuns;  ///< Fewer, to stop where a cancelled sweep did

    const std::vector<SweepAxis>& axes() const { return base.sweep.vary; }
    std::size_t repeats() const { return base.sweep.repeats; }
    std::size_t cellCount() const;
    std::size_t runCount() const { return cellCount() * repeats(); }
    /// Which of an axis's values a cell has.
    std::size_t valueIndex(std::size_t cell, std::size_t axis) const;
    /// Repeat r has the cell's seed plus r, so cells are compared on the same random numbers.
    Experiment runOf(std::size_t cell, std::size_t repeat) const;
};

struct NetworkOutcome {
    std::string name;
    Status status = Status::Finished;
    Scores scores;
    /// In a plotted sweep, until it has been summed: output minus truth over the bulk, scaled so that its
    /// length is the distance from truth.
    Vector miss;
};

/// All that is kept of a run.
struct RunOutcome {
    std::size_t cell = 0;
    std::size_t repeat = 0;
    Scores bayes;
    std::vector<NetworkOutcome> networks;
    std::string positive;  ///< The class that screening scores are about
};

/// Runs of one cell that are made together.
struct RunBlock {
    std::size_t cell = 0;
    std::size_t firstRepeat = 0;
    std::size_t count = 1;
    std::span<const std::shared_ptr<KeptNumbers>>
        kept;  ///< Of the sweep's first repeats, which its cells share
};

/// Cuts a plan into blocks. The cut depends on the plan alone, never on the number of threads.
class SweepBlocks {
public:
    explicit SweepBlocks(const SweepPlan& plan);

    std::size_t size() const { return cells_ * perCell_; }
    /// The blocks are in the order of the runs.
    RunBlock byCell(std::size_t index) const { return block(index / perCell_, index % perCell_); }
    /// A block of every cell before the next of any, so that a whole plot appears early.
    RunBlock acrossCells(std::size_t index) const { return block(index % cells_, index / cells_); }

private:
    RunBlock block(std::size_t cell, std::size_t place) const {
        return {cell, place * atOnce_, std::min(atOnce_, repeats_ - place * atOnce_), kept_};
    }

    std::size_t cells_;
    std::size_t repeats_;
    std::size_t atOnce_;
    std::size_t perCell_;
    std::vector<std::shared_ptr<KeptNumbers>> kept_;
};

/// With `plotted`, it scores those networks and the Bayes rule. Without, it scores every network and nothing
/// else.
std::vector<RunOutcome> outcomesOf(const SweepPlan& plan, const RunBlock& block,
                                   const std::optional<std::vector<std::string>>& plotted,
                                   const ProgressCallback& onProgress);

/// A network that does clearly better when it is trained for longer, as tried in one cell.
struct ShortTraining {
    std::string network;
    std::size_t cell = 0;
    double before = 0;  ///< Medians of the distance from truth, or for a table, of the log loss
    double after = 0;
};

/// The runs of a sweep that are done so far.
struct SweepResults {
    SweepPlan plan;
    std::vector<std::string> networks;  ///< Those that were trained
    std::vector<std::shared_ptr<const RunOutcome>> runs;
    /// Bias² and variance over the repeats, by cell and network.
    std::map<std::pair<std::size_t, std::string>, Scores> splits;
    std::vector<ShortTraining> heldBack;
};

using SweepResultsPtr = std::shared_ptr<const SweepResults>;

/// The networks worth plotting: of those shown, the ones that the most axes change.
std::vector<std::string> plottedNetworks(const SweepPlan& plan);

/// What stays fixed of the MLPs' training as the training set grows. Empty if it does not grow.
std::string trainingLengthNote(const SweepPlan& plan);

}  // namespace plab
