#pragma once

#include "core/io/text/json.h"
#include "tests/support/program.h"

namespace plab::testing {

/// What a command prints with --json and these changes. If it fails, an object with its message as `failure`.
inline Json reportOf(QStringList arguments, const QStringList& changes = {}) {
    for (const QString& change : changes) {
        arguments << "--set" << change;
    }
    const Outcome outcome = runProgram(arguments << "--json");
    return outcome.status == 0 ? parseJson(outcome.out.toStdString())
                               : Json{{"failure", outcome.err.toStdString()}};
}

/// NaN unless there is a number at this pointer.
inline double numberAt(const Json& report, const std::string& pointer) {
    const Json value = report.value(Json::json_pointer(pointer), Json());
    return value.is_number() ? value.get<double>() : std::nan("");
}

/// The value at this pointer as JSON, or the whole report if it has none.
inline QString textAt(const Json& report, const std::string& pointer) {
    return QString::fromStdString(report.value(Json::json_pointer(pointer), report).dump());
}

}  // namespace plab::testing
