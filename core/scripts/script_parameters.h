#pragma once

#include <map>

#include "core/base/setting.h"

namespace plab {

/// Each value is a number, a truth value or a text.
using ParameterValues = std::map<std::string, SettingValue>;

/// An argument of a script's `model` whose default makes it a setting.
struct ScriptParameter {
    std::string name;
    SettingValue usual;
    bool isWhole = false;

    bool operator==(const ScriptParameter&) const = default;
};

// Both ways, a parameter goes as one line: its name, its kind and its value, with tabs between them.
std::vector<ScriptParameter> parametersIn(const std::string& lines);
std::string linesOf(const ParameterValues& values);

}  // namespace plab
