#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "core/base/errors.h"
#include "core/document/lesson.h"
#include "core/experiment/experiment.h"
#include "core/io/text/object_reader.h"

namespace plab {

/// What reading a document's tables needs from outside the document.
struct TableContext {
    std::string folder;                        ///< That paths start from; empty for the working folder
    std::vector<TableSpec> known;              ///< Already in memory, so that they are not read again
    std::vector<Assignment> changes;           ///< To the fields of the first table, before it is read
    std::map<std::string, std::string> moved;  ///< Where files that were missing have been found
    ProgressCallback onProgress = neverCancel;
    /// Called if the rows differ from those that the document was saved with.
    std::function<void(const TableSpec&)> onChanged;
    /// With this, a step, pin or the like whose own table cannot be read is left out, and the rest still
    /// opens.
    std::function<void(const std::string& part, const std::exception& why)> onLeftOut;
    /// The document comes from someone else, so a file of outputs that is not as it says may be another
    /// person's.
    bool isHandedIn = false;
    /// More changes will follow, so a file of outputs is not yet tied to a training set.
    bool isUnfinished = false;
    /// This is called if a file of outputs has been written since the document was saved.
    std::function<void()> onRestamped;
};

/// A file that a document names is not there.
class TableMissing : public FileError {
public:
    TableMissing(const std::string& wanted, const std::string& field)
        : FileError("The document's table " + wanted +
                    " is not there. If it has moved, give its place as table." + field),
          path(wanted) {}

    std::string path;
};

/// What the given networks of an experiment need of its table, which must know that before it is read.
struct GivenNeeds {
    std::vector<std::string> columns;
    std::vector<std::string> classes;
    bool takesOffer = false;      ///< A network names no columns
    bool takesPredicted = false;  ///< A network leaves open whether its column is of the predicted class
};

/// Returns where a document says that a file is.
std::string pathFrom(const std::string& folder, const std::string& written);
/// The way to it from a folder, unless no relative path leads there, as from one of Windows' servers to
/// another.
std::string seenFrom(const std::string& folder, const std::string& path);
/// The other files that it could be: one of its name beside the document, and the built-in one.
std::vector<std::string> namesakesOf(const std::string& folder, const std::string& written);

/// Reads the tables of one document. A step, a pin or a sweep may have a table of its own. The first that
/// names a file says whether its text is inside the document, and the others share that file.
class TableReader {
public:
    explicit TableReader(TableContext context)
        : context_(std::move(context)), wasChanged_(!context_.changes.empty()) {}

    /// An experiment with default settings for the table that the object describes.
    Experiment read(const Json& object, const GivenNeeds& given = {});

    /// Whether the table may have other classes than the document expects.
    bool wasChanged() const { return wasChanged_; }
    const std::vector<TableSpec>& known() const { return context_.known; }

    /// Calls `readPart`, unless it needs a table that cannot be read and the context lets the part go.
    void readIfPossible(const std::string& where, const std::function<void()>& readPart);

private:
    struct NamedFile {
        TableFile file;
        bool isEmbedded = false;
    };

    /// `prefix` is that of the test file's fields, or empty.
    NamedFile readFileField(ObjectReader& reader, const std::string& prefix, const NamedFile* main = nullptr);
    std::optional<TableFile> fileAt(const std::string& path) const;
    void findMovedFiles(const Json& object);
    /// Returns the stand-ins for a file that is not there: those in memory, and its namesakes.
    std::vector<TableFile> standInsFor(const std::string& path, bool isTest) const;
    void meetNeeds(TableSpec& table, const GivenNeeds& given);
    TableSpec tableFor(const TableSource& source);

    TableContext context_;
    bool wasChanged_;
    bool isReading_ = false;                  ///< Stays set if reading a table throws
    std::map<std::string, NamedFile> files_;  ///< By the path as written, and by the whole path
};

/// Writes the tables of one document, with the text of an embedded file only the first time.
class TableWriter {
public:
    /// Paths start from `folder`, or are absolute without one.
    explicit TableWriter(std::string folder = {}) : folder_(std::move(folder)) {}

    /// Returns null if it has no table, or the same as the experiment around it.
    Json write(const Experiment& experiment, const Experiment* outer);
    /// Describes the table without any of its text. Returns null if there is no table.
    Json describe(const Experiment& experiment) const;

private:
    std::string folder_;
    std::set<std::string> written_;
};

}  // namespace plab
