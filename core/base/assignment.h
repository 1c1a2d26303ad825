#pragma once

#include <string>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace plab {

/// A new value for the setting at a path, as `--set` takes it.
struct Assignment {
    std::string path;
    std::string value;

    bool operator==(const Assignment&) const = default;
};

inline Assignment parseAssignment(const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0) {
        throw InputError("the setting", inQuotes(text), "PATH=VALUE, such as training.samples=500");
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

}  // namespace plab
