// A browser has no processes, so this one has ended before it is asked anything.
#include "core/scripts/script_process.h"

namespace plab {

// The declarations are the desktop's. The thread is named so that it does not start.
// NOLINTBEGIN(*-redundant-member-init,*-make-member-function-const,*-unnecessary-value-param)
ScriptProcess::ScriptProcess(Interpreter interpreter, ScriptPolicy policy)
    : interpreter_(std::move(interpreter)), policy_(std::move(policy)), hasEnded_(true), thread_() {}

ScriptProcess::~ScriptProcess() = default;

std::string ScriptProcess::ask(ScriptRequest /*request*/, std::chrono::milliseconds /*grace*/) {
    throw ModelFailure("cannot run, since a browser has no " + interpreter_.program);
}

// NOLINTEND(*-redundant-member-init,*-make-member-function-const,*-unnecessary-value-param)

void ScriptProcess::end() {
    hasEnded_ = true;
}

bool ScriptProcess::isBusy() const {
    return isBusy_;
}

bool ScriptProcess::hasEnded() const {
    return hasEnded_;
}

}  // namespace plab
