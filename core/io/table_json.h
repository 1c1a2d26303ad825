#pragma once

#include <functional>
#include <string>

#include "core/base/errors.h"
#include "core/experiment/experiment.h"
#include "core/io/object_reader.h"

namespace plab {

/// What reading a document's table needs from outside the document.
struct TableContext {
    std::string folder;                ///< That paths start from; empty for the working folder
    const TableSpec* known = nullptr;  ///< Already in memory, so that it is not read again
    std::vector<Assignment> changes;   ///< To the fields of `table`, before it is read
    Checkpoint checkpoint = neverCancel;
    /// Called if the rows differ from those that the document was saved with.
    std::function<void(const TableSpec&)> onChanged;

    static TableContext of(const Experiment& experiment) {
        return {.known = experiment.table ? &*experiment.table : nullptr};
    }
};

/// A file that a document names is not there.
class TableMissing : public FileError {
public:
    TableMissing(const std::string& wanted, const char* field)
        : FileError("The document's table " + wanted +
                    " is not there. If it has moved, give its place as table." + field),
          path(wanted),
          key(field) {}

    std::string path;
    const char* key;  ///< "file" or "test_file"
};

/// An experiment with default settings for the table that the object describes.
Experiment readTable(const Json& object, const TableContext& context);
/// With paths from `folder`, or absolute without one.
Json tableJson(const Experiment& experiment, const std::string& folder);

}  // namespace plab
