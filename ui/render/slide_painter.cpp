#include "ui/render/slide_painter.h"

#include <qcustomplot.h>

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

#include "ui/render/step_markup.h"
#include "ui/render/typesetter.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

constexpr QSizeF slideSize(1280, 720);
constexpr QRectF wordsArea(32, 28, 350, 664);
constexpr QRectF plotsArea(404, 20, 860, 684);

/// The text is set in the largest type in which they fit.
void paintSlideText(QPainter& painter, const Slide& slide) {
    const Colours colours;
    const QString question = asMarkup(slide.question).isEmpty()
                                 ? QString()
                                 : "<table bgcolor='#FFF4DC' cellpadding='10' width='100%'><tr><td>" +
                                       asMarkup(slide.question) + "</td></tr></table>";
    QTextDocument words;
    words.setDocumentMargin(0);
    words.setTextWidth(wordsArea.width());
    for (int size = 20; size == 20 || (size > 6 && words.size().height() > wordsArea.height()); --size) {
        words.setDefaultFont(plotFont(size));
        words.setHtml(QString("<p style='color: %1; font-size: %2px'>%3</p><p style='font-size: "
                              "%4px'><b>%5</b></p><p>%6</p>%7")
                          .arg(colours.of({Ink::Role::Muted}).name(), QString::number(size * 3 / 4),
                               toQt(slide.place).toHtmlEscaped(), QString::number(size * 4 / 3),
                               toQt(slide.title).toHtmlEscaped(), asMarkup(slide.text), question));
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colours.of({}));
    painter.save();
    painter.translate(wordsArea.topLeft());
    words.documentLayout()->draw(&painter, context);
    painter.restore();
}

}  // namespace

void SlidePainter::paint(QCPPainter& painter, const Slide& slide, const ProgressCallback& onProgress) {
    constexpr double equationSize = 24;
    constexpr double plotFontSize = 13;
    paintSlideText(painter, slide);
    QRectF area = plotsArea;
    if (!slide.equation.parts.empty()) {
        area.setTop(area.top() + formulaHeight(slide.equation, equationSize));
        paintFormula(painter, slide.equation, equationSize, {plotsArea.topLeft(), area.topRight()}, {});
    }
    Figure figure = slide.figure;
    figure.fontSize = plotFontSize;
    painter.save();
    figures_.paintExport(painter, figure, area, onProgress);
    painter.restore();
}

QImage SlidePainter::image(const Slide& slide, int width, const ProgressCallback& onProgress) {
    const double scale = width / slideSize.width();
    QImage image((slideSize * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QCPPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, slide, onProgress);
    return image;
}

QByteArray SlidePainter::pdf(const std::vector<Slide>& slides, LessonPages pages,
                             const ProgressCallback& onProgress) {
    const bool isHandout = pages == LessonPages::Handout;
    const std::size_t perPage = isHandout ? 2 : 1;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Posterior Lab");
    writer.setResolution(96);
    writer.setPageSize(isHandout
                           ? QPageSize(QPageSize::A4)
                           : QPageSize(slideSize * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins(QMarginsF() + (isHandout ? 12 : 0), QPageLayout::Millimeter);
    QCPPainter painter(&writer);
    for (std::size_t i = 0; i < slides.size(); ++i) {
        onProgress(static_cast<double>(i) / static_cast<double>(slides.size()));
        if (i > 0 && i % perPage == 0) {
            writer.newPage();
        }
        painter.save();
        painter.translate(0, static_cast<double>(i % perPage) * writer.height() / 2);
        painter.scale(writer.width() / slideSize.width(), writer.width() / slideSize.width());
        paint(painter, slides[i], onProgress);
        if (isHandout) {
            painter.setPen(Colours().pen({{Ink::Role::Rejected}, 1.5}));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF({}, slideSize).adjusted(1, 1, -1, -1));
        }
        painter.restore();
    }
    painter.end();
    return buffer.data();
}

}  // namespace plab
