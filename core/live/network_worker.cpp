#include "core/live/network_worker.h"

namespace plab {
namespace {

using namespace std::chrono_literals;

constexpr auto cancelGrace = 150ms;
/// A script is slower, and cannot be interrupted without losing its process.
constexpr auto cancelGraceOfScript = 2s;
constexpr auto noticeableWait = 300ms;

/// Goes forward a few ticks at a time and returns early if that is slow, so that a long training is
/// seen to move and does not jump from its start to its end.
TrainedNetworkPtr catchUp(TrainingRun& run, int from, const TrainingRequest& wanted,
                          const ProgressCallback& onProgress) {
    constexpr int stride = 4;
    const Clock::time_point deadline = Clock::now() + 100ms;
    const TruthPtr historyTruth = wanted.historyTruth ? wanted.historyTruth->get(onProgress) : nullptr;
    TrainedNetworkPtr trained;
    do {
        from = std::min(from + stride, wanted.tick);
        trained = run.trainedAt(from, historyTruth, onProgress);
    } while (from < wanted.tick && Clock::now() < deadline);
    return trained;
}

}  // namespace

void NetworkWorker::request(TrainingRequest wanted, const std::shared_ptr<SharedData>& data) {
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
        worker_.cancel(state().isRemote() ? cancelGraceOfScript : cancelGrace);
        submit();
    } else if (!worker_.busy() && !isSatisfied()) {
        submit();
    }
}

void NetworkWorker::combine(const std::vector<NetworkState>& members) {
    if (std::ranges::any_of(members, [](const NetworkState& member) { return !member.failure.empty(); })) {
        failure_ = "has a member that could not be trained";
    }
    std::vector<TrainedNetworkPtr> trainedNetworks;
    std::ranges::transform(members, std::back_inserter(trainedNetworks), &NetworkState::trained);
    if (trainedNetworks != members_ && std::ranges::all_of(members, &NetworkState::isCurrent)) {
        members_ = trainedNetworks;
        start(
            [spec = wanted_->spec, trainedNetworks, earlier = trained_](const ProgressCallback& onProgress) {
                return combinedNetwork(spec, trainedNetworks, earlier, onProgress);
            });
    }
}

void NetworkWorker::release() {
    worker_.restart([run = std::move(run_)](const ProgressCallback&) { return Outcome(); });
    wanted_.reset();
    members_.clear();
    trained_.reset();
    checkCurrency();
    progress_.reset();
}

bool NetworkWorker::poll() {
    if (!wanted_) {
        return false;
    }
    bool changed = false;
    if (const std::optional<Outcome> outcome = worker_.take()) {
        if (outcome->trained) {
            trained_ = outcome->trained;
            checkCurrency();
            lastNews_ = Clock::now();
            changed = true;
        } else if (!outcome->failure.empty() && outcome->spec == wanted_->spec) {
            failure_ = outcome->failure;
            changed = true;
        }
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

NetworkState NetworkWorker::state() const {
    return {trained_, trained_ && !isCurrent_, progress_, failure_};
}

bool NetworkWorker::isSatisfied() const {
    if (!wanted_ || !failure_.empty()) {
        return true;
    }
    return isCurrent_ && trained_->tick == wanted_->tick &&
           (!wanted_->historyTruth ||
            (trained_->historyTruth && trained_->historyTruth == wanted_->historyTruth->ifMade()));
}

void NetworkWorker::submit() {
    if (!wanted_ || isDerived(wanted_->spec)) {
        return;
    }
    // After an edit, `run_` is new and goes straight to the tick, under the dimmed old curves.
    const int from = isCurrent_ ? trained_->tick : wanted_->tick;
    start([run = run_, from, wanted = *wanted_](const ProgressCallback& onProgress) {
        return catchUp(*run, from, wanted, onProgress);
    });
}

void NetworkWorker::start(std::function<TrainedNetworkPtr(const ProgressCallback&)> train) {
    worker_.submit([spec = wanted_->spec, name = wanted_->name, rehearsal = wanted_->rehearsal,
                    train = std::move(train)](const ProgressCallback& onProgress) -> Outcome {
        try {
            // It is made first, since GCC 12 destroys the members of an aggregate twice if a later one
            // throws.
            TrainedNetworkPtr trained = train(onProgress);
            if (rehearsal) {
                rehearsal->run(name, trained, onProgress);
            }
            return {.trained = std::move(trained)};
        } catch (const std::bad_alloc&) {
            return {spec, nullptr, "ran out of memory: use fewer samples or nodes"};
        } catch (const std::exception& error) {
            return {spec, nullptr, std::string("failed: ") + error.what()};
        }
    });
}

}  // namespace plab
