#include "ui/state/session.h"

#include "core/networks/timeline.h"

namespace plab {

Session::Session(TrainerFactory factory) : live_(std::move(factory)) {
    pollTimer_.setInterval(3);
    connect(&pollTimer_, &QTimer::timeout, this, &Session::poll);
    connect(&document_, &Document::changed, this, &Session::requestView);
    connect(&playback_, &Playback::changed, this, &Session::requestView);
    connect(&sweep_, &SweepJob::failed, this, &Session::failed);
    connect(&sweep_, &SweepJob::changed, this, [this] {
        if (plot() == "sweep") {
            requestView();
        }
    });
    connect(&document_, &Document::replaced, this, [this] {
        live_.clear();
        sweep_.clear();
        unpin();
        arrive(document_.openingTimeline());
    });
}

void Session::arrive(std::optional<double> timeline) {
    playback_.seek(tickAt(timeline.value_or(0)));
    if (!timeline) {
        playback_.play();
    }
    if (plot() == "sweep" && !document_.experiment().sweep.vary.empty()) {
        startSweep();
    }
}

void Session::goToStep(int number) {
    live_.refit();
    document_.goToStep(number);
    arrive(document_.experiment().lesson.steps.at(number - 1).timeline);
}

void Session::startSweep() {
    if (document_.experiment().sweep.vary.size() > 2) {
        emit failed(tr("This sweep varies more than two settings, which only the command line can run."));
    } else {
        sweep_.start(document_.experiment());
    }
}

void Session::openRun(std::size_t cell, std::size_t repeat) {
    if (!view_ || !view_->scene.sweep) {
        return;
    }
    document_.edit(tr("Open Run"), [&](Experiment& experiment) {
        Experiment run = view_->scene.sweep->plan.runOf(cell, repeat);
        run.sweep = experiment.sweep;
        run.draws.count = 1;
        run.view.plot = "overview";
        experiment = std::move(run);
    });
    playback_.seek(lastTick);
}

void Session::pin() {
    if (view_) {
        pins_.push_back(pinOf(view_->scene));
        if (pins_.size() > mostPins) {
            pins_.erase(pins_.begin());
        }
        emit pinsChanged(true);
        requestView();
    }
}

void Session::unpin() {
    pins_.clear();
    emit pinsChanged(false);
    requestView();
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
    ViewSettings view = document_.experiment().view;
    view.range.reset();
    view.secondRange.reset();
    document_.setView(view);
    live_.refit();
    requestView();
}

void Session::requestView() {
    live_.request({document_.experiment(), playback_.tick(), document_.inGesture(), pins_, sweep_.results(),
                   playback_.isPlaying()});
    if (!pollTimer_.isActive()) {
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
        emit viewChanged();
    }
    if (isSettled()) {
        emit settled();
    }
}

}  // namespace plab
