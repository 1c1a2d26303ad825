#pragma once

#include <QWidget>

#include "core/figure/marks.h"

namespace plab {

/// A dot in a class's colour, or a sample of a network's line style.
class Swatch : public QWidget {
public:
    static Swatch* ofClass(int index) { return new Swatch({Ink::ofClass(index), 12}, 12); }
    static Swatch* ofNetwork(int index) { return new Swatch({.pattern = index}, 32); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Swatch(Stroke stroke, int width) : stroke_(stroke) { setFixedSize(width, 12); }

    Stroke stroke_;
};

}  // namespace plab
