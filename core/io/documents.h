#pragma once

#include "core/experiment/experiment.h"

namespace plab {

inline constexpr const char* documentExtension = "plab";
inline constexpr const char* openingExample = "three-overlapping";

std::string documentText(const Experiment& experiment);
Experiment parseDocument(std::string_view text);

/// Whether saving to this path would overwrite a picture with a document.
bool hasPictureName(const std::string& path);

/// From a document, or from a picture that carries one. Errors start with the file's path.
Experiment loadDocument(const std::string& path);
void saveDocument(const Experiment& experiment, const std::string& path);

/// The names of the built-in examples, in alphabetical order.
std::vector<std::string> exampleNames();
Experiment loadExample(const std::string& name);
/// Quicker than loading it.
std::string exampleTitle(const std::string& name);

/// Whether a command line's SOURCE stands for a built-in example. A file of that name comes first.
bool namesExample(const std::string& source);
/// A document's path, or the name of a built-in example.
Experiment loadSource(const std::string& source);

}  // namespace plab
