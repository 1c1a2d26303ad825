#include "ui/render/typesetter.h"

#include <QPainter>

#include "ui/style/theme.h"

namespace plab {
namespace {

// These are in units of the type's size.
constexpr double scriptSize = 0.7;
constexpr double scriptRise = 0.42;
constexpr double scriptDrop = 0.2;
constexpr double barHeight = 0.32;  // Level with a minus
constexpr double fractionGap = 0.14;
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

SetType typeset(const Formula& formula, double size, bool isBold = false);

SetType setRun(const Formula& run, double size, bool isBold) {
    QFont font = plotFont(std::max(1, qRound(size)), isBold || run.kind == Formula::Kind::Live);
    font.setItalic(!isBold && run.kind == Formula::Kind::Variable);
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
    const double margin = fractionGap * size;
    const double level = -barHeight * size;
    SetType whole{.width = std::max(over.width, under.width) + 4 * margin};
    whole.bars.emplace_back(margin, level, whole.width - margin, level);
    whole.place(over, {(whole.width - over.width) / 2, level - margin - over.descent});
    whole.place(under, {(whole.width - under.width) / 2, level + margin + under.ascent});
    return whole;
}

/// The mark is drawn, since fonts place a combining one unreliably.
SetType setAccent(const Formula& accent, double size, bool isBold) {
    SetType whole = typeset(accent.parts.front(), size, isBold);
    double top = 0;
    for (const SetType::Run& run : whole.runs) {
        top = std::min(top, run.start.y() + QFontMetricsF(run.font).tightBoundingRect(run.text).top());
    }
    const QPointF middle(whole.width / 2 + 0.04 * size, top - 0.12 * size);
    const QPointF arm(std::max(0.19 * size, whole.width / 2 - 0.15 * size), 0);
    const QPointF peak = middle - QPointF(0, accent.kind == Formula::Kind::Hat ? 0.17 * size : 0);
    whole.bars.insert(whole.bars.end(), {{middle - arm, peak}, {peak, middle + arm}});
    whole.ascent = std::max(whole.ascent, -peak.y());
    return whole;
}

SetType setLimits(const Formula& limits, double size) {
    const bool isSign =
        limits.parts[0].text == "∑" || limits.parts[0].text == "∏" || limits.parts[0].text == "∫";
    const SetType sign = typeset(limits.parts[0], isSign ? 1.35 * size : size);
    const SetType under = typeset(limits.parts[1], scriptSize * size);
    const SetType over = typeset(limits.parts[2], scriptSize * size);
    const double drop = isSign ? 0.1 * size : 0;
    SetType whole{.width = std::max({sign.width, under.width, over.width}) + 0.2 * size};
    whole.place(sign, {(whole.width - sign.width) / 2, drop});
    whole.place(
        under, {(whole.width - under.width) / 2, drop + (isSign ? sign.descent : 0.1 * size) + under.ascent});
    whole.place(over, {(whole.width - over.width) / 2, drop - sign.ascent - over.descent});
    return whole;
}

SetType typeset(const Formula& formula, double size, bool isBold) {
    SetType whole;
    switch (formula.kind) {
        case Formula::Kind::Upright:
        case Formula::Kind::Variable:
        case Formula::Kind::Live:
        case Formula::Kind::Unknown:
            return setRun(formula, size, isBold);
        case Formula::Kind::Bold:
            return typeset(formula.parts.front(), size, true);
        case Formula::Kind::Hat:
        case Formula::Kind::Bar:
            return setAccent(formula, size, isBold);
        case Formula::Kind::Limits:
            return setLimits(formula, size);
        case Formula::Kind::Fraction:
            return setFraction(formula, size);
        case Formula::Kind::Raised:
        case Formula::Kind::Lowered:
            whole.place(typeset(formula.parts.front(), scriptSize * size),
                        {0, size * (formula.kind == Formula::Kind::Raised ? -scriptRise : scriptDrop)});
            break;
        case Formula::Kind::Row:
            for (const Formula& part : formula.parts) {
                whole.place(typeset(part, size, isBold), {whole.width, 0});
            }
    }
    return whole;
}

}  // namespace

double formulaHeight(const Formula& formula, double size) {
    constexpr double tallest = 5;
    const SetType line = typeset(formula, size);
    return std::min(line.ascent + line.descent, tallest * size) + 2 * formulaMargin * size;
}

double formulaWidth(const Formula& formula, double size) {
    return typeset(formula, size).width + 4 * formulaMargin * size;
}

void paintFormula(QPainter& painter, const Formula& formula, double size, const QRectF& area,
                  Colours colours) {
    const SetType line = typeset(formula, size);
    const double margins = 2 * formulaMargin * size;
    const double shrinking = std::min(
        {1.0, area.width() / (line.width + 2 * margins), area.height() / (line.ascent + line.descent + 1)});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(shrinking, shrinking);
    painter.translate(-line.width / 2, (line.ascent - line.descent) / 2);
    painter.setPen(QPen(colours.of({}), size / 15));
    painter.drawLines(line.bars.data(), static_cast<int>(line.bars.size()));
    for (const SetType::Run& run : line.runs) {
        painter.setFont(run.font);
        painter.setPen(colours.of(run.ink));
        painter.drawText(run.start, run.text);
    }
    painter.restore();
}

}  // namespace plab
