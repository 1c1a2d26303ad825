#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "core/runs/scene.h"

namespace plab {

/// Writes to standard output, and throws a FileError if that fails.
void print(std::string_view text);
/// This must follow the last `print`, since a full disk may only show here.
void flushOutput();
/// A line on standard error.
void warn(const std::string& text);

/// Names on standard error the columns that scores on a table come from.
void tellColumns(const Experiment& experiment);

/// Trains to the end, with progress and any divergence reported on standard error.
Scene trainedScene(const Experiment& experiment, bool withHistory = false, int tick = lastTick);
SpreadPtr trainedSpread(const Setup& setup);
SceneScores fullScores(const Scene& scene);

/// Columns padded to line up. The first `leftAligned` columns are aligned left.
std::string alignedTable(const std::vector<std::vector<std::string>>& rows, std::size_t leftAligned);

/// A bar on standard error, drawn only on a terminal and only for work that takes a while.
class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}
    ~ProgressBar() { erase(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void operator()(double done);
    void erase();
    /// Erases the bar if standard output would write over it.
    void makeWay();

private:
    std::string label_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double nextDraw_ = 0.5;  ///< Seconds from the start
    bool isDrawn_ = false;
    double done_ = 0;
    /// Work that reports no progress still asks whether to stop, which is a chance to draw.
    CancelScope heartbeat_{[this] { (*this)(done_); }};
};

}  // namespace plab
