#include "ui/state/session.h"

#include "core/io/documents/sweep_planning.h"
#include "core/networks/timeline.h"

namespace plab {

Session::Session(TrainerFactory factory) : live_(std::move(factory)) {
    connect(&pollTimer_, &QTimer::timeout, this, &Session::poll);
    connect(&document_, &Document::changed, this, [this] {
        sweep_.follow(document_.work().swept, plot() == "sweep");
        requestView();
    });
    connect(&playback_, &Playback::changed, this, &Session::requestView);
    connect(&sweep_, &SweepJob::failed, this, &Session::takeBackFailedSweep);
    connect(&sweep_, &SweepJob::changed, this, [this] {
        if (plot() == "sweep") {
            requestView();
        }
    });
    connect(&document_, &Document::replaced, this, [this] {
        live_.clear();
        sweepStartedAt_ = -1;
        arrive(document_.openingTimeline());
    });
}

void Session::arrive(std::optional<double> timeline) {
    playback_.seek(tickAt(timeline.value_or(0)));
    if (!timeline) {
        playback_.play();
    }
}

void Session::goToStep(int number) {
    live_.refit();
    document_.breakGesture();
    const bool hasGone = document_.editWork(tr("Go to Step %1").arg(number), [&](Work& work) {
        plab::goToStep(work, number, document_.offeredControls());
        work.view.timeline.reset();
    });
    if (hasGone) {
        arrive(document_.work().lesson.steps.at(number - 1).timeline);
    }
}

void Session::bringBack(std::size_t index) {
    live_.refit();
    document_.breakGesture();
    document_.editWork(tr("Bring Back Changes"),
                       [&](Work& work) { plab::bringBack(work, index, document_.offeredControls()); });
}

void Session::startSweep() {
    if (document_.experiment().sweep.vary.size() > limits::plottedAxes) {
        emit failed(tr("This sweep varies more than two settings, which only the command line can run."));
    } else if (SweepRecord record{document_.experiment()}; record != document_.work().swept) {
        document_.editWork(tr("Run Sweep"), [&record](Work& work) { work.swept = record; });
        sweepStartedAt_ = document_.undoStack().index();
    }
}

void Session::cancelSweep() {
    const int runs = sweep_.results() ? static_cast<int>(sweep_.results()->runs.size()) : 0;
    document_.editWork(tr("Cancel Sweep"), [runs](Work& work) {
        work.swept =
            runs > 0 ? std::optional(SweepRecord{work.swept.value().experiment, runs}) : std::nullopt;
    });
}

/// So that a mistyped value does not cost the results from before.
void Session::takeBackFailedSweep(const QString& reason) {
    if (std::exchange(sweepStartedAt_, -1) == document_.undoStack().index()) {
        document_.undoStack().undo();
    }
    emit failed(reason);
}

void Session::openRun(std::size_t cell, std::size_t repeat) {
    if (!view_ || !view_->sweep || !document_.work().swept ||
        view_->sweep->plan.base != document_.work().swept->experiment) {
        return;
    }
    const bool losesEdits = !isSweepOf(*document_.work().swept, document_.experiment());
    const bool isOpen = document_.editWork(tr("Open Run"), [&](Work& work) {
        if (losesEdits) {
            setAside(work);
        }
        Experiment run = view_->sweep->plan.runOf(cell, repeat);
        run.sweep.score = work.experiment.sweep.score;
        run.sweep.target = work.experiment.sweep.target;
        run.draws.count = 1;
        changeExperiment(work, std::move(run));
        work.view.plot = "overview";
    });
    playback_.seek(lastTick);
    if (isOpen && losesEdits) {
        emit news(tr("Your changes since the sweep are under Edit → Changes Set Aside."));
    }
}

void Session::pin() {
    const auto isSlowToPredict = [](const NetworkState& network) {
        constexpr Index manyNumbers = 100'000;
        return network.frame && network.frame->snapshot.model->consultsSamples() &&
               network.frame->snapshot.model->parameterCount() > manyNumbers;
    };
    const Pin pin{document_.experiment(), playback_.tick(), document_.view().plane};
    if (isSettled() && view_ && !document_.inGesture() &&
        std::ranges::none_of(view_->scene.networks, isSlowToPredict) &&
        view_->scene.experiment == pin.experiment) {
        live_.rememberPin(pin, *view_);
    }
    bool isFull = false;
    document_.editWork(tr("Pin Curves"), [&](Work& work) {
        std::erase(work.pins, pin);
        work.pins.push_back(pin);
        isFull = work.pins.size() > limits::pins;
        work.pins.erase(work.pins.begin(), work.pins.begin() + static_cast<int>(isFull));
    });
    if (isFull) {
        emit news(tr("The oldest pin has made way for this one. Undo brings it back."));
    }
}

void Session::unpin() {
    document_.editWork(tr("Unpin All"), [](Work& work) { work.pins.clear(); });
}

void Session::setPlot(const std::string& id) {
    setView(&ViewSettings::plot, id);
}

void Session::toggleEnlarged(const std::string& id) {
    if (plot() == enlarged_.first) {
        setPlot(std::exchange(enlarged_, {}).second);
    } else if (id != plot()) {
        enlarged_ = {id, plot()};
        setPlot(id);
    }
}

void Session::resetZoom() {
    ViewSettings view = document_.view();
    view.range.reset();
    view.secondRange.reset();
    document_.setView(view);
    live_.refit();
    requestView();
}

void Session::requestView() {
    const Work& work = document_.work();
    const bool isSweepStale = plot() == "sweep" && work.swept && !isSweepOf(*work.swept, work.experiment);
    live_.request({work, playback_.tick(), document_.inGesture(), playback_.isPlaying(), sweep_.results(),
                   isSweepStale});
    // Each move of a drag waits on two polls.
    if (const int interval = document_.inGesture() ? 1 : 3; interval != pollTimer_.interval()) {
        pollTimer_.setInterval(interval);
    }
    if (!pollTimer_.isActive()) {
        sinceInStep_.start();
        pollTimer_.start();
    }
}

void Session::poll() {
    ViewPtr view;
    try {
        view = live_.poll();
    } catch (const std::exception& error) {
        emit failed(tr("The plots could not be computed: %1").arg(error.what()));
    }
    if (!live_.busy()) {
        pollTimer_.stop();
    }
    if (view) {
        view_ = std::move(view);
        sinceInStep_.start();
        emit viewChanged();
    }
    constexpr int noticeableMilliseconds = 400;
    const bool lags = (sinceInStep_.hasExpired(noticeableMilliseconds) || isLagging_) &&
                      (!view_ || view_->scene.experiment != document_.experiment());
    if (std::exchange(isLagging_, lags) != lags) {
        emit laggingChanged(lags);
    }
    if (isSettled()) {
        emit settled();
    }
}

}  // namespace plab
