#pragma once

#include <optional>
#include <string>
#include <vector>

namespace plab {

/// PATH=VALUE, as in `networks.MLP.hidden=[8,8]`. The value is JSON, or else plain text.
struct Assignment {
    std::string path;
    std::string value;

    bool operator==(const Assignment&) const = default;
};

/// Its title, text and question are plain text, in which {SOURCE:KEY} stands for a number of the run.
struct LessonStep {
    std::string title;
    std::string text;
    std::string question;
    std::vector<Assignment> changes;  ///< To the lesson's start, not to the step before
    std::string plot = "overview";
    std::vector<std::string> controls;
    std::vector<std::string> scores;
    std::optional<double> timeline = 100;  ///< In percent; without it the training plays

    bool operator==(const LessonStep&) const = default;
};

struct Lesson {
    std::vector<LessonStep> steps;
    std::string start;  ///< The settings that steps change, as a document's text. Empty without steps.

    bool operator==(const Lesson&) const = default;
};

}  // namespace plab
