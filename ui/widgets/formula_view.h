#pragma once

#include <QWidget>

#include "core/lessons/formula.h"

namespace plab {

/// Typesets one line of mathematics in the middle of itself, smaller if it would not fit.
class FormulaView : public QWidget {
    Q_OBJECT

public:
    explicit FormulaView(int pixelSize) : pixelSize_(pixelSize) {}

    void setFormula(Formula formula);
    /// Returns the width in which it need not shrink.
    double fullWidth() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int pixelSize_;
    Formula formula_;
};

}  // namespace plab
