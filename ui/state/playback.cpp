#include "ui/state/playback.h"

#include "core/networks/timeline.h"

namespace plab {
namespace {

constexpr double playMilliseconds = 6000;
constexpr int ticksPerStep = 2;

}  // namespace

Playback::Playback() {
    timer_.setInterval(15);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::play() {
    if (tick() == lastTick) {
        position_ = 0;
    }
    sinceAdvance_.start();
    timer_.start();
    emit changed();
}

void Playback::pause() {
    seek(tick());
}

void Playback::restart() {
    const bool wasPausedMidway = !isPlaying() && tick() < lastTick;
    seek(0);
    if (!wasPausedMidway) {
        play();
    }
}

void Playback::seek(int tick) {
    timer_.stop();
    position_ = std::clamp(tick, 0, lastTick);
    emit changed();
}

void Playback::stepForward() {
    seek(tick() + ticksPerStep);
}

void Playback::stepBack() {
    seek(tick() - ticksPerStep);
}

void Playback::advance() {
    const int before = tick();
    position_ += static_cast<double>(sinceAdvance_.restart()) * speed_ * lastTick / playMilliseconds;
    if (position_ >= lastTick) {
        seek(lastTick);
    } else if (tick() != before) {
        emit changed();
    }
}

}  // namespace plab
