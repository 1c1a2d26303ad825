#pragma once

#include <QProcess>

namespace plab::testing {

struct Outcome {
    int status = -1;
    QString out;
    QString err;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

inline Outcome runProcess(const QString& program, const QStringList& arguments,
                          const QString& outputFile = {}) {
    QProcess process;
    QProcessEnvironment environment;
    environment.insert("LANG", "C.UTF-8");
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty()) {
        process.setStandardOutputFile(outputFile);
    }
    process.start(program, arguments);
    process.waitForFinished(500'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Runs the real program with no display and an empty environment.
inline Outcome runProgram(const QStringList& arguments, const QString& outputFile = {}) {
    return runProcess(POSTERIORLAB_PROGRAM, arguments, outputFile);
}

/// The same from a shell script, in which "$0" is the program.
inline Outcome runInShell(const QString& script, const QStringList& arguments = {}) {
    return runProcess("/bin/sh", QStringList{"-c", script, POSTERIORLAB_PROGRAM} + arguments);
}

}  // namespace plab::testing
