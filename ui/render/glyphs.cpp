#include "ui/render/glyphs.h"

#include <QGlyphRun>
#include <QTextLayout>
#include <set>

#include "ui/style/theme.h"

namespace plab {
namespace {

/// Laying it out tries every font that Qt would fall back on.
bool hasGlyph(char32_t character) {
    QTextLayout layout(QString::fromUcs4(&character, 1), plotFont());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

}  // namespace

QString missingGlyphsNote(const QString& text) {
    constexpr qsizetype mostNamed = 4;
    const std::u32string all = text.toStdU32String();
    QStringList missing;
    for (const char32_t character : std::set(all.begin(), all.end())) {
        if (character > 0x7F && QChar::category(character) != QChar::Other_Format &&
            missing.size() <= mostNamed && !hasGlyph(character)) {
            missing.append(QString("%1 (U+%2)")
                               .arg(QString::fromUcs4(&character, 1),
                                    QString::number(character, 16).toUpper().rightJustified(4, '0')));
        }
    }
    return missing.isEmpty()
               ? QString()
               : QObject::tr(
                     "No installed font has %1%2, so a box is drawn instead. Install a font for that script.")
                     .arg(missing.mid(0, mostNamed).join(", "),
                          missing.size() > mostNamed ? QObject::tr(" and others") : QString());
}

QString missingGlyphsNote(const Figure& figure) {
    std::string words = figure.caption;
    for (const Panel& panel : figure.panels) {
        words += panel.title + panel.note + panel.x.title + panel.y.title + panel.bar.axis.title;
        for (const Axis* axis : {&panel.x, &panel.y}) {
            for (const Tick& tick : axis->ticks) {
                words += tick.label;
            }
        }
        for (const Label& label : panel.labels) {
            words += label.text;
        }
        for (const LegendEntry& entry : panel.legend) {
            words += entry.text;
        }
    }
    return missingGlyphsNote(toQt(words));
}

QString missingGlyphsNote(const std::vector<Slide>& slides) {
    Figure all;
    for (const Slide& slide : slides) {
        all.caption += slide.place + slide.title;
        for (const LiveText* text : {&slide.text, &slide.question}) {
            for (const TextPiece& piece : *text) {
                all.caption += piece.text;
            }
        }
        all.panels.insert(all.panels.end(), slide.figure.panels.begin(), slide.figure.panels.end());
    }
    return missingGlyphsNote(all);
}

}  // namespace plab
