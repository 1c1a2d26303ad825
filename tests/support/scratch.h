#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>
#include <string>

#include "core/io/text/files.h"

namespace plab::testing {

/// A temporary folder to put files in.
class Scratch {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }
    std::string at(const QString& name) const { return path(name).toStdString(); }
    /// Gives the file's path.
    QString put(const QString& name, std::string_view bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(at(name), bytes);
        return path(name);
    }
    /// Gives a file a second name: a symbolic link, or on Windows, where those need a privilege, a hard one.
    void link(const QString& target, const QString& name) const {
#ifdef Q_OS_WIN
        std::filesystem::create_hard_link(target.toStdU16String(), path(name).toStdU16String());
#else
        QFile::link(target, path(name));
#endif
    }

private:
    QTemporaryDir folder_;
};

}  // namespace plab::testing
