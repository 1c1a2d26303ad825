#pragma once

#include <QProcess>

namespace plab::testing {

struct Outcome {
    int status = -1;
    QString out;
    QString err;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
};

/// Runs the real program with no display and an empty environment.
inline Outcome runProgram(const QStringList& arguments, const QString& outputFile = {}) {
    QProcess process;
    QProcessEnvironment environment;
    environment.insert("LANG", "C.UTF-8");
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty()) {
        process.setStandardOutputFile(outputFile);
    }
    process.start(POSTERIORLAB_PROGRAM, arguments);
    process.waitForFinished(500'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace plab::testing
