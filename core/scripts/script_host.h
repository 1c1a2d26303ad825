#pragma once

#include <set>

#include "core/scripts/script_pool.h"

namespace plab {

/// All that decides whether a script runs, and what then runs. None of it comes from a document.
struct ScriptState {
    ScriptFile file;
    Interpreter interpreter;
    bool isTrusted = false;
    bool isStopped = false;
    int attempt = 0;  ///< It counts how often the user has asked for a fresh start.

    bool operator==(const ScriptState&) const = default;
};

/// Knows which scripts the user has chosen to run, and holds their processes. Any thread may use it.
class ScriptHost {
public:
    /// The program has just one, since trust and child processes belong to the whole of it.
    static ScriptHost& ofProgram();

    ScriptState stateOf(const std::string& path);
    std::shared_ptr<ScriptPool> poolOf(const std::string& path);

    void trust(const std::string& fingerprint);
    void trustEverything();

    /// Ends a script, and keeps it from running until it is resumed or restarted.
    void stop(const std::string& path);
    void restart(const std::string& path);

    /// Returns the one that the environment names, or else the preferred one, or else the usual one.
    Interpreter interpreterFor(Language language) const;
    void preferInterpreter(const Interpreter& preferred);
    static const char* variableFor(Language language);
    static std::string usualInterpreter(Language language);

    /// Change it only before any script has been looked at.
    ScriptPolicy& policy() { return policy_; }

    /// Remembers the first script that was not trusted or that failed, for a command's exit status.
    void noteTrouble(const std::string& trouble);
    std::string trouble() const;

    /// Ends every process, and forgets all trust, preferences and troubles.
    void reset();

private:
    struct Script {
        std::shared_ptr<ScriptPool> pool;
        int attempt = 0;
    };

    mutable std::recursive_mutex mutex_;
    ScriptPolicy policy_;
    std::set<std::string> trusted_;
    bool trustsEverything_ = false;
    std::map<Language, std::string> preferred_;
    std::map<std::string, Script> scripts_;  ///< They go by path.
    std::string trouble_;
};

}  // namespace plab
