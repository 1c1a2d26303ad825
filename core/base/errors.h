#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace plab {

/// What an error is about: its path in a document, and the words for it in the window if those differ.
struct Field {
    Field(std::string inDocument, std::string inWindow = {})
        : path(std::move(inDocument)), words(std::move(inWindow)) {}
    Field(const char* inDocument) : path(inDocument) {}

    std::string path;
    std::string words;
};

/// The user gave something that the program cannot accept. The text is for the user.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// Reads as "FIELD COMPLAINT".
    InputError(const Field& field, const std::string& complaint)
        : std::runtime_error(field.path + " " + complaint),
          inWords_(field.words.empty() ? "" : field.words + " " + complaint) {}
    /// Reads as "FIELD is VALUE, but must be RULE".
    InputError(const Field& field, std::string_view value, std::string_view rule)
        : InputError(field, "is " + std::string(value) + ", but must be " + std::string(rule)) {}
    /// Reads as "ORIGIN: CAUSE".
    InputError(const std::string& origin, const InputError& cause)
        : std::runtime_error(origin + ": " + cause.what()), origin_(origin), inWords_(cause.inWords()) {}

    /// The file, or the part of a document, that it arose in; empty if that was not said.
    const std::string& origin() const { return origin_; }
    /// Returns the message for the window: without that origin, and with fields named as its forms name them.
    std::string inWords() const { return inWords_.empty() ? what() : inWords_; }

private:
    std::string origin_;
    std::string inWords_;
};

/// A user's model could not be fitted or asked. The text follows the network's name.
class ModelFailure : public InputError {
public:
    using InputError::InputError;
};

/// A file could not be read or written. The text is for the user.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Calls `action`, and returns false if a model failed in it. That model then says so itself.
template <class Action>
bool unlessModelFails(const Action& action) {
    try {
        action();
    } catch (const ModelFailure&) {
        return false;
    }
    return true;
}

/// Calls `action`, and puts `origin` before the text of any InputError.
template <class Action>
auto withErrorsFrom(const std::string& origin, const Action& action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(origin, error);
    }
}

}  // namespace plab
