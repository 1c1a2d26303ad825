#include "ui/render/step_markup.h"

#include <QRegularExpression>

#include "core/lessons/formula.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

/// It stands on both sides of a live number while the marks are looked for. No text may hold it.
constexpr QChar numberFence{1};

constexpr QChar wordJoiner{0x2060};

LiveText piecesOf(const QString& fenced) {
    LiveText pieces;
    for (const QString& part : fenced.split(numberFence)) {
        pieces.push_back({part.toStdString(), pieces.size() % 2 == 1});
    }
    return pieces;
}

QString plainMarkup(const QString& fenced) {
    QString markup;
    for (const TextPiece& piece : piecesOf(fenced)) {
        const QString words = toQt(piece.text).toHtmlEscaped().replace('\n', "<br>");
        markup += piece.isNumber ? "<b>" + words + "</b>" : words;
    }
    return markup;
}

/// Qt has one level of raised and lowered type, so a second one is written out.
QString withScriptsSpelt(QString markup) {
    static const QRegularExpression ofOneSign("([_^])\\(((?:<i>)?.(?:</i>)?)\\)");
    markup.replace("<sup>", "^(").replace("<sub>", "_(").replace("</sup>", ")").replace("</sub>", ")");
    return markup.replace(ofOneSign, "\\1\\2").replace("^2", "²");
}

/// A formula within a line keeps to that line, so a fraction takes a slash, and limits go beside their sign.
QString inlineMarkup(const Formula& formula) {
    QStringList parts;
    for (const Formula& part : formula.parts) {
        const bool needsBrackets = formula.kind == Formula::Kind::Fraction &&
                                   part.kind == Formula::Kind::Row && part.parts.size() > 1;
        parts.append(needsBrackets ? "(" + inlineMarkup(part) + ")" : inlineMarkup(part));
    }
    QString whole =
        toQt(formula.text).toHtmlEscaped().replace(' ', QChar::Nbsp).replace('|', QString("|") + wordJoiner) +
        parts.join(QString());
    switch (formula.kind) {
        case Formula::Kind::Variable:
            return "<i>" + whole + "</i>";
        case Formula::Kind::Live:
        case Formula::Kind::Bold:
            return "<b>" + whole + "</b>";
        case Formula::Kind::Raised:
            return "<sup>" + withScriptsSpelt(whole) + "</sup>";
        case Formula::Kind::Lowered:
            return "<sub>" + withScriptsSpelt(whole) + "</sub>";
        case Formula::Kind::Bar:
            return "<span style='text-decoration: overline'>" + whole + "</span>";
        case Formula::Kind::Hat:
            // The accent must be in the same run of type as its letter.
            return whole.insert(whole.endsWith("</i>") ? whole.size() - 4 : whole.size(), QChar(0x302));
        case Formula::Kind::Fraction:
            return parts.join('/');
        case Formula::Kind::Limits:
            return parts[0] + "<sub>" + parts[1] + "</sub><sup>" + parts[2] + "</sup>";
        case Formula::Kind::Row:
        case Formula::Kind::Upright:
        case Formula::Kind::Unknown:
            break;
    }
    return whole;
}

QString proseMarkup(const QString& fenced) {
    // As in Pandoc, no blank may stand just inside a mark and no digit just after a formula, so that prices
    // stay prices.
    static const QRegularExpression marks(
        R"(\\([$*])|\$(?=\S)([^$\n]*[^$\s\\])\$(?!\d)|\*\*(?=\S)(.*?[^\s\\])\*\*)");
    QString markup;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : marks.globalMatch(fenced)) {
        markup += plainMarkup(fenced.mid(done, match.capturedStart() - done)) + match.captured(1);
        if (match.capturedLength(2) > 0) {
            markup += inlineMarkup(parseFormula(piecesOf(match.captured(2))));
        } else if (match.capturedLength(3) > 0) {
            markup += "<b>" + proseMarkup(match.captured(3)) + "</b>";
        }
        done = match.capturedEnd();
    }
    return markup + plainMarkup(fenced.mid(done));
}

}  // namespace

QString asMarkup(const LiveText& text) {
    QString fenced;
    for (const TextPiece& piece : text) {
        fenced += piece.isNumber ? numberFence + toQt(piece.text) + numberFence : toQt(piece.text);
    }
    return proseMarkup(fenced);
}

}  // namespace plab
