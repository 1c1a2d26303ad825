#pragma once

#include "core/figures/figure.h"
#include "core/figures/framing.h"
#include "core/lessons/live_text.h"
#include "core/live/live_spread.h"
#include "core/live/live_training.h"

namespace plab {

struct ViewRequest {
    Experiment experiment;
    int tick = 0;
    bool holdAxes = false;  ///< During a drag
    std::vector<PinPtr> pins;
    SweepResultsPtr sweep;
    bool isPlaying = false;
};

/// Everything that the window shows of one moment. Immutable once made.
struct View {
    Scene scene;
    Framing framing;
    std::string plot;
    Figure figure;
    SceneScores scores;
    LiveText stepText;  ///< Of the lesson's step, if one is being followed
    LiveText stepQuestion;
};
using ViewPtr = std::shared_ptr<const View>;

/// Turns requests into views. Training, scoring and the building of figures happen on other threads.
class LiveView {
public:
    explicit LiveView(TrainerFactory factory = trainerFor) : training_(std::move(factory)) {}

    void request(ViewRequest wanted);
    /// Starts afresh, for another document.
    void clear();
    /// Fits the axes to the classes at the next request.
    void refit() { framing_.reset(); }

    /// The newest view, or null if there is none since the last call. Call it often while `busy`.
    ViewPtr poll();
    bool busy() const { return outdated_ || training_.busy() || spread_.busy() || composer_.busy(); }

private:
    void compose();

    ViewRequest wanted_;
    TruthPtr truth_;
    std::string refusal_;  ///< Why nothing is trained, if the settings cannot fit in memory

    std::optional<Framing> framing_;
    bool outdated_ = false;
    Clock::time_point outdatedSince_;
    LiveTraining training_;
    LiveSpread spread_;
    Worker<ViewPtr> composer_;
};

}  // namespace plab
