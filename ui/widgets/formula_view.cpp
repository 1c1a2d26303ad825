#include "ui/widgets/formula_view.h"

#include <QPainter>

#include "ui/render/typesetter.h"

namespace plab {

void FormulaView::setFormula(Formula formula) {
    if (formula != formula_ || minimumHeight() == 0) {
        formula_ = std::move(formula);
        setFixedHeight(qRound(formulaHeight(formula_, pixelSize_)));
        update();
    }
}

double FormulaView::fullWidth() const {
    return formulaWidth(formula_, pixelSize_);
}

void FormulaView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFormula(painter, formula_, pixelSize_, rect(), Colours::onScreen());
}

}  // namespace plab
