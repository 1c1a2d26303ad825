#include "ui/widgets/formula_view.h"

#include <QPainter>

#include "ui/style/theme.h"

namespace plab {
namespace {

// In units of the type's size.
constexpr double scriptSize = 0.7;
constexpr double scriptRise = 0.42;
constexpr double scriptDrop = 0.2;
constexpr double barHeight = 0.32;  // Level with a minus
constexpr double barGap = 0.14;
constexpr double formulaMargin = 0.35;

/// Text and fraction bars, placed from the left end of their baseline.
struct SetType {
    struct Run {
        QPointF start;
        QString text;
        QFont font;
        Ink ink;
    };

    std::vector<Run> runs;
    std::vector<QLineF> bars;
    double width = 0;
    double ascent = 0;
    double descent = 0;

    void place(const SetType& part, QPointF start) {
        for (Run run : part.runs) {
            run.start += start;
            runs.push_back(run);
        }
        for (const QLineF& bar : part.bars) {
            bars.push_back(bar.translated(start));
        }
        width = std::max(width, start.x() + part.width);
        ascent = std::max(ascent, part.ascent - start.y());
        descent = std::max(descent, part.descent + start.y());
    }
};

SetType typeset(const Formula& formula, double size);

SetType setRun(const Formula& run, double size) {
    QFont font = plotFont(std::max(1, qRound(size)), run.kind == Formula::Kind::Live);
    font.setItalic(run.kind == Formula::Kind::Variable);
    const QString text = toQt(run.text);
    const Ink ink{run.kind == Formula::Kind::Unknown ? Ink::Role::Warning : Ink::Role::Text};
    const double lean = font.italic() ? 0.06 * size : 0;
    return {{{{}, text, font, ink}},
            {},
            QFontMetricsF(font).horizontalAdvance(text) + lean,
            0.8 * size,
            0.24 * size};
}

SetType setFraction(const Formula& fraction, double size) {
    const SetType over = typeset(fraction.parts.front(), size);
    const SetType under = typeset(fraction.parts.back(), size);
    const double margin = barGap * size;
    const double level = -barHeight * size;
    SetType whole{.width = std::max(over.width, under.width) + 4 * margin};
    whole.bars.emplace_back(margin, level, whole.width - margin, level);
    whole.place(over, {(whole.width - over.width) / 2, level - margin - over.descent});
    whole.place(under, {(whole.width - under.width) / 2, level + margin + under.ascent});
    return whole;
}

SetType typeset(const Formula& formula, double size) {
    SetType whole;
    switch (formula.kind) {
        case Formula::Kind::Upright:
        case Formula::Kind::Variable:
        case Formula::Kind::Live:
        case Formula::Kind::Unknown:
            return setRun(formula, size);
        case Formula::Kind::Fraction:
            return setFraction(formula, size);
        case Formula::Kind::Raised:
        case Formula::Kind::Lowered:
            whole.place(typeset(formula.parts.front(), scriptSize * size),
                        {0, size * (formula.kind == Formula::Kind::Raised ? -scriptRise : scriptDrop)});
            break;
        case Formula::Kind::Row:
            for (const Formula& part : formula.parts) {
                whole.place(typeset(part, size), {whole.width, 0});
            }
    }
    return whole;
}

}  // namespace

void FormulaView::setFormula(Formula formula) {
    constexpr double tallest = 5;
    if (formula != formula_ || minimumHeight() == 0) {
        formula_ = std::move(formula);
        const SetType line = typeset(formula_, pixelSize_);
        setFixedHeight(qRound(std::min(line.ascent + line.descent, tallest * pixelSize_) +
                              2 * formulaMargin * pixelSize_));
        update();
    }
}

void FormulaView::paintEvent(QPaintEvent* /*event*/) {
    const SetType line = typeset(formula_, pixelSize_);
    const double margins = 2 * formulaMargin * pixelSize_;
    const double shrinking =
        std::min({1.0, width() / (line.width + 2 * margins), height() / (line.ascent + line.descent + 1)});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, height() / 2.0);
    painter.scale(shrinking, shrinking);
    painter.translate(-line.width / 2, (line.ascent - line.descent) / 2);
    painter.setPen(QPen(Colours::onScreen().of({}), pixelSize_ / 15.0));
    painter.drawLines(line.bars.data(), static_cast<int>(line.bars.size()));
    for (const SetType::Run& run : line.runs) {
        painter.setFont(run.font);
        painter.setPen(Colours::onScreen().of(run.ink));
        painter.drawText(run.start, run.text);
    }
}

}  // namespace plab
