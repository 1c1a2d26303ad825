#include "core/io/documents/pictures.h"

#include <QByteArray>
#include <QXmlStreamReader>
#include <QtEndian>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/text/files.h"

namespace plab {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view plainChunk = "tEXtposteriorlab\0"sv;
constexpr std::string_view packedChunk = "zTXtposteriorlab\0\0"sv;
constexpr std::string_view svgOpening = R"(<experiment xmlns="urn:posteriorlab">)";

QByteArray bytesIn(std::string_view text) {
    return {text.data(), std::ssize(text)};
}

/// QImageReader would drop a text of more than 8 MB, which a picture with its table inside can have.
QByteArray encodedInPng(std::string_view png) {
    for (std::size_t at = pngSignature.size(); at + 12 <= png.size();) {
        const std::size_t length = qFromBigEndian<std::uint32_t>(png.data() + at);
        const std::string_view chunk = png.substr(at + 4, length + 4);
        if (chunk.starts_with(plainChunk)) {
            return bytesIn(chunk.substr(plainChunk.size()));
        }
        if (chunk.starts_with(packedChunk)) {  // qUncompress wants a guess of the size first
            return qUncompress(bytesIn(png.substr(at, 4)) + bytesIn(chunk.substr(packedChunk.size())));
        }
        at += length + 12;
    }
    return {};
}

/// Editors give elements prefixes and move their attributes, so only the name is relied on.
QByteArray encodedInSvg(std::string_view svg) {
    QXmlStreamReader reader(QByteArray::fromRawData(svg.data(), std::ssize(svg)));
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"experiment") {
            return reader.readElementText().toLatin1();
        }
    }
    return {};
}

}  // namespace

std::pair<QString, QString> pngTextCarrying(std::string_view text) {
    return {"posteriorlab", bytesIn(text).toBase64()};
}

std::string svgCarrying(std::string svg, std::string_view text) {
    return svg.insert(svg.rfind("</svg>"), "<metadata>" + std::string(svgOpening) +
                                               bytesIn(text).toBase64().toStdString() +
                                               "</experiment></metadata>\n");
}

bool isPicture(std::string_view bytes) {
    const std::string_view start = trimmed(withoutByteOrderMark(bytes.substr(0, 2000)));
    return bytes.starts_with(pngSignature) ||
           (start.starts_with('<') &&
            (start.find("<svg") != std::string_view::npos || start.find(":svg") != std::string_view::npos));
}

std::string textCarriedBy(std::string_view picture) {
    const QByteArray encoded =
        picture.starts_with(pngSignature) ? encodedInPng(picture) : encodedInSvg(picture);
    if (encoded.isEmpty()) {
        throw InputError(
            "this picture carries no experiment. It was exported without one, or another program has saved "
            "it since");
    }
    return QByteArray::fromBase64(encoded).toStdString();
}

}  // namespace plab
