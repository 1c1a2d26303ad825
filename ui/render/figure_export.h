#pragma once

#include <QImage>
#include <QSize>

#include "core/figure/figure.h"
#include "core/io/reports/figure_sets.h"
#include "ui/render/figure_painter.h"

namespace plab {

struct PictureSize {
    QSize size{960, 600};  ///< In pixels at 96 dpi
    int dpi = 96;          ///< Of a PNG

    QSize pixels() const { return (QSizeF(size) * dpi / 96).toSize(); }
};

inline constexpr int smallestPictureSide = 100;
inline constexpr int lowestDpi = 10;

/// "png", "svg", "pdf" and "csv".
const std::vector<std::string>& exportFormats();

/// A size at which the figure reads well.
QSize usualSize(const Figure& figure);

/// Throws an InputError unless the format is known and the size is within the limits.
void checkExport(const std::string& format, const PictureSize& picture);

void makeFolder(const std::string& folder);

/// Turns figures into files. It is made on the window's thread, and another may then use it, for figures of
/// up to `panels` panels.
class FigureExporter {
public:
    explicit FigureExporter(std::size_t panels = 0) : painter_(panels) {}

    QImage image(const Figure& figure, const PictureSize& picture,
                 const Checkpoint& checkpoint = neverCancel);
    QByteArray bytes(const PendingFile& file, const std::string& format, const PictureSize& picture,
                     const Checkpoint& checkpoint = neverCancel);
    /// The format is the path's extension. A failure throws, and leaves any old file whole.
    void write(const PendingFile& file, const std::string& path, const PictureSize& picture,
               const Checkpoint& checkpoint = neverCancel);

private:
    FigurePainter painter_;
};

}  // namespace plab
