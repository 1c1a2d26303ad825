#include "core/io/documents/carried_files.h"

#include <QDir>
#include <QTemporaryDir>

#include <memory>
#include <mutex>

#include "core/base/errors.h"
#include "core/io/text/files.h"

namespace plab {
namespace {

struct CarriedFolder {
    std::mutex mutex;
    std::unique_ptr<QTemporaryDir> root;  ///< It is made for the first copy.
    int copies = 0;

    std::string prefix() const { return QDir::cleanPath(root->path()).toStdString() + "/"; }
};

CarriedFolder& carriedFolder() {
    static CarriedFolder folder;
    return folder;
}

}  // namespace

std::string carriedCopy(const std::string& name, std::string_view bytes) {
    CarriedFolder& carried = carriedFolder();
    const std::scoped_lock lock(carried.mutex);
    if (!carried.root || !carried.root->isValid()) {
        carried.root = std::make_unique<QTemporaryDir>();
    }
    if (!carried.root->isValid()) {
        throw FileError("No temporary folder could be made: " + carried.root->errorString().toStdString());
    }
    const std::string folder = carried.prefix() + "copy-" + std::to_string(++carried.copies);
    std::string path = folder + "/" + fileNameOf(name);
    makeFolder(folder);
    writeFile(path, bytes);
    return path;
}

std::string carriedName(const std::string& path) {
    CarriedFolder& carried = carriedFolder();
    const std::scoped_lock lock(carried.mutex);
    const bool isCarried = carried.copies > 0 && path.starts_with(carried.prefix());
    return isCarried ? path.substr(carried.prefix().size()) : std::string();
}

}  // namespace plab
