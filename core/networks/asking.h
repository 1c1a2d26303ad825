#pragma once

#include <cstdint>
#include <utility>

namespace plab {

/// How a thread asks a model that answers from another process.
enum class Asking : std::uint8_t {
    Wait,
    WaitAndRemember,  ///< The answers are kept for the threads that cannot wait.
    Recall,           ///< It takes an answer that was kept, and otherwise gets `Unanswered`.
    RecallOrGuess     ///< Failing that, it first tries the answers at the nearest inputs.
};

/// This is thrown at a thread that cannot wait for an answer which is not at hand.
struct Unanswered {};

/// Sets how its thread asks, for as long as it lives. Outside any scope, a thread waits.
class AskingScope {
public:
    explicit AskingScope(Asking asking) : asking_(asking), outer_(std::exchange(innermost(), this)) {}
    ~AskingScope() { innermost() = outer_; }
    AskingScope(const AskingScope&) = delete;
    AskingScope& operator=(const AskingScope&) = delete;

    static Asking current() { return innermost() != nullptr ? innermost()->asking_ : Asking::Wait; }
    static bool mayWait() { return current() == Asking::Wait || current() == Asking::WaitAndRemember; }

    /// A model calls this when it is asked something for which it has kept no answer.
    static void noteNewQuestion() {
        for (AskingScope* scope = innermost(); scope != nullptr; scope = scope->outer_) {
            scope->hadNewQuestion_ = true;
        }
    }
    bool hadNewQuestion() const { return hadNewQuestion_; }

private:
    static AskingScope*& innermost() {
        thread_local AskingScope* scope = nullptr;
        return scope;
    }

    Asking asking_;
    AskingScope* outer_;
    bool hadNewQuestion_ = false;
};

}  // namespace plab
