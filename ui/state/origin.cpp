#include "ui/state/origin.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace plab {

Origin Origin::of(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {QFileInfo(path).absoluteFilePath(), isRead ? hash.result().toHex() : QString()};
}

bool Origin::hasChanged() const {
    return QFileInfo::exists(path) && of(path).fingerprint != fingerprint;
}

}  // namespace plab
