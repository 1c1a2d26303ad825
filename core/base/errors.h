#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace plab {

/// The user gave something that the program cannot accept. The text is for the user.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// Reads as "FIELD is VALUE, but must be RULE".
    InputError(std::string_view field, std::string_view value, std::string_view rule)
        : std::runtime_error(std::string(field) + " is " + std::string(value) + ", but must be " +
                             std::string(rule)) {}
};

/// A file could not be read or written. The text is for the user.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Calls `action`, and puts `origin` before the text of any InputError.
template <class Action>
auto withErrorsFrom(const std::string& origin, const Action& action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(origin + ": " + error.what());
    }
}

}  // namespace plab
