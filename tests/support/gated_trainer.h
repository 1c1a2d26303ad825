#pragma once

#include <atomic>
#include <thread>

#include "core/runs/training_run.h"

namespace plab::testing {

/// Holds real trainers at a gate, so that a test decides what happens during training.
/// It must outlive whatever uses its factory.
class Gate {
public:
    std::atomic<bool> isOpen = true;
    std::atomic<bool> runsOutOfMemory = false;
    std::atomic<int> made = 0;
    std::atomic<int> waiting = 0;
    std::atomic<int> cancelled = 0;

    TrainerFactory factory() {
        return [this](const TrainingSpec& spec, TrainingSetPtr data) {
            ++made;
            return std::make_unique<Gated>(*this, trainerFor(spec, std::move(data)));
        };
    }

private:
    class Gated : public Trainer {
    public:
        Gated(Gate& gate, std::unique_ptr<Trainer> inner) : gate_(gate), inner_(std::move(inner)) {}

        std::int64_t stepsAt(int tick) const override { return inner_->stepsAt(tick); }

        Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
            gate_.pass(onProgress);
            return inner_->advanceTo(steps, onProgress);
        }

    private:
        Gate& gate_;
        std::unique_ptr<Trainer> inner_;
    };

    void pass(const ProgressCallback& onProgress) {
        if (runsOutOfMemory) {
            throw std::bad_alloc();
        }
        ++waiting;
        try {
            while (!isOpen) {
                onProgress(0.25);
                std::this_thread::yield();
            }
        } catch (const Cancelled&) {
            --waiting;
            ++cancelled;
            throw;
        }
        --waiting;
    }
};

}  // namespace plab::testing
