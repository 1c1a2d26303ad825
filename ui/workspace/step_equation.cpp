#include "ui/workspace/step_equation.h"

#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {

FormulaView* makeStepEquation(Session& session, double scale) {
    auto* equation = new FormulaView(qRound(15 * scale));
    equation->setAccessibleName(FormulaView::tr("Equation"));
    const auto follow = [equation, &session] {
        const ViewPtr& view = session.view();
        const LessonStep* step = view ? currentStep(view->contents) : nullptr;
        const bool isAbsent = step == nullptr || step->equation.empty();
        if (isAbsent || equation->parentWidget() != nullptr) {
            equation->setHidden(isAbsent);
        }
        if (!isAbsent && view->isScored) {
            equation->setFormula(parseFormula(view->stepEquation));
            QString words;
            for (const TextPiece& piece : view->stepEquation) {
                words += toQt(piece.text);
            }
            equation->setAccessibleDescription(words);
        }
    };
    QObject::connect(&session, &Session::viewChanged, equation, follow);
    follow();
    return equation;
}

}  // namespace plab
