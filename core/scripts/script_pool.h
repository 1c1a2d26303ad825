#pragma once

#include <list>

#include "core/base/matrix.h"
#include "core/scripts/script_parameters.h"
#include "core/scripts/script_process.h"

namespace plab {

/// All that is needed to fit a script's model, in any process and as often as need be. A process holds the
/// model for as long as this lives.
struct ScriptFit {
    ScriptFile script;
    Interpreter interpreter;
    ParameterValues parameters;
    int seed = 0;
    Index classes = 0;
    Matrix inputs;  ///< D × N
    Vector labels;
};
using ScriptFitPtr = std::shared_ptr<const ScriptFit>;

/// The processes of one script: one for each thread that fits it. No script shares them with another, so it
/// can harm none. Any thread may use this.
class ScriptPool {
public:
    explicit ScriptPool(ScriptPolicy policy) : policy_(std::move(policy)) {}

    // These two wait, ask the thread's CancelScope, and throw a ModelFailure.
    void fit(const ScriptFitPtr& wanted);
    /// Returns the probabilities, classes × N.
    Matrix predict(const ScriptFitPtr& wanted, const Matrix& inputs);

    /// Ends the processes. Those that are needed later start afresh, and so see newly installed packages.
    void endProcesses();
    /// While it is stopped, it starts no process.
    void setStopped(bool isStopped);
    bool isStopped() const;

    /// Returns the parameters that the script had when it was last loaded.
    std::vector<ScriptParameter> parameters() const;
    /// Returns the end of what the script has printed since its text changed.
    std::string printed() const;

private:
    struct Slot {
        std::unique_ptr<ScriptProcess> process;
        Interpreter interpreter;
        std::map<int, std::weak_ptr<const ScriptFit>> fits;  ///< They go by the key that the runner knows.
        std::thread::id lastFitter;
        std::chrono::steady_clock::time_point releasedAt;
        bool isLeased = false;

        std::optional<int> keyOf(const ScriptFitPtr& wanted) const;
    };
    /// It gives the slot back when it goes.
    using Lease = std::unique_ptr<Slot, std::function<void(Slot*)>>;

    Lease lease(const ScriptFitPtr& wanted);
    Slot* choose(const ScriptFitPtr& wanted, bool isPatient);
    int fitIn(Slot& slot, const ScriptFitPtr& wanted);
    void print(std::string_view text);

    ScriptPolicy policy_;
    mutable std::mutex textMutex_;  // It guards the next three.
    std::string text_;
    std::string printed_;
    std::vector<ScriptParameter> parameters_;
    mutable std::mutex mutex_;  // It guards the rest.
    std::condition_variable released_;
    bool isStopped_ = false;
    int lastKey_ = 0;
    std::list<Slot> slots_;
};

}  // namespace plab
