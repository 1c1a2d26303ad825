#include "ui/render/gif_writer.h"

#include <gif_lib.h>

#include <QHash>
#include <QSet>
#include <array>
#include <utility>

#include "core/base/errors.h"

namespace plab {
namespace {

constexpr int paletteSize = 256;

void require(int status) {
    if (status != GIF_OK) {
        throw FileError("The animation could not be encoded as GIF");
    }
}

int appendBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

/// The commonest colours, one from each small cube of them. Unlike giflib's median cut, this leaves the paper
/// white and the classes' colours as they are, so that they do not flicker.
QList<QRgb> paletteOf(const QImage& image) {
    QHash<QRgb, int> counts;
    for (int row = 0; row < image.height(); ++row) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(row));
        std::for_each(line, line + image.width(), [&counts](QRgb colour) { ++counts[colour]; });
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater(),
                      [&counts](QRgb colour) { return std::pair(counts.value(colour), colour); });
    QSet<QRgb> cubes;
    QList<QRgb> palette;
    for (const QRgb colour : colours) {
        if (palette.size() < paletteSize && !cubes.contains(colour & 0xF8F8F8)) {
            cubes.insert(colour & 0xF8F8F8);
            palette.append(colour);
        }
    }
    return palette;
}

}  // namespace

GifWriter::GifWriter(QSize size) : size_(size), gif_(EGifOpen(&bytes_, appendBytes, nullptr)) {
    require(gif_ != nullptr ? GIF_OK : GIF_ERROR);
}

GifWriter::~GifWriter() {
    if (gif_ != nullptr) {
        EGifCloseFile(gif_, nullptr);
    }
}

void GifWriter::add(const QImage& frame, int hundredthsOfSecond) {
    if (!std::exchange(hasBegun_, true)) {
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        EGifSetGifVersion(gif_, true);
        require(EGifPutScreenDesc(gif_, size_.width(), size_.height(), 8, 0, nullptr));
        require(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0"));
        require(EGifPutExtensionBlock(gif_, forEver.size(), forEver.data()));
        require(EGifPutExtensionTrailer(gif_));
    }
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredthsOfSecond, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&timing, block.data());
    require(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

    const QList<QRgb> palette = paletteOf(frame);
    std::array<GifColorType, paletteSize> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{paletteSize, 8, false, colours.data()};
    require(EGifPutImageDesc(gif_, 0, 0, size_.width(), size_.height(), false, &map));
    // Qt's conversion copies what it is given, and crashes if there is no memory for that.
    constexpr int rowsAtOnce = 64;
    for (int first = 0; first < size_.height(); first += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, size_.height() - first);
        QImage indexed =
            frame.copy(0, first, size_.width(), rows).convertToFormat(QImage::Format_Indexed8, palette);
        if (indexed.isNull()) {
            throw std::bad_alloc();
        }
        for (int row = 0; row < rows; ++row) {
            require(EGifPutLine(gif_, indexed.scanLine(row), size_.width()));
        }
    }
}

std::string GifWriter::finish() {
    require(EGifCloseFile(std::exchange(gif_, nullptr), nullptr));
    return std::move(bytes_);
}

}  // namespace plab
