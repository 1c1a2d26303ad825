#include "browser/zip.h"

#include <QtCore/private/qzipwriter_p.h>
#include <QBuffer>
#include <QDir>

namespace plab {

QByteArray zipOf(const QString& folder) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QZipWriter zip(&bytes);
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        zip.addFile(entry.fileName(), &file);
    }
    zip.close();
    return bytes.data();
}

}  // namespace plab
