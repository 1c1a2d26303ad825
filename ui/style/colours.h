#pragma once

#include <QColor>
#include <QPen>

#include "core/figure/marks.h"

namespace plab {

/// How inks look on a light or a dark ground. Exports are always light.
struct Colours {
    /// Those of the application's present palette.
    static Colours onScreen();

    QColor of(const Ink& ink) const;
    /// Returns the ink with enough contrast to read.
    QColor text(const Ink& ink) const;
    QColor paper() const { return of({Ink::Role::Paper}); }
    /// A thin line in a class's colour is a shade stronger, so that it shows on the wide line of the truth.
    QColor line(const Stroke& stroke) const;
    QPen pen(const Stroke& stroke) const;

    /// Whether classes differ by symbols and hatching too.
    bool marksClasses() const { return isGrey || hasPatterns; }
    bool operator==(const Colours&) const = default;

    bool isDark = false;
    bool isGrey = false;
    bool hasPatterns = false;
};

/// The application's property that holds `hasPatterns` for the screen.
inline constexpr const char* patternsProperty = "patterns";

/// Lengths in pixels, drawn and skipped in turn, for lines with round caps. Empty for a solid line.
std::vector<double> dashesOf(const Stroke& stroke);

}  // namespace plab
