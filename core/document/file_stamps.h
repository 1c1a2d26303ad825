#pragma once

#include "core/document/document_contents.h"

// A file of outputs belongs to the training set for which it was added or last written.

namespace plab {

/// Returns the stamp that ties the file, as it now is, to the experiment's training set.
FileStamp stampFor(const Experiment& experiment, const std::string& path);

/// Gives the stamp to every network that has this file, wherever it is in the document.
void setStamp(DocumentContents& contents, const std::string& path, const FileStamp& stamp);

/// What to do about a file that is no longer as its stamp says.
enum class RewrittenFiles : std::uint8_t { Refuse, Accept };

/// Stamps each file that has no stamp, and if they are accepted, each that has been written since. It counts
/// as made for the settings on screen if those have the file, and otherwise for the settings that do.
/// Returns whether an earlier stamp was replaced.
bool stampFiles(DocumentContents& contents, RewrittenFiles rewritten);

}  // namespace plab
