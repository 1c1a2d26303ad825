#pragma once

#include "core/document/document_contents.h"
#include "core/io/documents/json/table_json.h"

namespace plab {

inline constexpr const char* documentExtension = "plab";
/// Built-in lessons are the examples whose names begin so.
inline constexpr const char* lessonPrefix = "lesson-";
inline constexpr const char* openingExample = "healthy-or-sick";

/// The paths of a table start from `folder`, if one is given.
std::string documentText(const DocumentContents& contents, const std::string& folder = {});
/// Returns the text with a mark by which `isUnchangedExport` knows it. Any edit or save spoils the mark.
std::string exportedDocumentText(const DocumentContents& contents, const std::string& folder);
bool isUnchangedExport(const std::string& path);

/// Returns the paths of the tables, scripts and files of outputs that it reads.
std::vector<std::string> filesReadBy(const DocumentContents& contents);

DocumentContents parseDocument(std::string_view text, const TableContext& context = {});

/// Whether saving to this path would overwrite a picture with a document.
bool hasPictureName(const std::string& path);

/// Whether a file is neither named nor begun as a document or a picture is.
bool holdsTable(const std::string& path);
/// Whether it is a table, or a document that names one anywhere.
bool involvesTable(const std::string& path);

/// Loads from a document, or from a picture that carries one. Errors start with the file's path.
DocumentContents loadDocument(const std::string& path, TableContext context = {});
/// Refuses the name of a picture.
void saveDocument(const DocumentContents& contents, const std::string& path);

/// Saves the copy for students. The rows of its tables go inside if they are inside the master, or
/// `withTables`.
void saveHandout(const DocumentContents& master, const std::string& path, bool withTables);

/// The names of the built-in examples, in alphabetical order.
std::vector<std::string> exampleNames();
std::vector<std::string> lessonNames();
DocumentContents loadExample(const std::string& name);
/// Quicker than loading it.
std::string exampleTitle(const std::string& name);
/// Returns nothing if the file has no title that can be read.
std::string titleIn(const std::string& path);

/// Whether a command line's SOURCE stands for a built-in example. A file of that name comes first.
bool namesExample(const std::string& source);
/// The path of a document or a table, or the name of a built-in example.
DocumentContents loadSource(const std::string& source, const TableContext& context = {});

/// Throws an InputError if `path` is, by any name or link, one of the document's tables or the file `opened`.
void refuseToReplace(const std::string& path, const DocumentContents& contents, const std::string& opened);

}  // namespace plab
