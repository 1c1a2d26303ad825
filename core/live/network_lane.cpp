#include "core/live/network_lane.h"

namespace plab {
namespace {

using namespace std::chrono_literals;

constexpr auto cancelGrace = 150ms;
constexpr auto noticeableWait = 300ms;

/// Goes forward a few ticks at a time and returns early if that is slow, so that a long training is
/// seen to move and does not jump from its start to its end.
FramePtr catchUp(TrainingRun& run, int from, const LaneRequest& wanted, const Checkpoint& checkpoint) {
    constexpr int stride = 4;
    const Clock::time_point deadline = Clock::now() + 100ms;
    const TruthPtr historyTruth = wanted.historyTruth ? wanted.historyTruth->get(checkpoint) : nullptr;
    FramePtr frame;
    do {
        from = std::min(from + stride, wanted.tick);
        frame = run.frameAt(from, historyTruth, checkpoint);
    } while (from < wanted.tick && Clock::now() < deadline);
    return frame;
}

}  // namespace

void NetworkLane::request(LaneRequest wanted, const std::shared_ptr<SharedData>& data) {
    const bool isNewSpec = !wanted_ || wanted_->spec != wanted.spec;
    const bool goesBack = wanted_ && wanted.tick < wanted_->tick;
    if (!busy()) {
        lastNews_ = Clock::now();
    }
    wanted_ = std::move(wanted);
    checkCurrency();
    if (isNewSpec) {
        run_ = std::make_shared<TrainingRun>(wanted_->spec, data, factory_);
        failure_.clear();
        members_.clear();
    }
    if (isNewSpec || (goesBack && members_.empty())) {
        worker_.cancel(cancelGrace);
        submit();
    } else if (!worker_.busy() && !isSatisfied()) {
        submit();
    }
}

void NetworkLane::combine(const std::vector<NetworkState>& members) {
    if (std::ranges::any_of(members, [](const NetworkState& member) { return !member.failure.empty(); })) {
        failure_ = "has a member that could not be trained";
    }
    std::vector<FramePtr> frames;
    std::ranges::transform(members, std::back_inserter(frames), &NetworkState::frame);
    if (frames != members_ && std::ranges::all_of(members, &NetworkState::isCurrent)) {
        members_ = frames;
        worker_.submit([spec = wanted_->spec, frames, earlier = frame_](const Checkpoint& checkpoint) {
            return combinedFrame(spec, frames, earlier, checkpoint);
        });
    }
}

void NetworkLane::release() {
    worker_.restart([run = std::move(run_)](const Checkpoint&) { return FramePtr(); });
    wanted_.reset();
    members_.clear();
    frame_.reset();
    checkCurrency();
    progress_.reset();
}

bool NetworkLane::poll() {
    if (!wanted_) {
        return false;
    }
    bool changed = false;
    try {
        if (const FramePtr frame = worker_.take().value_or(nullptr)) {
            frame_ = frame;
            checkCurrency();

            lastNews_ = Clock::now();
            changed = true;
        }
    } catch (const std::bad_alloc&) {
        failure_ = "ran out of memory: use fewer samples or nodes";
        changed = true;
    } catch (const std::exception& error) {
        failure_ = std::string("failed: ") + error.what();
        changed = true;
    }
    if (!worker_.busy() && !isSatisfied()) {
        submit();
    }
    std::optional<double> progress;
    if (worker_.busy() && !isCurrent_ && Clock::now() - lastNews_ > noticeableWait) {
        progress = std::floor(100 * worker_.progress()) / 100;
    }
    return std::exchange(progress_, progress) != progress || changed;
}

NetworkState NetworkLane::state() const {
    return {frame_, frame_ && !isCurrent_, progress_, failure_};
}

bool NetworkLane::isSatisfied() const {
    if (!wanted_ || !failure_.empty()) {
        return true;
    }
    return isCurrent_ && frame_->tick == wanted_->tick &&
           (!wanted_->historyTruth ||
            (frame_->historyTruth && frame_->historyTruth == wanted_->historyTruth->ifMade()));
}

void NetworkLane::submit() {
    if (!wanted_ || !wanted_->spec.members.empty()) {
        return;
    }
    // After an edit, `run_` is new and goes straight to the tick, under the dimmed old curves.
    const int from = isCurrent_ ? frame_->tick : wanted_->tick;
    worker_.submit([run = run_, from, wanted = *wanted_](const Checkpoint& checkpoint) {
        return catchUp(*run, from, wanted, checkpoint);
    });
}

}  // namespace plab
