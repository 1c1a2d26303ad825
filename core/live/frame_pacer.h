#pragma once

#include "core/live/worker.h"

namespace plab {

/// Decides when the next view is composed, and whether it is scored. It knows nothing of threads or of
/// clocks: it is told the time.
class FramePacer {
public:
    /// What a request has changed.
    struct Change {
        bool isDragged = false;
        bool moves = false;  ///< The experiment differs from that of the last request.
        bool retrains = false;
    };

    void noteRequest(Change change, Clock::time_point now) {
        hasRetrained_ = change.isDragged && (hasRetrained_ || change.retrains);
        owesMove_ = change.isDragged;
        if (change.isDragged && change.moves) {
            movedAt_ = now;
        }
        noteNews(now);
    }

    void noteNews(Clock::time_point now) { newsSince_ = newsSince_.value_or(now); }

    /// Asks for a scored view once the last one, which had no scores, has stood for a while.
    void catchUpOnScores(Clock::time_point now) {
        if (!newsSince_ && unscoredAt_ && now - *unscoredAt_ > lull) {
            hasRetrained_ = false;
            newsSince_ = now - patience;
        }
    }

    void noteComposed(bool isScored, Clock::time_point now) {
        forgetDebts();
        if (isScored) {
            scoredAt_ = now;
        } else {
            unscoredAt_ = now;
        }
    }

    void forgetDebts() {
        newsSince_.reset();
        unscoredAt_.reset();
        owesMove_ = false;
    }

    /// A move of the hand is drawn at once. Other news waits a little if more is expected.
    bool isDue(bool expectsMore, Clock::time_point now) const {
        return newsSince_ && (owesMove_ || !expectsMore || now - *newsSince_ >= patience);
    }

    /// A drag that retrains is scored a few times a second where that is cheap, and otherwise when it pauses.
    bool wantsScores(bool areCheap, Clock::time_point now) const {
        return !hasRetrained_ || (areCheap && now - scoredAt_ > lull);
    }

    bool hasJustMoved(Clock::time_point now) const { return now - movedAt_ < rest; }
    /// Whether the last move of a drag has not yet been drawn.
    bool owesMove() const { return owesMove_; }
    bool owesAnything() const { return newsSince_ || unscoredAt_; }

private:
    /// Networks that retrain within this time appear together with the edit, and so never flicker dim.
    static constexpr std::chrono::milliseconds patience{45};
    /// A drag that holds still for this long is at rest.
    static constexpr std::chrono::milliseconds rest{300};
    static constexpr std::chrono::milliseconds lull{120};

    bool hasRetrained_ = false;  ///< It is set if this drag has retrained since it last paused.
    bool owesMove_ = false;
    Clock::time_point movedAt_;
    Clock::time_point scoredAt_;
    std::optional<Clock::time_point> newsSince_;
    std::optional<Clock::time_point> unscoredAt_;
};

}  // namespace plab
