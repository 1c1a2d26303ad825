#pragma once

#include "core/live/live_view.h"
#include "ui/state/document.h"
#include "ui/state/open_scripts.h"
#include "ui/state/outputs_watcher.h"
#include "ui/state/playback.h"
#include "ui/state/selection.h"
#include "ui/state/sweep_job.h"

namespace plab {

/// Joins the document and the timeline to the threads that compute views of them.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(TrainerFactory factory = trainerFor);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }

    SweepJob& sweep() { return sweep_; }
    OpenScripts& scripts() { return scripts_; }
    Selection& selection() { return selection_; }
    /// Whether the settings have changed since the sweep was started.
    bool isSweepStale() const;
    void startSweep();
    /// Sweeps the size of the training set, and shows that.
    void showLearningCurve();
    /// Keeps what is done.
    void cancelSweep();
    /// Makes a run of the finished or running sweep the open experiment, as one undo step.
    void openRun(std::size_t cell, std::size_t repeat);

    /// Keeps the curves on screen as a ghost. The oldest gives way if there are too many.
    void pin();
    void unpin();

    const std::string& plot() const { return document_.view().plot; }
    void setPlot(const std::string& id);
    /// Shows this plot alone, or goes back to what was shown before.
    void toggleEnlarged(const std::string& id);
    /// Changes one of the view's settings.
    template <class Value>
    void setView(Value ViewSettings::*member, const std::type_identity_t<Value>& value) {
        ViewSettings view = document_.view();
        view.*member = value;
        document_.setView(view);
    }
    void goToStep(int number);
    void resetStep();
    /// Puts one of the setups that were set aside back on screen.
    void bringBack(std::size_t index);
    void resetZoom();

    /// The newest view; null until the first one arrives.
    const ViewPtr& view() const { return view_; }
    /// Whether the view shows the document as it is, with nothing left to compute.
    bool isSettled() const { return !pollTimer_.isActive() && !(showsSweep() && sweep_.isRunning()); }

    /// Whether the view has been of other settings, or absent, for long enough to mislead.
    bool isLagging() const { return isLagging_; }
    /// Says what the plots are waiting for while they lag, or why they could not be computed.
    const QString& waitText() const { return waitText_; }

signals:
    void viewChanged();
    void settled();
    void laggingChanged(bool isLagging);

    void failed(const QString& reason);
    void news(const QString& text);

private:
    bool showsSweep() const { return plab::showsSweep(document_.contents()); }
    void requestView();
    /// The Sweeps tab never opens empty, and what it starts by itself does not outlast the visit.
    void followSweepTab();
    void arrive(std::optional<double> timeline);
    /// A pin is to stay as it is, so it gets a copy of the script as that was before an edit.
    void keepPinnedScript(const ScriptFile& earlier);
    void takeBackFailedSweep(const QString& reason);
    void poll();

    Document document_;
    Selection selection_{document_};
    Playback playback_;
    SweepJob sweep_;
    OutputsWatcher outputs_;
    OpenScripts scripts_;
    bool isOnSweepTab_ = false;
    int sweepStartedAt_ = -1;                       ///< In the undo stack
    std::pair<std::string, std::string> enlarged_;  ///< The plot, and what was shown before it
    LiveView live_;
    ViewPtr view_;
    QElapsedTimer sinceInStep_;  ///< Since a view last arrived, or work began
    bool isLagging_ = false;
    QString failure_;  ///< Of the last request
    QString waitText_;
    QTimer pollTimer_;  ///< Runs only while work is outstanding, so an idle window costs nothing
};

}  // namespace plab
