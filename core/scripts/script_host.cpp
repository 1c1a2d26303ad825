#include "core/scripts/script_host.h"

#include <QCoreApplication>

namespace plab {

ScriptHost& ScriptHost::ofProgram() {
    static ScriptHost host;
    // The processes end while Qt is still there.
    [[maybe_unused]] static const bool isRegistered = (qAddPostRoutine([] { host.reset(); }), true);
    return host;
}

ScriptState ScriptHost::stateOf(const std::string& path) {
    ScriptFile file = ScriptFile::read(path);
    const std::scoped_lock lock(mutex_);
    const bool isTrusted =
        file.problem.empty() && (trustsEverything_ || trusted_.contains(file.fingerprint()));
    const Interpreter interpreter = interpreterFor(languageOf(path).value_or(Language::Python));
    const bool isStopped = poolOf(path)->isStopped();
    return {std::move(file), interpreter, isTrusted, isStopped, scripts_.at(path).attempt};
}

std::shared_ptr<ScriptPool> ScriptHost::poolOf(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<ScriptPool>& pool = scripts_[path].pool;
    if (!pool) {
        pool = std::make_shared<ScriptPool>(policy_);
    }
    return pool;
}

void ScriptHost::trust(const std::string& fingerprint) {
    const std::scoped_lock lock(mutex_);
    trusted_.insert(fingerprint);
}

void ScriptHost::trustEverything() {
    const std::scoped_lock lock(mutex_);
    trustsEverything_ = true;
}

void ScriptHost::stop(const std::string& path) {
    poolOf(path)->setStopped(true);
    poolOf(path)->endProcesses();
}

void ScriptHost::restart(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    poolOf(path)->endProcesses();
    poolOf(path)->setStopped(false);
    ++scripts_.at(path).attempt;
}

const char* ScriptHost::variableFor(Language language) {
    return language == Language::Python ? "POSTERIORLAB_PYTHON" : "POSTERIORLAB_RSCRIPT";
}

std::string ScriptHost::usualInterpreter(Language language) {
#ifdef Q_OS_WIN
    constexpr const char* usualPython = "python";  // There, python3 only opens the Store.
#else
    constexpr const char* usualPython = "python3";
#endif
    return language == Language::Python ? usualPython : "Rscript";
}

Interpreter ScriptHost::interpreterFor(Language language) const {
    if (const QString named = qEnvironmentVariable(variableFor(language)); !named.isEmpty()) {
        return {language, named.toStdString()};
    }
    const std::scoped_lock lock(mutex_);
    if (const auto preferred = preferred_.find(language);
        preferred != preferred_.end() && !preferred->second.empty()) {
        return {language, preferred->second};
    }
    return {language, usualInterpreter(language)};
}

void ScriptHost::preferInterpreter(const Interpreter& preferred) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(preferred_[preferred.language], preferred.program) == preferred.program) {
        return;
    }
    for (const auto& [path, script] : scripts_) {
        if (languageOf(path) == preferred.language) {
            script.pool->endProcesses();
        }
    }
}

void ScriptHost::noteTrouble(const std::string& trouble) {
    const std::scoped_lock lock(mutex_);
    if (trouble_.empty()) {
        trouble_ = trouble;
    }
}

std::string ScriptHost::trouble() const {
    const std::scoped_lock lock(mutex_);
    return trouble_;
}

void ScriptHost::reset() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [path, script] : scripts_) {
        stop(path);
    }
    scripts_.clear();
    trusted_.clear();
    trustsEverything_ = false;
    preferred_.clear();
    trouble_.clear();
}

}  // namespace plab
