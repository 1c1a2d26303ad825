#pragma once

#include "core/figure/figure.h"
#include "core/lessons/goals.h"
#include "core/lessons/live_text.h"
#include "core/live/kept_scores.h"
#include "core/plots/context/subject.h"

namespace plab {

/// Everything that the window shows of one moment. It is immutable once made.
struct View : FigureSubject {
    Figure figure;
    SceneScores scores;
    bool isScored = true;  ///< Most frames of a drag go without.
    bool awaitsAnswers =
        false;          ///< A script has yet to answer at some of the inputs that are drawn or scored.
    LiveText stepText;  ///< These three are of the lesson's step, if one is being followed.
    LiveText stepQuestion;
    LiveText stepEquation;
    GoalStanding goal;
};
using ViewPtr = std::shared_ptr<const View>;

/// All that a view is composed from.
struct Composition {
    FigureSubject subject;  ///< Its scene has no truth yet.
    std::shared_ptr<SharedTruth> truth;
    bool isScored = false;
    bool marksClasses = false;
};

/// Never waits for a script, but makes do with what that has already answered.
ViewPtr composeView(const Composition& wanted, KeptScores& kept, const ProgressCallback& onProgress);

/// Composes the view only so that its scripts are asked, and keep their answers. Returns whether any was
/// asked something new.
bool rehearseView(const Composition& wanted, const ProgressCallback& onProgress);

/// Lets the thread that has trained a script rehearse the newest view with it, so that the script arrives on
/// screen with its answers.
class Rehearsal {
public:
    void follow(std::optional<Composition> newest);
    void run(const std::string& network, const TrainedNetworkPtr& trained,
             const ProgressCallback& onProgress) const;

private:
    mutable std::mutex mutex_;
    std::shared_ptr<const Composition> newest_;
};

}  // namespace plab
