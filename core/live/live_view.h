#pragma once

#include "core/live/composing.h"
#include "core/live/frame_pacer.h"
#include "core/live/kept_tunings.h"
#include "core/live/lag.h"
#include "core/live/live_pins.h"
#include "core/live/live_spread.h"
#include "core/live/live_training.h"
#include "core/plots/context/framing.h"
#include "core/plots/context/subject.h"

namespace plab {

struct ViewRequest {
    DocumentContents contents;
    int tick = 0;
    bool isDragged = false;  ///< The axes then hold still
    bool isPlaying = false;
    SweepResultsPtr sweep;
    bool isSweepStale = false;
    bool marksClasses = false;  ///< By symbols and names, for those who cannot tell their colours apart
};

/// Turns requests into views. Training, scoring and the building of figures happen on other threads.
class LiveView {
public:
    explicit LiveView(TrainerFactory factory = trainerFor) : training_(std::move(factory)) {}

    void request(ViewRequest wanted);
    /// Starts afresh, for another document.
    void clear();
    /// Fits the axes to the classes at the next request.
    void refit() { framing_.reset(); }

    /// Takes the curves of a pin from a view that shows it complete, so that they need no training.
    void rememberPin(const Pin& pin, const View& view) {
        pins_.remember(pinnedCurves(pin, view.scene, view.scores));
    }

    void forgetPins() { pins_.forget(); }

    /// The newest view, or null if there is none since the last call. Call it often while `busy`.
    ViewPtr poll();
    /// Returns the proportion that is done of the truth, or once that is at hand, of the scores.
    double progress() const { return composer_.progress(); }
    bool busy() const {
        return pacer_.owesAnything() || !isTrueToNow() || training_.busy() || spread_.busy() ||
               pins_.busy() || composer_.busy() || prompter_.busy();
    }

private:
    void begin(ViewRequest wanted);
    /// Returns true if anything is to be dimmed that was not, or the other way round.
    bool followLags();
    /// Whether just those results are shown as out of date that are.
    bool isTrueToNow() const { return std::ranges::all_of(lags_, &Lag::isTrueToNow); }

    void requestDraws();
    bool needsScores() const;

    Composition compositionOf(std::vector<NetworkState> networks, bool isScored) const;
    void compose();
    /// Has the scripts answer what the last view had to do without.
    void prompt(bool isScored);

    ViewRequest wanted_;
    /// In a drag, the newest move waits here until the last is being drawn.
    std::optional<ViewRequest> next_;
    std::shared_ptr<SharedTruth> truth_;
    std::string refusal_;  ///< Why nothing is trained, if the settings cannot fit in memory

    std::optional<Framing> framing_;
    FramePacer pacer_;
    std::vector<Lag> lags_;  ///< There is one for each network, and a last one for the draws.
    KeptTunings tunings_;
    Experiment trained_;  ///< It is the wanted one, with the tunings that a drag keeps.
    LiveTraining training_;
    LiveSpread spread_;
    LivePins pins_;
    Worker<TruthPtr> truthMaker_;  ///< Only gives the truth a head start, beside the training
    KeptScores scores_;            ///< Used by the composer's thread only
    Worker<ViewPtr> composer_;
    Worker<bool> prompter_{Priority::Low};
    int prompts_ = 0;  ///< It counts those since anything else happened.
};

}  // namespace plab
