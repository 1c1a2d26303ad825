#include "core/scripts/script_pool.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>

#include "core/base/machine.h"
#include "core/base/progress.h"

namespace plab {
namespace {

std::string rawDoubles(const Eigen::Ref<const Matrix>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)};
}

}  // namespace

std::optional<int> ScriptPool::Slot::keyOf(const ScriptFitPtr& wanted) const {
    for (const auto& [key, fit] : fits) {
        if (fit.lock() == wanted) {
            return key;
        }
    }
    return std::nullopt;
}

/// A thread keeps to the process that has its model, or that it last fitted in, so that the threads of a
/// sweep never wait for each other.
ScriptPool::Slot* ScriptPool::choose(const ScriptFitPtr& wanted, bool isPatient) {
    const auto isIdle = [](const Slot& slot) { return !slot.isLeased && !slot.process->isBusy(); };
    const auto firstThat = [&](const auto& test) -> Slot* {
        const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) {
            return slot.interpreter == wanted->interpreter && !slot.process->hasEnded() && test(slot);
        });
        return found == slots_.end() ? nullptr : &*found;
    };
    Slot* own = firstThat([&](const Slot& slot) { return slot.keyOf(wanted).has_value(); });
    const bool hasModel = own != nullptr;
    if (!hasModel) {
        own = firstThat([](const Slot& slot) { return slot.lastFitter == std::this_thread::get_id(); });
    }
    if (own != nullptr && isIdle(*own)) {
        return own;
    }
    if (hasModel && isPatient) {
        return nullptr;
    }
    // A process that was used a moment ago will probably be asked again.
    const auto lately = std::chrono::steady_clock::now() - std::chrono::milliseconds(100);
    if (Slot* spare = firstThat([&](const Slot& slot) { return isIdle(slot) && slot.releasedAt < lately; })) {
        return spare;
    }
    if (own != nullptr && isPatient) {
        return nullptr;
    }
    // Beside the pool of draws or of a sweep, the window trains the network on screen.
    if (std::ssize(slots_) <= coreCount() + 1) {
        slots_.push_back(
            {std::make_unique<ScriptProcess>(
                 wanted->interpreter,
                 ScriptPolicy{[this](std::string_view text) { print(text); }, policy_.longestRequest}),
             wanted->interpreter});
        return &slots_.back();
    }
    return firstThat(isIdle);
}

ScriptPool::Lease ScriptPool::lease(const ScriptFitPtr& wanted) {
    // It takes about this long to start another process and fit the model again.
    const auto patience = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    while (true) {
        std::unique_lock lock(mutex_);
        if (isStopped_) {
            throw ModelFailure("was stopped");
        }
        slots_.remove_if([](const Slot& slot) { return !slot.isLeased && slot.process->hasEnded(); });
        if (Slot* slot = choose(wanted, std::chrono::steady_clock::now() < patience)) {
            slot->isLeased = true;
            return {slot, [this](Slot* used) {
                        const std::scoped_lock releasing(mutex_);
                        used->isLeased = false;
                        used->releasedAt = std::chrono::steady_clock::now();
                        released_.notify_all();
                    }};
        }
        released_.wait_for(lock, std::chrono::milliseconds(5));
        lock.unlock();
        CancelScope::stopIfCancelled();
    }
}

int ScriptPool::fitIn(Slot& slot, const ScriptFitPtr& wanted) {
    int key = 0;
    std::vector<int> kept;
    {
        const std::scoped_lock lock(mutex_, textMutex_);
        if (std::exchange(text_, wanted->script.text) != text_) {
            printed_.clear();
        }
        key = ++lastKey_;
        slot.lastFitter = std::this_thread::get_id();
        std::erase_if(slot.fits, [](const auto& entry) { return entry.second.expired(); });
        for (const auto& entry : slot.fits) {
            kept.push_back(entry.first);
        }
    }
    // A large library takes many seconds to import, which a cancelled drag should not throw away.
    constexpr std::chrono::seconds graceForImports{20};
    const std::string declared = slot.process->ask(
        {"load", {{"path", wanted->script.path}, {"script", wanted->script.text}}}, graceForImports);
    {
        const std::scoped_lock lock(textMutex_);
        parameters_ = parametersIn(declared);
    }
    slot.process->ask({fmt::format("fit {} {} {} {} {} {}", key, wanted->seed, wanted->classes,
                                   wanted->inputs.cols(), wanted->inputs.rows(), fmt::join(kept, " ")),
                       {{"parameters", linesOf(wanted->parameters)},
                        {"numbers", rawDoubles(wanted->inputs) + rawDoubles(wanted->labels)}}});
    const std::scoped_lock lock(mutex_);
    slot.fits[key] = wanted;
    return key;
}

void ScriptPool::fit(const ScriptFitPtr& wanted) {
    fitIn(*lease(wanted), wanted);
}

Matrix ScriptPool::predict(const ScriptFitPtr& wanted, const Matrix& inputs) {
    const Lease slot = lease(wanted);
    std::optional<int> key = slot->keyOf(wanted);
    if (!key) {
        key = fitIn(*slot, wanted);
    }
    const std::string reply =
        slot->process->ask({fmt::format("predict {} {} {}", *key, inputs.cols(), inputs.rows()),
                            {{"numbers", rawDoubles(inputs)}}});
    Matrix outputs(wanted->classes, inputs.cols());
    if (reply.size() != outputs.size() * sizeof(double)) {
        throw ModelFailure("failed: its outputs did not arrive whole");
    }
    std::memcpy(outputs.data(), reply.data(), reply.size());
    return outputs;
}

void ScriptPool::endProcesses() {
    const std::scoped_lock lock(mutex_);
    for (const Slot& slot : slots_) {
        slot.process->end();
    }
    slots_.remove_if([](const Slot& slot) { return !slot.isLeased; });
}

void ScriptPool::setStopped(bool isStopped) {
    const std::scoped_lock lock(mutex_);
    isStopped_ = isStopped;
}

bool ScriptPool::isStopped() const {
    const std::scoped_lock lock(mutex_);
    return isStopped_;
}

std::vector<ScriptParameter> ScriptPool::parameters() const {
    const std::scoped_lock lock(textMutex_);
    return parameters_;
}

std::string ScriptPool::printed() const {
    const std::scoped_lock lock(textMutex_);
    return printed_;
}

void ScriptPool::print(std::string_view text) {
    constexpr std::size_t mostKept = 50'000;
    policy_.print(text);
    const std::scoped_lock lock(textMutex_);
    printed_ += text;
    printed_.erase(0, std::max(printed_.size(), mostKept) - mostKept);
}

}  // namespace plab
