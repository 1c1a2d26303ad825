#include "ui/panels/decision_card.h"

#include "core/experiment/sections.h"

namespace plab {

DecisionCard::DecisionCard(Document& document) : Card(document) {
    addForm(decisionSettings());
}

}  // namespace plab
