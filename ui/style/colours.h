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
    /// With enough contrast to read.
    QColor text(const Ink& ink) const;
    QColor paper() const { return of({Ink::Role::Paper}); }
    QPen pen(const Stroke& stroke) const;

    bool isDark = false;
};

/// Lengths in pixels, drawn and skipped in turn, for lines with round caps. Empty for a solid line.
std::vector<double> dashesOf(const Stroke& stroke);

}  // namespace plab
