#include "core/io/documents/pictures.h"

#include <QByteArray>
#include <QtEndian>
#include <boost/crc.hpp>

#include "core/base/errors.h"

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

/// Editors move the attribute and give the element a prefix, so only its name is relied on.
std::string_view encodedInSvg(std::string_view svg) {
    const std::size_t name = svg.find("experiment", svg.find("<metadata"));
    const std::size_t start = svg.find('>', name);
    return start == std::string_view::npos ? "" : svg.substr(start + 1, svg.find('<', start) - start - 1);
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
    return bytes.starts_with(pngSignature) ||
           (bytes.starts_with('<') && bytes.substr(0, 2000).find("<svg") != std::string_view::npos);
}

std::string textCarriedBy(std::string_view picture) {
    const std::string_view encoded =
        picture.starts_with(pngSignature) ? encodedInPng(picture) : encodedInSvg(picture);
    if (encoded.empty()) {
        throw InputError(
            "this picture carries no experiment. It was exported without one, or another program has saved "
            "it since");
    }
    return QByteArray::fromBase64(QByteArray(encoded.data(), std::ssize(encoded))).toStdString();
}

}  // namespace plab
