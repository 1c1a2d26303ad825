#include "ui/state/session.h"

#include "core/io/documents/assignments.h"
#include "core/io/documents/carried_files.h"
#include "core/lessons/steps.h"
#include "core/networks/timeline.h"
#include "core/sweeps/sweep_choices.h"
#include "core/sweeps/sweep_planning.h"
#include "ui/style/colours.h"

namespace plab {

Session::Session(TrainerFactory factory) : live_(std::move(factory)) {
    connect(&pollTimer_, &QTimer::timeout, this, &Session::poll);
    connect(&document_, &Document::changed, this, [this] {
        outputs_.follow(document_.contents());
        scripts_.follow(document_.contents());
        followSweepTab();
        sweep_.follow(document_.contents().swept, showsSweep());
        requestView();
    });
    connect(&outputs_, &OutputsWatcher::changed, this, &Session::requestView);
    connect(&outputs_, &OutputsWatcher::rewritten, &document_, &Document::stampIfRewritten);
    connect(&scripts_, &OpenScripts::changed, this, [this](const std::vector<std::string>& renewed) {
        for (const std::string& path : renewed) {
            sweep_.forgetScript(path);
            live_.forgetPins();
        }
        sweep_.follow(document_.contents().swept, showsSweep());
        requestView();
    });
    connect(&scripts_, &OpenScripts::superseded, this, &Session::keepPinnedScript);
    connect(&playback_, &Playback::changed, this, &Session::requestView);
    connect(&sweep_, &SweepJob::failed, this, &Session::takeBackFailedSweep);
    connect(&sweep_, &SweepJob::changed, this, [this] {
        if (showsSweep()) {
            requestView();
        }
    });
    connect(&document_, &Document::replaced, this, [this] {
        live_.clear();
        outputs_.forget();
        sweepStartedAt_ = -1;
        isOnSweepTab_ = false;
        arrive(document_.openingTimeline());
    });
}

void Session::keepPinnedScript(const ScriptFile& earlier) {
    std::string copy;
    const auto keep = [&](Pin& pinned) {
        for (NetworkSpec& network : pinned.experiment.networks) {
            if (scriptOf(network) == nullptr || scriptOf(network)->file != earlier.path) {
                continue;
            }
            if (copy.empty()) {
                copy = carriedCopy(earlier.path, earlier.text);
                ScriptHost::ofProgram().trust(ScriptFile{copy, earlier.text}.fingerprint());
            }
            *linkedFileOf(network) = copy;
        }
    };
    document_.editContents(tr("Keep the Pinned Script"), [&keep](DocumentContents& contents) {
        std::ranges::for_each(contents.pins, keep);
        for (SetAside& aside : contents.setAside) {
            std::ranges::for_each(aside.setup.pins, keep);
        }
        for (LessonStep& step : contents.lesson.steps) {
            std::ranges::for_each(step.setup.pins, keep);
        }
    });
    if (!carriedName(earlier.path).empty()) {
        document_.markModified();  // Only a save keeps an edit of a script that the document carries.
    }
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
    const bool hasGone =
        document_.editContents(tr("Go to Step %1").arg(number), [&](DocumentContents& contents) {
            plab::goToStep(contents, number);
            contents.view.timeline.reset();
        });
    if (hasGone) {
        arrive(document_.contents().lesson.steps.at(number - 1).timeline);
    }
}

void Session::resetStep() {
    live_.refit();
    document_.breakGesture();
    document_.editContents(tr("Reset Step"), [](DocumentContents& contents) {
        plab::resetStep(contents);
        contents.view.timeline.reset();
    });
}

void Session::bringBack(std::size_t index) {
    live_.refit();
    document_.breakGesture();
    document_.editContents(tr("Bring Back Changes"),
                           [&](DocumentContents& contents) { plab::bringBack(contents, index); });
}

void Session::followSweepTab() {
    const DocumentContents& contents = document_.contents();
    if (std::exchange(isOnSweepTab_, showsSweep()) == showsSweep()) {
        return;
    }
    const std::size_t axes = contents.experiment.sweep.vary.size();
    const bool isUnasked =
        axes == 0 && contents.swept &&
        contents.swept->experiment.sweep.vary == readySweeps(contents.swept->experiment).front().vary;
    sweepStartedAt_ = -1;
    if (!isOnSweepTab_ && isUnasked && sweep_.isRunning()) {
        document_.setSweptQuietly({});
    }
    if (isOnSweepTab_ && (!contents.swept || (isUnasked && isSweepStale())) && axes <= limits::plottedAxes) {
        SweepRecord record{contents.experiment};
        if (axes == 0) {
            record.experiment.sweep.vary = readySweeps(contents.experiment).front().vary;
        }
        document_.setSweptQuietly(record);
    }
}

bool Session::isSweepStale() const {
    const DocumentContents& contents = document_.contents();
    return contents.swept && !isSweepOf(*contents.swept, withSweptAxes(contents), experimentWith);
}

void Session::startSweep() {
    if (document_.experiment().sweep.vary.size() > limits::plottedAxes) {
        emit failed(tr("This sweep varies more than two settings, which only the command line can run."));
    } else if (SweepRecord record{withSweptAxes(document_.contents())};
               record != document_.contents().swept) {
        document_.editContents(tr("Run Sweep"), [&record](DocumentContents& contents) {
            contents.experiment = record.experiment;
            contents.swept = record;
        });
        sweepStartedAt_ = document_.undoStack().index();
    }
}

void Session::showLearningCurve() {
    document_.editContents(tr("Show the Learning Curve"), [](DocumentContents& contents) {
        contents.experiment.sweep.vary = readySweeps(contents.experiment).front().vary;
        contents.swept = SweepRecord{contents.experiment};
        contents.view.plot = "sweep";
    });
}

void Session::cancelSweep() {
    const int runs = sweep_.results() ? static_cast<int>(sweep_.results()->runs.size()) : 0;
    document_.editContents(tr("Cancel Sweep"), [runs](DocumentContents& contents) {
        contents.swept =
            runs > 0 ? std::optional(SweepRecord{contents.swept.value().experiment, runs}) : std::nullopt;
    });
}

/// The sweep is undone, so that a mistyped value does not cost the results from before.
void Session::takeBackFailedSweep(const QString& reason) {
    if (std::exchange(sweepStartedAt_, -1) == document_.undoStack().index()) {
        document_.undoStack().undo();
    }
    emit failed(reason);
}

void Session::openRun(std::size_t cell, std::size_t repeat) {
    if (!view_ || !view_->sweep || !document_.contents().swept ||
        view_->sweep->plan.base != document_.contents().swept->experiment) {
        return;
    }
    const bool losesEdits = isSweepStale();
    const bool isOpen = document_.editContents(tr("Open Run"), [&](DocumentContents& contents) {
        if (losesEdits) {
            setAside(contents);
        }
        Experiment run = view_->sweep->plan.runOf(cell, repeat);
        run.sweep.plotLike(contents.experiment.sweep);
        run.draws.count = 1;
        changeExperiment(contents, std::move(run));
        contents.view.plot = "overview";
    });
    playback_.seek(lastTick);
    if (isOpen && losesEdits) {
        emit news(tr("Your changes since the sweep are under Edit → Changes Set Aside."));
    }
}

void Session::pin() {
    const auto isSlowToPredict = [](const NetworkState& network) {
        constexpr Index manyNumbers = 100'000;
        return network.isRemote() || (network.trained && network.trained->snapshot.model->consultsSamples() &&
                                      network.trained->snapshot.model->parameterCount() > manyNumbers);
    };
    const Pin pin{document_.experiment(), playback_.tick(), document_.view().plane};
    if (isSettled() && view_ && !document_.inGesture() &&
        std::ranges::none_of(view_->scene.networks, isSlowToPredict) &&
        view_->scene.experiment == pin.experiment) {
        live_.rememberPin(pin, *view_);
    }
    bool isFull = false;
    document_.editContents(tr("Pin Curves"), [&](DocumentContents& contents) {
        std::erase(contents.pins, pin);
        contents.pins.push_back(pin);
        isFull = contents.pins.size() > limits::pins;
        contents.pins.erase(contents.pins.begin(), contents.pins.begin() + static_cast<int>(isFull));
    });
    if (isFull) {
        emit news(tr("The oldest pin has made way for this one. Undo brings it back."));
    }
}

void Session::unpin() {
    document_.editContents(tr("Unpin All"), [](DocumentContents& contents) { contents.pins.clear(); });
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
    const DocumentContents& contents = document_.contents();
    failure_.clear();
    live_.request({contents, playback_.tick(), document_.inGesture(), playback_.isPlaying(), sweep_.results(),
                   showsSweep() && isSweepStale(), Colours::onScreen().hasPatterns});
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
        if (failure_.isEmpty()) {
            failure_ = tr("The plots could not be computed: %1").arg(error.what());
            emit failed(failure_);
        }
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
    const bool lags =
        (sinceInStep_.hasExpired(noticeableMilliseconds) || isLagging_ || !failure_.isEmpty()) &&
        (!view_ || view_->scene.experiment != document_.experiment());
    QString text = failure_;
    if (const int percent = static_cast<int>(100 * live_.progress()); lags && text.isEmpty()) {
        text = percent > 0 ? tr("Computing… %1%").arg(percent) : tr("Computing…");
    }
    const bool hasOtherText = std::exchange(waitText_, text) != text;
    if (std::exchange(isLagging_, lags) != lags || (lags && hasOtherText)) {
        emit laggingChanged(lags);
    }
    if (isSettled()) {
        sweep_.prepare(comingSweep(document_.contents()));
        emit settled();
    }
}

}  // namespace plab
