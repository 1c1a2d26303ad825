#pragma once

#include <QDir>
#include <QTemporaryDir>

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

private:
    QTemporaryDir folder_;
};

}  // namespace plab::testing
