#pragma once

namespace plab {

/// Keeps the screen from dimming, locking or going to sleep for as long as it lives.
class StayAwake {
public:
    StayAwake();
    ~StayAwake();
    StayAwake(const StayAwake&) = delete;
    StayAwake& operator=(const StayAwake&) = delete;

private:
    [[maybe_unused]] unsigned request_ = 0;
};

}  // namespace plab
