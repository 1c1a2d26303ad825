#include "core/io/documents/pictures.h"

#include <QByteArray>
#include <QXmlStreamReader>
#include <QtEndian>
#include <boost/crc.hpp>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/text/files.h"

namespace plab {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view pngKeyword = "tEXtposteriorlab\0"sv;
constexpr std::string_view svgOpening = R"(<experiment xmlns="urn:posteriorlab">)";

std::string bigEndian(std::uint32_t value) {
    std::string bytes(4, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

std::string_view encodedInPng(std::string_view png) {
    for (std::size_t at = pngSignature.size(); at + 12 <= png.size();) {
        const std::size_t length = qFromBigEndian<std::uint32_t>(png.data() + at);
        if (const std::string_view chunk = png.substr(at + 4, length + 4); chunk.starts_with(pngKeyword)) {
            return chunk.substr(pngKeyword.size());
        }
        at += length + 12;
    }
    return {};
}

/// Editors give elements prefixes and move their attributes, so only the name is relied on.
std::string encodedInSvg(std::string_view svg) {
    QXmlStreamReader reader(QByteArray::fromRawData(svg.data(), std::ssize(svg)));
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"experiment") {
            return reader.readElementText().toStdString();
        }
    }
    return {};
}

}  // namespace

std::string withCarriedText(std::string picture, std::string_view text) {
    const std::string encoded = QByteArray(text.data(), std::ssize(text)).toBase64().toStdString();
    if (!picture.starts_with(pngSignature)) {
        return picture.insert(picture.rfind("</svg>"), "<metadata>" + std::string(svgOpening) + encoded +
                                                           "</experiment></metadata>\n");
    }
    const std::string chunk = std::string(pngKeyword) + encoded;
    boost::crc_32_type checksum;
    checksum.process_bytes(chunk.data(), chunk.size());
    constexpr std::size_t afterHeader = 33;
    return picture.insert(afterHeader, bigEndian(chunk.size() - 4) + chunk + bigEndian(checksum.checksum()));
}

bool isPicture(std::string_view bytes) {
    const std::string_view start = trimmed(withoutByteOrderMark(bytes.substr(0, 2000)));
    return bytes.starts_with(pngSignature) ||
           (start.starts_with('<') &&
            (start.find("<svg") != std::string_view::npos || start.find(":svg") != std::string_view::npos));
}

std::string textCarriedBy(std::string_view picture) {
    const std::string encoded =
        picture.starts_with(pngSignature) ? std::string(encodedInPng(picture)) : encodedInSvg(picture);
    if (encoded.empty()) {
        throw InputError(
            "this picture carries no experiment. It was exported without one, or another program has saved "
            "it since");
    }
    return QByteArray::fromBase64(QByteArray(encoded.data(), std::ssize(encoded))).toStdString();
}

}  // namespace plab
