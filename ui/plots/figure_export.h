#pragma once

#include <QImage>
#include <QSize>

#include "core/figures/figure.h"
#include "core/io/figure_sets.h"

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

QImage renderImage(const Figure& figure, const PictureSize& picture);
QByteArray renderFigure(const Figure& figure, const std::string& format, const PictureSize& picture);

void makeFolder(const std::string& folder);

/// Without a size, a figure gets its usual one.
void writePending(const PendingFile& file, const std::string& folder, std::optional<QSize> size, int dpi);

/// The format is the path's extension. A failure throws, and leaves any old file whole.
void exportFigure(const Figure& figure, const std::string& path, const PictureSize& picture);

}  // namespace plab
