#pragma once

#include <QColor>
#include <QFont>
#include <QPen>

#include "core/figures/marks.h"

class QApplication;

namespace plab {

QColor colourOf(const Ink& ink);
/// Dark enough to read as text on white.
QColor textColourOf(const Ink& ink);

/// Lengths in pixels, drawn and skipped in turn, for lines with round caps. Empty for a solid line.
std::vector<double> dashesOf(const Stroke& stroke);
QPen penOf(const Stroke& stroke);

/// The same on screen and in every export, so that both have the same layout.
QFont plotFont(int pixelSize = 12, bool bold = false);

/// Gives the application its style, palette, font and icon.
void applyTheme(QApplication& application);

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// For a tooltip, which would otherwise read a user's text as markup. Long text wraps.
inline QString asToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

/// For a menu, tab or button, which would otherwise read & as a shortcut.
inline QString asMenuText(QString text) {
    return text.replace("&", "&&");
}

}  // namespace plab
