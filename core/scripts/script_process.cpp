#include "core/scripts/script_process.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUuid>

#include "core/base/progress.h"
#include "core/scripts/process_guard.h"

namespace plab {
namespace {

/// An idle process gives its memory back after this time. Its models are fitted again if they are needed.
constexpr std::chrono::minutes longestIdle{10};

QProcessEnvironment environmentFor(const QString& program) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Each core gets a process of its own, so no library may start a thread for each.
    for (const char* name : {"OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS",
                             "VECLIB_MAXIMUM_THREADS", "NUMEXPR_NUM_THREADS", "LOKY_MAX_CPU_COUNT"}) {
        environment.insert(name, "1");
    }
    environment.insert("PYTHONUNBUFFERED", "1");
    environment.insert("PYTHONIOENCODING", "utf-8:replace");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    environment.insert("MPLBACKEND", "Agg");
    // The archive's launcher points the program at libraries of its own, which would not suit an interpreter.
    if (environment.contains("POSTERIORLAB_OUTER_LIBRARIES")) {
        environment.insert("LD_LIBRARY_PATH", environment.value("POSTERIORLAB_OUTER_LIBRARIES"));
    }
#ifdef Q_OS_WIN
    // A conda environment finds its libraries by the path, as if it had been activated.
    environment.insert("PATH", QDir::toNativeSeparators(QFileInfo(program).path() + "/Library/bin;") +
                                   environment.value("PATH"));
#else
    Q_UNUSED(program)
#endif
    return environment;
}

/// Returns the words that follow a network's name, from the runner's reply.
std::string failureIn(const std::string& reply) {
    constexpr qsizetype longest = 300;
    const QStringList lines = QString::fromStdString(reply).split('\n');
    QString text = lines.value(1).simplified();
    if (text.size() > longest) {
        text = text.left(longest) + "…";
    }
    const int line = lines.front().toInt();
    return (line > 0 ? QString("failed at line %1: ").arg(line) : "failed: ").append(text).toStdString();
}

}  // namespace

/// It lives on the process's thread, as a QProcess must.
class ScriptProcess::Runner {
public:
    explicit Runner(const ScriptProcess& owner) : owner_(owner) {}

    std::string answer(const ScriptRequest& request) {
        if (!guard_) {
            start();
        }
        for (const auto& [name, bytes] : request.files) {
            put(QString::fromStdString(name), bytes);
        }
        QFile::remove(folder_.filePath("reply"));
        process_.write(QByteArray::fromStdString(request.line + "\n"));
        const bool isDone = waitForToken();
        QFile file(folder_.filePath("reply"));
        std::string reply = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
        if (!isDone) {
            throw ModelFailure(failureIn(reply));
        }
        return reply;
    }

    bool isRunning() const { return process_.state() == QProcess::Running; }

private:
    void start() {
        const bool isPython = owner_.interpreter_.language == Language::Python;
        const std::string& wanted = owner_.interpreter_.program;
        const QString program = QStandardPaths::findExecutable(QString::fromStdString(wanted));
        if (program.isEmpty()) {
            throw ModelFailure("cannot run, since " + wanted + " was not found. Install " +
                               (isPython ? "Python 3 with NumPy" : "R") + ", or choose another interpreter");
        }
        const QString runner = isPython ? "runner.py" : "runner.R";
        QFile carried(":/scripts/" + runner);
        put(runner, carried.open(QIODevice::ReadOnly) ? carried.readAll().toStdString() : std::string());
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.setProcessEnvironment(environmentFor(program));
        // R would run a profile from its working folder, so that is not the script's.
        process_.setWorkingDirectory(folder_.path());
        process_.setProgram(program);
        process_.setArguments({runner, folder_.path(), token_});
        guard_.emplace(process_, folder_.path());
        if (!isRunning()) {
            throw ModelFailure("cannot run, since " + wanted +
                               " did not start: " + process_.errorString().toStdString());
        }
    }

    void put(const QString& name, const std::string& bytes) const {
        // Some file systems write a file to the disk at once if it is truncated, but not if it is new.
        QFile file(folder_.filePath(name));
        file.remove();
        if (!folder_.isValid() || !file.open(QIODevice::WriteOnly) ||
            file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush()) {
            throw ModelFailure("failed, since nothing can be written in " + QDir::tempPath().toStdString());
        }
    }

    /// Passes on what is printed. Returns whether the request succeeded.
    bool waitForToken() {
        while (true) {
            const bool wasRunning = isRunning();
            process_.waitForReadyRead(20);
            unread_ += process_.readAll();
            if (const qsizetype at = unread_.indexOf(token_);
                at >= 0 && at + token_.size() < unread_.size()) {
                passOn(at);
                const bool isDone = unread_[token_.size()] == '+';
                unread_.remove(0, token_.size() + 1);
                return isDone;
            }
            if (!wasRunning) {
                passOn(unread_.size());
                throw ModelFailure(process_.exitStatus() == QProcess::CrashExit
                                       ? "failed: its process crashed, or ran out of memory"
                                       : "failed: its process ended with the status " +
                                             std::to_string(process_.exitCode()));
            }
            // The end of the text may be the start of a token, which has no line end in it.
            passOn(std::max(unread_.lastIndexOf('\n') + 1, unread_.size() - token_.size()));
            if (owner_.isPastDeadline()) {
                throw ModelFailure(owner_.hasEnded() ? "was stopped" : "was stopped, since it took too long");
            }
        }
    }

    void passOn(qsizetype count) {
        if (count > 0) {
            owner_.policy_.print({unread_.constData(), static_cast<std::size_t>(count)});
            unread_.remove(0, count);
        }
    }

    const ScriptProcess& owner_;
    QByteArray token_ = QUuid::createUuid().toByteArray(QUuid::Id128);
    QByteArray unread_;
    QTemporaryDir folder_;
    QProcess process_;
    std::optional<ProcessGuard> guard_;
};

ScriptProcess::ScriptProcess(Interpreter interpreter, ScriptPolicy policy)
    : interpreter_(std::move(interpreter)), policy_(std::move(policy)) {}

ScriptProcess::~ScriptProcess() {
    end();
    thread_.join();
}

std::string ScriptProcess::ask(ScriptRequest request, std::chrono::milliseconds grace) {
    std::unique_lock lock(mutex_);
    if (hasEnded_) {
        throw ModelFailure("was stopped");
    }
    waiting_ = std::move(request);
    isBusy_ = true;
    deadline_ =
        policy_.longestRequest ? std::chrono::steady_clock::now() + *policy_.longestRequest : Time::max();
    reply_ = {};
    std::future<std::string> reply = reply_.get_future();
    lock.unlock();
    wake_.notify_one();
    try {
        while (reply.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
            CancelScope::stopIfCancelled();
        }
    } catch (const Cancelled&) {
        lock.lock();
        deadline_ = std::chrono::steady_clock::now() + grace;
        throw;
    }
    return reply.get();
}

void ScriptProcess::end() {
    const std::scoped_lock lock(mutex_);
    hasEnded_ = true;
    wake_.notify_one();
}

bool ScriptProcess::isBusy() const {
    const std::scoped_lock lock(mutex_);
    return isBusy_;
}

bool ScriptProcess::hasEnded() const {
    const std::scoped_lock lock(mutex_);
    return hasEnded_;
}

bool ScriptProcess::isPastDeadline() const {
    const std::scoped_lock lock(mutex_);
    return hasEnded_ || std::chrono::steady_clock::now() > deadline_;
}

void ScriptProcess::serve() {
    Runner runner(*this);
    std::unique_lock lock(mutex_);
    while (wake_.wait_for(lock, longestIdle, [this] { return waiting_ || hasEnded_; }) && waiting_) {
        const ScriptRequest request = *std::exchange(waiting_, std::nullopt);
        std::promise<std::string> promise = std::move(reply_);
        lock.unlock();
        std::string reply;
        std::exception_ptr failure;
        try {
            reply = runner.answer(request);
        } catch (...) {
            failure = std::current_exception();
        }
        const bool isLost = failure && (!runner.isRunning() || isPastDeadline());
        lock.lock();
        hasEnded_ = hasEnded_ || isLost;
        isBusy_ = false;
        if (failure) {
            promise.set_exception(failure);
        } else {
            promise.set_value(std::move(reply));
        }
    }
    hasEnded_ = true;
}

}  // namespace plab
