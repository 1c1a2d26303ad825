#pragma once

#include "core/base/progress.h"
#include "core/document/document_contents.h"

// What goes into a document of the tables that its experiments read.
namespace plab {

/// Returns the contents with only the columns in use of each table that is to go inside the document. A text
/// that was there already stays whole, since the document may be its only copy.
DocumentContents withUsedColumnsOnly(DocumentContents contents);

/// Prepares a file that is handed on. It gets the rows in use of every table, or only of those that are
/// inside the document already.
void embedForHandingOn(DocumentContents& contents, bool embedsAll);

/// In a picture, tables go by their names alone, and none is inside unless `embedsAll`.
void hideFoldersOfTables(DocumentContents& contents, bool embedsAll);

/// The table on screen has been read from a file that changed. The steps, pins and sweeps whose own rows are
/// the same in it follow the file, and with `evenIfChanged` all do. Returns whether any are left with earlier
/// rows that are not inside the document.
bool followChangedFile(DocumentContents& contents, bool evenIfChanged,
                       const ProgressCallback& onProgress = neverCancel);

}  // namespace plab
