#include "ui/render/figure_export.h"

#include <QBuffer>
#include <QDir>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/documents/pictures.h"
#include "core/io/reports/figure_csv.h"
#include "core/io/text/files.h"
#include "core/plots/catalogue.h"
#include "ui/render/figure_painter.h"
#include "ui/render/gif_writer.h"
#include "ui/render/glyphs.h"
#include "ui/style/theme.h"

#ifdef POSTERIORLAB_CHECKS_LEAKS
#include <sanitizer/lsan_interface.h>
#endif

namespace plab {
namespace {

std::string sizeText(QSize size) {
    return std::to_string(size.width()) + "x" + std::to_string(size.height());
}

/// Stops an encoder that knows nothing of checkpoints, by failing its writes.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(const ProgressCallback& onProgress) : onProgress_(onProgress) {
        QBuffer::open(QIODevice::WriteOnly);
    }

protected:
    qint64 writeData(const char* bytes, qint64 size) override {
        return isCancelled(onProgress_) ? -1 : QBuffer::writeData(bytes, size);
    }

private:
    const ProgressCallback& onProgress_;
};

bool writePng(QBuffer& buffer, QImage image, const std::string& carried) {
    if (!carried.empty()) {
        const auto [key, value] = pngTextCarrying(carried);
        image.setText(key, value);
    }
#ifdef POSTERIORLAB_CHECKS_LEAKS
    // When a write is refused, Qt's PNG writer loses its list of rows, 8 bytes a row.
    const __lsan::ScopedDisabler knownLeak;
#endif
    return image.save(&buffer, "PNG");
}

void writePdf(QBuffer& buffer, const Figure& figure, QSizeF size,
              const std::function<void(QPaintDevice&)>& paint) {
    QPdfWriter pdf(&buffer);
    pdf.setTitle(toQt(figure.title));
    pdf.setCreator("Posterior Lab");
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(size * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint(pdf);
}

}  // namespace

QSizeF sizeOf(const PictureExtent& extent) {
    return QSizeF(extent.width, extent.height) * pixelsIn(extent.unit);
}

QSize usualSize(const Figure& figure) {
    const auto rows = std::ranges::count(figure.panels, false, &Panel::besidePrevious);
    if (!figure.panels.empty() && plotInfo(figure.panels.front()).needsSweep && rows <= 2) {
        return {960, 520};
    }
    if (rows > 1) {
        return {960, 680};
    }
    const int strips = figure.panels.empty() ? 0 : figure.panels.front().rows;
    if (!figure.panels.empty() && figure.panels.front().overPlane) {
        return figure.panels.size() == 1 ? QSize(560, 500) : QSize(960, 360);
    }
    return {figure.panels.size() > 1 ? 960 : 800, strips > 0 ? 80 + 30 * strips : 420};
}

void checkExport(const std::string& format, const PictureSize& picture) {
    const std::vector<std::string> formats{"png", "svg", "pdf", "csv", "gif"};
    if (std::ranges::count(formats, format) == 0) {
        throw InputError("The file's extension", inQuotes(format), "one of " + joined(formats));
    }
    const std::string most = countText(limits::pictureSide) + " pixels a side";
    const QSize size = picture.size.toSize();
    const double longest = std::max(size.width(), size.height());
    if (std::min(size.width(), size.height()) < smallestPictureSide || longest > limits::pictureSide) {
        throw InputError("The size", sizeText(size),
                         "from " + countText(smallestPictureSide) + " to " + most);
    }
    const auto highestDpi = static_cast<int>(limits::pictureSide * 96 / longest);
    if (picture.dpi < lowestDpi || ((format == "png" || format == "gif") && picture.dpi > highestDpi)) {
        throw InputError("The dpi", std::to_string(picture.dpi),
                         "from " + countText(lowestDpi) + " to " + countText(highestDpi) + ", which at " +
                             sizeText(size) + " reaches the limit of " + most);
    }
}

QString shrunkenTextNote(const Figure& figure, QSizeF size) {
    constexpr double unnoticed = 0.97;
    const double points = usualFontSize * exportScale(figure, size);
    if (points >= unnoticed * figure.fontSize) {
        return {};
    }
    const QSizeF needed = (leastSize(figure) * figure.fontSize / usualFontSize).expandedTo(size) /
                          pixelsIn(LengthUnit::Millimetre);
    return QObject::tr(
               "The plots do not fit at %1 pt, so the text is %2 pt. They need %3 × %4 mm, or choose fewer.")
        .arg(figure.fontSize)
        .arg(points, 0, 'f', 1)
        .arg(qRound(needed.width()))
        .arg(qRound(needed.height()));
}

void FigureExporter::noteFaults(const Figure& figure, QSizeF size) {
    if (warning_.isEmpty()) {
        warning_ = (shrunkenTextNote(figure, size) + " " + missingGlyphsNote(figure)).trimmed();
    }
}

QImage FigureExporter::image(const Figure& figure, const PictureSize& picture,
                             const ProgressCallback& onProgress) {
    noteFaults(figure, picture.size);
    QImage image(picture.pixels(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw FileError("There is not enough memory for a picture of " + sizeText(picture.pixels()) +
                        " pixels");
    }
    image.fill(Qt::white);
    painter_.paintExport(image, figure, picture.size, picture.dpi / 96.0, onProgress);
    onProgress(0.5);
    const int dotsPerMetre = qRound(picture.dpi / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray FigureExporter::svgBytes(const Figure& figure, QSizeF size, const ProgressCallback& onProgress) {
    CancellableBuffer buffer(onProgress);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(size.toSize());
    svg.setViewBox(QRectF(QPointF(), size));
    // Qt before 6.5 writes the title as it is given.
    const QString title = toQt(figure.title.empty() ? "Posterior Lab figure" : figure.title);
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? title.toHtmlEscaped() : title);
    svg.setDescription("Made with Posterior Lab");
    QString texts =
        QString(
            R"-(<g transform="scale(%1)" font-family="'DejaVu Sans', Verdana, Arial, sans-serif" xml:space="preserve">)-")
            .arg(exportScale(figure, size));
    painter_.paintExport(
        svg, figure, size, 1, onProgress,
        [&texts](const PlacedText& text, const QColor& colour) { texts += svgText(text, colour); });
    onProgress(1);
    QString whole = QString::fromUtf8(buffer.data());
    whole.insert(whole.lastIndexOf("</svg>"), texts + "</g>\n");
    // Qt takes a size in whole pixels only.
    const QSizeF millimetres = size / pixelsIn(LengthUnit::Millimetre);
    static const QRegularExpression opening(R"(<svg width="[^"]*" height="[^"]*")");
    return whole
        .replace(
            opening,
            QString(R"(<svg width="%1mm" height="%2mm")").arg(millimetres.width()).arg(millimetres.height()))
        .toUtf8();
}

QByteArray FigureExporter::bytes(const PendingFile& file, const std::string& format,
                                 const PictureSize& picture, const ProgressCallback& onProgress) {
    const Figure& figure = file.figure;
    if (figure.panels.empty() || format == "csv") {
        const std::string text = figure.panels.empty() ? file.text : figureCsv(figure);
        return QByteArray::fromStdString(format == "csv" ? csvFor(reader_, text) : text);
    }
    checkExport(format, picture);
    noteFaults(figure, picture.size);

    // It is written into memory, because Qt's SVG and PDF writers report success on a full disk.
    CancellableBuffer buffer(onProgress);
    if (format == "svg") {
        buffer.write(svgBytes(figure, picture.size, onProgress));
    } else if (format == "pdf") {
        writePdf(buffer, figure, picture.size, [&](QPaintDevice& device) {
            painter_.paintExport(device, figure, picture.size, 1, onProgress);
        });
    } else if (!writePng(buffer, image(figure, picture, onProgress), file.text)) {
        onProgress(1);
        throw FileError("The picture could not be encoded as PNG");
    }
    onProgress(1);
    const bool carries = format == "svg" && !file.text.empty();
    return carries ? QByteArray::fromStdString(svgCarrying(buffer.data().toStdString(), file.text))
                   : buffer.data();
}

void FigureExporter::writeAnimation(const std::vector<PendingFile>& frames, const std::string& path,
                                    const PictureSize& picture, const ProgressCallback& onProgress) {
    constexpr int hundredthsInAll = 600;
    constexpr int hundredthsAtEnd = 200;
    checkExport("gif", picture);
    const auto count = static_cast<int>(frames.size());
    GifWriter gif(picture.pixels());
    for (int i = 0; i < count; ++i) {
        const ProgressCallback within = [&](double) { onProgress(static_cast<double>(i) / count); };
        gif.add(image(frames[i].figure, picture, within),
                i + 1 < count ? std::min(50, hundredthsInAll / count) : hundredthsAtEnd);
    }
    writeFile(path, gif.finish());
}

void FigureExporter::write(const PendingFile& file, const std::string& path, const PictureSize& picture,
                           const ProgressCallback& onProgress) {
    const QByteArray made = bytes(file, extensionOf(path), picture, onProgress);
    writeFile(path, {made.constData(), static_cast<std::size_t>(made.size())});
}

}  // namespace plab
