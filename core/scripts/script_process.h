// The program talks to a runner, resources/scripts/runner.py or runner.R, in a private folder. It writes a
// request's files there, and then one line to the runner's input. The runner writes the file `reply`, and
// then prints a random token and + or -. All else that it prints is the script's own. Numbers are the
// machine's doubles, a point at a time.
//
//     Line                                        Files                Reply
//     about                                                            A sentence on the interpreter
//     load                                        path, script         The script's parameters
//     fit KEY SEED CLASSES ROWS COLUMNS KEPT…     parameters, numbers  Nothing; other models than KEPT are
//     dropped predict KEY ROWS COLUMNS                    numbers              The outputs
//
// The numbers of a fit are the inputs, and then the labels. After -, the reply is the number of the script's
// line, or 0, and on a new line the message.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <future>
#include <map>
#include <thread>

#include "core/base/errors.h"
#include "core/scripts/script_file.h"

namespace plab {

struct Interpreter {
    Language language = Language::Python;
    std::string program;  ///< It is a path, or a name to look for on the system's path.

    bool operator==(const Interpreter&) const = default;
};

struct ScriptRequest {
    std::string line;
    std::map<std::string, std::string> files;
};

/// What a command asks of every script that it runs.
struct ScriptPolicy {
    std::function<void(std::string_view text)> print = [](std::string_view) {
    };  ///< It is called on a thread of the process's own.
    std::optional<std::chrono::seconds> longestRequest;
};

/// An interpreter's process with the runner in it. It ends with the program, however that ends, and so does
/// whatever it has started.
class ScriptProcess {
public:
    explicit ScriptProcess(Interpreter interpreter, ScriptPolicy policy = {});
    ~ScriptProcess();
    ScriptProcess(const ScriptProcess&) = delete;
    ScriptProcess& operator=(const ScriptProcess&) = delete;

    /// Returns the reply, or throws a ModelFailure. The process must not be busy. If the thread's CancelScope
    /// throws, the runner still has `grace` to finish before it is ended, since starting another takes a
    /// second or more.
    std::string ask(ScriptRequest request, std::chrono::milliseconds grace = std::chrono::milliseconds(1500));

    /// Ends it at once. Any thread may call this.
    void end();
    bool isBusy() const;
    bool hasEnded() const;

private:
    using Time = std::chrono::steady_clock::time_point;
    class Runner;

    void serve();
    bool isPastDeadline() const;

    Interpreter interpreter_;
    ScriptPolicy policy_;
    mutable std::mutex mutex_;  // It guards everything below but the thread.
    std::condition_variable wake_;
    std::optional<ScriptRequest> waiting_;
    std::promise<std::string> reply_;
    bool isBusy_ = false;
    bool hasEnded_ = false;
    Time deadline_ = Time::max();
    std::thread thread_{[this] { serve(); }};
};

}  // namespace plab
