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

struct CheckResult {
    bool holds;
    QString complaint;
};

inline CheckResult checkNear(double actual, double expected, double tolerance) {
    return {std::abs(actual - expected) <= tolerance,
            QString("%1 is not %2").arg(actual, 0, 'g', 9).arg(expected, 0, 'g', 9)};
}

inline CheckResult checkBelow(double actual, double bound) {
    return {actual < bound, QString("%1 is not below %2").arg(actual).arg(bound)};
}

inline CheckResult checkContains(const QString& text, const QString& part) {
    return {text.contains(part), text};
}

}  // namespace plab::testing

#define PLAB_SUITE(Suite) \
    const bool added##Suite = plab::testing::addSuite(__FILE__, [] { return std::make_unique<Suite>(); });

/// QVERIFY2 computes its message even on success, which would run a check's arguments a second time.
#define PLAB_CHECK(result, statement)                                                                \
    do {                                                                                             \
        const plab::testing::CheckResult plabResult = result;                                        \
        if (!QTest::qVerify(plabResult.holds, statement, qPrintable(plabResult.complaint), __FILE__, \
                            __LINE__)) {                                                             \
            return;                                                                                  \
        }                                                                                            \
    } while (false)

#define CHECK_NEAR(actual, expected, tolerance)                                                     \
    PLAB_CHECK(plab::testing::checkNear(static_cast<double>(actual), static_cast<double>(expected), \
                                        static_cast<double>(tolerance)),                            \
               #actual " is near " #expected)

#define CHECK_BELOW(actual, bound)                                                                 \
    PLAB_CHECK(plab::testing::checkBelow(static_cast<double>(actual), static_cast<double>(bound)), \
               #actual " < " #bound)

#define CHECK_CONTAINS(text, part) \
    PLAB_CHECK(plab::testing::checkContains(QString(text), part), #text " contains " #part)

/// For a test that needs a shell, limits on a process, symbolic links or a device.
#ifdef Q_OS_WIN
#define NEEDS_POSIX() QSKIP("It needs a POSIX system")
#else
#define NEEDS_POSIX() static_cast<void>(0)
#endif
