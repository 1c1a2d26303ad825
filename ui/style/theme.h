#pragma once

#include <QFont>

#include "core/figure/marks.h"
#include "ui/style/colours.h"

class QApplication;

namespace plab {

/// The same on screen and in every export, so that both have the same layout.
QFont plotFont(int pixelSize = 12, bool bold = false);

/// Gives the application its style, palette, font and icon.
void applyTheme(QApplication& application, Colours colours = {});
/// Applies the one that the user last chose.
void applyPreferredTheme();

/// The style sheet for the colours on screen, with every length and font multiplied by `scale`.
QString styleSheetAt(double scale);

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// With a left-to-right mark after each right-to-left word, so that a name does not reorder its line.
QString inLineOrder(QString text);

/// Returns the text in short lines, and such that a tooltip cannot take it for markup.
QString asToolTip(QString text);

/// Escapes a text for a menu, tab or button, which would otherwise read & as a shortcut.
inline QString asMenuText(QString text) {
    return text.replace("&", "&&");
}

}  // namespace plab
