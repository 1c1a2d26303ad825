#pragma once

#include "core/base/progress.h"
#include "core/document/document_contents.h"

// What goes into a document of the tables that its experiments read.
namespace plab {

/// With only the columns in use of each table that is to go inside the document. A text that was there
/// already stays whole, since the document may be its only copy.
DocumentContents withUsedColumnsOnly(DocumentContents contents);

/// For a file that is handed on: with every table's rows inside, as far as they are in use, or with only
/// those that are inside the document already.
void embedForHandingOn(DocumentContents& contents, bool embedsAll);

/// For a picture: tables go by their names alone, and none is inside unless `embedsAll`.
void hideFoldersOfTables(DocumentContents& contents, bool embedsAll);

/// After the table on screen has been read from a file that changed. The steps, pins and sweeps whose own
/// rows are the same in it follow the file, and with `evenIfChanged` all do. True if any are left with
/// earlier rows that are not inside the document.
bool followChangedFile(DocumentContents& contents, bool evenIfChanged,
                       const ProgressCallback& onProgress = neverCancel);

}  // namespace plab
