#pragma once

#include "core/analysis/score_list.h"
#include "core/base/progress.h"
#include "core/document/document_contents.h"
#include "core/lessons/goals.h"

namespace plab {

inline constexpr const char* unreadableStatus = "unreadable";

inline constexpr const char* otherFileStatus = "other file";

/// One network at one step of a file that a student has handed in.
struct MarkRow {
    std::string file;
    std::string network;
    std::string status;
    std::optional<double> seed;
    std::optional<double> samples;
    std::string topology;
    Scores scores;
    std::string positive;  ///< The class that some of them are about
    std::string student;
    int step = 0;  ///< It counts from 1, and is 0 for none.
    GoalVerdict verdict = GoalVerdict::Unjudged;
    std::string answer;
    std::vector<std::string> remarks;
    std::string changes;                ///< From the master; or why the file is unreadable
    std::vector<std::string> askedFor;  ///< These are the keys of the scores that the step shows.
    std::string identity;               ///< Identical work has the same, and a row without work has none.

    const std::string& owner() const { return student.empty() ? file : student; }
};

/// Returns a path that is not a folder, or else all that a folder and those in it hold, by name. Hidden files
/// are passed over.
std::vector<std::string> handedInFiles(const std::string& path);

/// Trains what each file shows. Every file gets a row: one that fails has the reason, and one
/// that nobody changed has no scores. The changes are from the master's step that was worked on, or
/// if it has no steps, from its settings.
std::vector<MarkRow> markFiles(const std::vector<std::string>& files, const DocumentContents& master,
                               const ProgressCallback& onProgress);

std::string marksHeader();
std::string marksLine(const MarkRow& row);

}  // namespace plab
