#pragma once

#include "core/experiment/experiment.h"
#include "core/io/table_json.h"

namespace plab {

inline constexpr const char* documentExtension = "plab";
inline constexpr const char* openingExample = "three-overlapping";

/// The paths of a table start from `folder`, if one is given.
std::string documentText(const Experiment& experiment, const std::string& folder = {});
Experiment parseDocument(std::string_view text, const TableContext& context = {});

/// Whether saving to this path would overwrite a picture with a document.
bool hasPictureName(const std::string& path);

/// Whether a file is neither named nor begun as a document or a picture is.
bool holdsTable(const std::string& path);
/// Whether it is a table, or a document that names one.
bool involvesTable(const std::string& path);

/// From a document, or from a picture that carries one. Errors start with the file's path.
Experiment loadDocument(const std::string& path, TableContext context = {});
void saveDocument(const Experiment& experiment, const std::string& path);

/// The names of the built-in examples, in alphabetical order.
std::vector<std::string> exampleNames();
Experiment loadExample(const std::string& name);
/// Quicker than loading it.
std::string exampleTitle(const std::string& name);
/// Empty if the file has none that can be read.
std::string titleIn(const std::string& path);

/// Whether a command line's SOURCE stands for a built-in example. A file of that name comes first.
bool namesExample(const std::string& source);
/// The path of a document or a table, or the name of a built-in example.
Experiment loadSource(const std::string& source, const TableContext& context = {});

}  // namespace plab
