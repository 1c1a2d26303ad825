#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace plab::testing {

struct Outcome {
    int status = -1;  ///< −1 if it did not start, crashed or hung
    QString out;
    QString err;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

inline Outcome runProcess(const QString& program, const QStringList& arguments,
                          const QString& outputFile = {}) {
    QProcess process;
    QProcessEnvironment environment;
    environment.insert("LANG", "C.UTF-8");
    environment.insert("PATH", "/usr/bin:/bin");
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty()) {
        process.setStandardOutputFile(outputFile);
    }
    process.start(program, arguments);
    const bool hasEnded = process.waitForFinished(500'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// A cross-build's path names no drive, and a test may have moved to another.
inline QString programPath() {
    return QDir(QCoreApplication::applicationDirPath()).absoluteFilePath(POSTERIORLAB_PROGRAM);
}

/// Runs the real program with no display and an empty environment.
inline Outcome runProgram(const QStringList& arguments, const QString& outputFile = {}) {
    return runProcess(programPath(), arguments, outputFile);
}

/// The same from a shell script, in which "$0" is the program.
inline Outcome runInShell(const QString& script, const QStringList& arguments = {}) {
    return runProcess("/bin/sh", QStringList{"-c", script, programPath()} + arguments);
}

}  // namespace plab::testing
