// How the user names files. A browser has versions of its own of most of these.
#pragma once

#include "ui/widgets/dialogs.h"

namespace plab {

class Document;

using PathContinuation = std::function<void(const QString& path)>;

/// Returns where a file was last opened or saved.
QString lastFolder();
void setLastFolder(const QString& folder);

/// Returns as much of a path as means something to the user.
QString shownPath(const QString& path);

/// Goes on once files may be written into the folder. The user is asked first if it holds any of theirs.
void prepareFolder(QWidget* parent, const QString& folder, const Continuation& then);
/// Hands over a folder whose files have all been written, and returns the name by which the user finds it.
QString handOverFolder(const QString& folder);

// If the user cancels any of the following, its continuation is not called.

void askOpenPath(QWidget* parent, const QString& title, const QString& filter, const PathContinuation& then);
void askTablePath(QWidget* parent, const QString& title, const PathContinuation& then);
void askFolder(QWidget* parent, const QString& title, const PathContinuation& then);

struct SaveQuestion {
    QString title;
    QString name;
    QString extension;  ///< It is added if none is typed.
    QString kind;
    QString failure;  ///< It is said if the continuation throws.

    /// Returns the name that is offered at first, with its extension.
    QString offeredName() const;
    /// Returns the path with the extension, if none was typed.
    QString completed(const QString& path) const;
};

/// Asks for a file to write, and asks again before that very name is replaced.
void askSavePath(QWidget* parent, const SaveQuestion& question, const PathContinuation& then);
/// Does the same, and refuses the document's own file and those that it reads.
void askExportPath(QWidget* parent, const Document& document, const SaveQuestion& question,
                   const PathContinuation& then);

}  // namespace plab
