#pragma once

#include <QImage>
#include <QSize>

#include "core/figure/figure.h"
#include "core/io/reports/figure_sets.h"
#include "core/io/text/files.h"
#include "ui/render/figure_painter.h"

namespace plab {

struct PictureSize {
    QSizeF size{960, 600};  ///< In pixels at 96 dpi
    int dpi = 96;           ///< Of a PNG or a GIF

    QSize pixels() const { return (size * dpi / 96).toSize(); }
};

inline constexpr int lowestDpi = 10;
inline constexpr int printDpi = 300;
inline constexpr int usualGifFrames = 41;

/// Returns the size in pixels at 96 dpi.
QSizeF sizeOf(const PictureExtent& extent);

/// A size at which the figure reads well.
QSize usualSize(const Figure& figure);

/// Throws an InputError unless the format is known and the size is within the limits.
void checkExport(const std::string& format, const PictureSize& picture);

/// Says how small the text must become for the figure to fit this size, and what size would do. It is empty
/// if the figure fits.
QString shrunkenTextNote(const Figure& figure, QSizeF size);

/// A CSV for a spreadsheet begins with a byte order mark, without which Excel misreads its accents.
enum class CsvFor : std::uint8_t { Programs, Spreadsheets };

inline std::string csvFor(CsvFor reader, const std::string& csv) {
    return reader == CsvFor::Spreadsheets ? "\uFEFF" + csv : csv;
}

/// Turns figures into files. It is made on the window's thread, and another may then use it.
class FigureExporter {
public:
    explicit FigureExporter(CsvFor reader = CsvFor::Programs) : reader_(reader) {}

    QImage image(const Figure& figure, const PictureSize& picture,
                 const ProgressCallback& onProgress = neverCancel);
    QByteArray bytes(const PendingFile& file, const std::string& format, const PictureSize& picture,
                     const ProgressCallback& onProgress = neverCancel);
    /// The format is the path's extension. A failure throws, and leaves any old file whole.
    void write(const PendingFile& file, const std::string& path, const PictureSize& picture,
               const ProgressCallback& onProgress = neverCancel);

    /// A looping GIF.
    void writeAnimation(const std::vector<PendingFile>& frames, const std::string& path,
                        const PictureSize& picture, const ProgressCallback& onProgress = neverCancel);

    /// Tells of the first figure so far that lacked a glyph or did not fit at its font size. It is empty if
    /// there was none.
    const QString& warning() const { return warning_; }

private:
    void noteFaults(const Figure& figure, QSizeF size);

    QString warning_;
    QByteArray svgBytes(const Figure& figure, QSizeF size, const ProgressCallback& onProgress);

    FigurePainter painter_;
    CsvFor reader_;
};

}  // namespace plab
