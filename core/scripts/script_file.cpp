#include "core/scripts/script_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

#include "core/base/text.h"

namespace plab {

std::optional<Language> languageOf(const std::string& path) {
    const std::string name = lowerCase(path);
    if (name.ends_with(".py")) {
        return Language::Python;
    }
    return name.ends_with(".r") ? std::optional(Language::R) : std::nullopt;
}

ScriptFile ScriptFile::read(const std::string& path) {
    constexpr qint64 largest = 1 << 20;
    QFile file(QString::fromStdString(path));
    if (!QFileInfo(file).isFile()) {
        return {path, {}, "its script is not at " + path};
    }
    if (file.size() > largest) {
        return {path, {}, "its script is larger than 1 MB"};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return {path, {}, "its script cannot be read. " + file.errorString().toStdString()};
    }
    return {path, file.readAll().toStdString()};
}

std::string ScriptFile::fingerprint() const {
    return QCryptographicHash::hash(QByteArray::fromStdString(path + '\0' + text), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

}  // namespace plab
