#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "core/base/errors.h"
#include "core/experiment/experiment.h"
#include "core/experiment/lesson.h"
#include "core/io/text/object_reader.h"

namespace plab {

/// What reading a document's tables needs from outside the document.
struct TableContext {
    std::string folder;                        ///< That paths start from; empty for the working folder
    std::vector<TableSpec> known;              ///< Already in memory, so that they are not read again
    std::vector<Assignment> changes;           ///< To the fields of the first table, before it is read
    std::map<std::string, std::string> moved;  ///< Where files that were missing have been found
    Checkpoint checkpoint = neverCancel;
    /// Called if the rows differ from those that the document was saved with.
    std::function<void(const TableSpec&)> onChanged;
    /// With this, a step, pin or the like whose own table cannot be read is left out, and the rest still
    /// opens.
    std::function<void(const std::string& part, const std::exception& why)> onLeftOut;
};

/// A file that a document names is not there.
class TableMissing : public FileError {
public:
    TableMissing(const std::string& wanted, const char* field)
        : FileError("The document's table " + wanted +
                    " is not there. If it has moved, give its place as table." + field),
          path(wanted) {}

    std::string path;
};

/// Reads the tables of one document. A step, a pin or a sweep may have a table of its own. The first that
/// names a file says whether its text is inside the document, and the others share that file.
class TableReader {
public:
    /// `rules` are those of a table that names none.
    explicit TableReader(TableContext context, Rules rules = Rules::Current)
        : context_(std::move(context)), rules_(rules) {}

    /// An experiment with default settings for the table that the object describes.
    /// `given` are the columns that its networks take their outputs from.
    Experiment read(const Json& object, const std::vector<ColumnRef>& given = {});

    /// Calls `readPart`, unless it needs a table that cannot be read and the context lets the part go.
    void readIfPossible(const std::string& where, const std::function<void()>& readPart);

private:
    struct NamedFile {
        TableFile file;
        bool isEmbedded = false;
    };

    NamedFile readFileField(ObjectReader& reader, const char* key, const char* textKey);
    std::string locate(const std::string& written, const char* key) const;
    TableSpec tableFor(const TableSource& source);

    TableContext context_;
    Rules rules_;
    bool isReading_ = false;                  ///< Stays set if reading a table throws
    std::map<std::string, NamedFile> files_;  ///< By the path as written, and by the whole path
};

/// Writes the tables of one document, with the text of an embedded file only the first time.
class TableWriter {
public:
    /// With paths from `folder`, or absolute without one.
    explicit TableWriter(std::string folder = {}) : folder_(std::move(folder)) {}

    Json write(const Experiment& experiment);
    /// Without any text.
    Json describe(const Experiment& experiment) const;

private:
    std::string folder_;
    std::set<std::string> written_;
};

}  // namespace plab
