#pragma once

#include <QTest>

#include <cmath>
#include <functional>
#include <map>
#include <memory>

#include "core/base/errors.h"

namespace plab::testing {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

/// By the name of each suite's file.
std::map<QString, SuiteFactory>& suites();

bool addSuite(const char* file, SuiteFactory factory) noexcept;

/// The text of the error that `action` throws, or "nothing was thrown".
template <class Error = InputError>
QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return "nothing was thrown";
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// A score that must exist. NaN otherwise, which fails every comparison.
inline double valueOf(const std::optional<double>& score) {
    return score.value_or(std::nan(""));
}

}  // namespace plab::testing

#define PLAB_SUITE(Suite) \
    const bool added##Suite = plab::testing::addSuite(__FILE__, [] { return std::make_unique<Suite>(); });

#define CHECK_NEAR(actual, expected, tolerance)                          \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),             \
             qPrintable(QString("%1 is not %2")                          \
                            .arg(static_cast<double>(actual), 0, 'g', 9) \
                            .arg(static_cast<double>(expected), 0, 'g', 9)))

#define CHECK_BELOW(actual, bound) \
    QVERIFY2(                      \
        (actual) < (bound),        \
        qPrintable(                \
            QString("%1 is not below %2").arg(static_cast<double>(actual)).arg(static_cast<double>(bound))))

#define CHECK_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

/// For a test that needs a shell, limits on a process, symbolic links or a device.
#ifdef Q_OS_WIN
#define NEEDS_POSIX() QSKIP("It needs a POSIX system")
#else
#define NEEDS_POSIX() static_cast<void>(0)
#endif
