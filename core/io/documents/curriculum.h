#pragma once

#include <string>
#include <vector>

// The built-in documents in the order of teaching.

namespace plab {

inline constexpr const char* homeworkName = "homework-size";
inline constexpr const char* ownModelHomeworkName = "homework-own-model";
inline constexpr const char* homeworkAnswerName = "homework-size-answer";

struct ExampleEntry {
    std::string name;
    std::string line;                   ///< What it teaches
    std::string cover = "likelihoods";  ///< The plot that stands for it in the gallery
};

struct ExampleGroup {
    std::string title;
    std::vector<ExampleEntry> entries;
};

/// The groups go from simple to hard. The lessons, the homework and the paper's figures are not among them.
const std::vector<ExampleGroup>& exampleGroups();

/// Returns what to notice in an example as it opens, as rich text, or nothing for any other name.
std::string noticeFor(const std::string& example);

struct LessonEntry {
    std::string name;
    std::string title;
    bool isOnShortPath = false;  ///< Those that are make a lecture of twenty minutes
    bool isOfSecondLecture = false;
};

/// Returns the lessons of the first lecture, and then of the second.
const std::vector<LessonEntry>& lecture();

}  // namespace plab
