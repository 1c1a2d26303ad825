#pragma once

#include "core/base/assignment.h"

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/document/setup.h"

namespace plab {

/// A bound that a student's network is to reach.
struct Goal {
    std::string score;  ///< It is a score's key.
    double bound = 0;
    bool isLeast = false;  ///< The score must be at least the bound, and otherwise at most.
    bool operator==(const Goal&) const = default;
};

/// In its text and its question, {SOURCE:KEY} stands for a number of the run, $…$ for mathematics and **…**
/// for bold.
struct LessonStep {
    std::string title;
    std::string text;
    std::string question;
    std::string equation;  ///< As `parseFormula` reads it, with the same numbers
    Setup setup;  ///< Without guesses, which are the class's. Its plot and timeline are the members below.
    /// How a document spelt that setup, as changes to the lesson's start. A save keeps the spelling.
    std::optional<std::vector<Assignment>> spelling;
    std::string plot = "overview";
    std::vector<std::string> controls;
    std::vector<std::string> scores;
    std::optional<double> timeline = 100;  ///< In percent; without it the training plays
    bool isForTeacher = false;  ///< An answer or advice on marking, which the copy for students leaves out

    std::optional<Goal> goal;
    std::string answer;  ///< It is what the student has typed under the question.

    bool operator==(const LessonStep& other) const {
        const auto meaning = [](const LessonStep& step) {
            return std::tie(step.title, step.text, step.question, step.equation, step.setup, step.plot,
                            step.controls, step.scores, step.timeline, step.isForTeacher, step.goal,
                            step.answer);
        };
        return meaning(*this) == meaning(other);
    }
};

struct Lesson {
    std::vector<LessonStep> steps;
    Setup start;  ///< What a document writes each step as a change to

    bool operator==(const Lesson&) const = default;
};

}  // namespace plab
