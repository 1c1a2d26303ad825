#include "core/io/text/files.h"

#include <fmt/format.h>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <filesystem>

#include "core/base/errors.h"
#include "core/base/machine.h"
#include "core/base/same_file.h"

namespace plab {

namespace {

std::filesystem::path systemPath(const std::string& path) {
    return QFile(QString::fromStdString(path)).filesystemFileName();
}

}  // namespace

std::string readFile(const std::string& path, std::size_t mostBytes) {
    QFile file(QString::fromStdString(path));
    const auto failure = [&] {
        const std::string cause =
            QFileInfo(file).isDir() ? "it is a folder" : file.errorString().toStdString();
        return FileError(fmt::format("Cannot read {}: {}", path, cause));
    };
    if (!file.open(QIODevice::ReadOnly)) {
        throw failure();
    }
    // Read in pieces, because a pipe does not know its size.
    std::string bytes;
    while (bytes.size() <= mostBytes && static_cast<std::size_t>(file.size()) <= mostBytes) {
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFile::NoError) {
            throw failure();
        }
        if (piece.isEmpty()) {
            return bytes;
        }
        bytes.append(piece.constData(), piece.size());
    }
    throw InputError(fmt::format("{} is larger than the limit of {} MB", path, mostBytes >> 20));
}

void writeFile(const std::string& path, std::string_view bytes) {
    QSaveFile file(QString::fromStdString(path));
    const QFileInfo target(file.fileName());
    // Renaming over a device or a pipe would replace it with an ordinary file.
    if (target.exists() && !target.isFile()) {
        throw FileError(fmt::format("Cannot write {}: it is not an ordinary file", path));
    }
    // commit() alone would put a truncated file in place when the disk is full, and ignores a
    // failed sync, which is where a network folder reports a quota.
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush() ||
        !syncToDisk(file.handle()) || !file.commit()) {
        // Qt sets no error for either.
        const std::string cause = file.error() == QFile::NoError
                                      ? "the disk is full, or the file is over a quota"
                                      : file.errorString().toStdString();
        throw FileError(fmt::format("Cannot write {}: {}", path, cause));
    }
    handOverFile(path);
}

void makeFolder(const std::string& folder) {
    std::error_code error;
    create_directories(systemPath(folder), error);
    if (error) {
        throw FileError(fmt::format("Cannot make the folder \"{}\": {}", folder, error.message()));
    }
}

void checkFolderIsReadable(const std::string& folder) {
    std::error_code error;
    const std::filesystem::directory_iterator entries(systemPath(folder), error);
    if (error) {
        throw FileError(fmt::format("Cannot read the folder \"{}\": {}", folder, error.message()));
    }
}

void refuseToReplace(const std::string& path, const std::vector<std::string>& sources) {
    for (const std::string& source : sources) {
        if (isSameFile(systemPath(path), systemPath(source))) {
            throw InputError(
                fmt::format("Writing {} would destroy {}, which this experiment reads. Choose another name",
                            path, path == source ? "the file" : source));
        }
    }
}

std::string fileNameOf(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string extensionOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

}  // namespace plab
