#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace plab {

/// The position on the timeline, and the clock that moves it. It decides what is shown, never what is
/// computed.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    int tick() const { return static_cast<int>(position_); }
    bool isPlaying() const { return timer_.isActive(); }

    /// From the start, if the end has been reached.
    void play();
    void pause();
    void toggle() { isPlaying() ? pause() : play(); }
    /// Goes to the start, and plays unless the user had paused.
    void restart();
    /// Pauses at a tick.
    void seek(int tick);
    void stepForward();
    void stepBack();
    void setSpeed(double speed) { speed_ = speed; }

signals:
    void changed();

private:
    void advance();

    QTimer timer_;
    QElapsedTimer sinceAdvance_;
    double position_ = 0;
    double speed_ = 1;
};

}  // namespace plab
