#pragma once

#include <QByteArray>
#include <QImage>

#include "core/io/reports/slides.h"
#include "ui/render/figure_painter.h"

namespace plab {

enum class LessonPages : std::uint8_t {
    Slides,  ///< One step on each, of 16 : 9
    Handout  ///< Two on each sheet of A4
};

/// Paints the steps of a lesson. It is made on the window's thread, and another may then use it.
class SlidePainter {
public:
    QImage image(const Slide& slide, int width, const ProgressCallback& onProgress);
    QByteArray pdf(const std::vector<Slide>& slides, LessonPages pages,
                   const ProgressCallback& onProgress = neverCancel);

private:
    /// Paints 1280 × 720 pixels from the painter's origin.
    void paint(QCPPainter& painter, const Slide& slide, const ProgressCallback& onProgress);

    FigurePainter figures_;
};

}  // namespace plab
