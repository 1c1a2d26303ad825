#pragma once

#include "core/analysis/score_list.h"
#include "core/base/progress.h"
#include "core/document/document_contents.h"

namespace plab {

inline constexpr const char* unreadableStatus = "unreadable";

/// One network of a file that a student has handed in.
struct MarkRow {
    std::string file;
    std::string network;
    std::string status;
    std::optional<double> seed;
    std::optional<double> samples;
    std::string topology;
    Scores scores;
    std::string positive;  ///< The class that some of them are about
    std::string changes;   ///< From the master; or why the file is unreadable
};

/// A path that is not a folder, or else all that a folder and those in it hold, by name. Hidden files are
/// passed over, as are CSV files, which are tables or earlier marks.
std::vector<std::string> handedInFiles(const std::string& path);

/// Trains what the file shows. There is always a row: a file that fails gets one with the reason, and one
/// that nobody changed gets one without scores. The changes are from the master's step that was worked on, or
/// if it has no steps, from its settings.
std::vector<MarkRow> markFile(const std::string& file, const DocumentContents& master,
                              const ProgressCallback& onProgress);

std::string marksHeader();
std::string marksLine(const MarkRow& row);

}  // namespace plab
