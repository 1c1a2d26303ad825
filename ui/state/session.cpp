#include "ui/state/session.h"

namespace plab {

Session::Session(TrainerFactory factory) : live_(std::move(factory)) {
    pollTimer_.setInterval(3);
    connect(&pollTimer_, &QTimer::timeout, this, &Session::poll);
    connect(&document_, &Document::changed, this, &Session::requestView);
    connect(&playback_, &Playback::changed, this, &Session::requestView);
    connect(&document_, &Document::replaced, this, [this] {
        live_.clear();
        playback_.seek(0);
        playback_.play();
    });
}

void Session::setPlot(const std::string& id) {
    if (std::exchange(plot_, id) != id) {
        requestView();
    }
}

void Session::resetZoom() {
    ViewSettings view = document_.experiment().view;
    view.range.reset();
    document_.setView(view);
    live_.refit();
    requestView();
}

void Session::requestView() {
    live_.request({document_.experiment(), playback_.tick(), plot_, document_.inGesture()});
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
