#pragma once

#include "ui/panels/card.h"

namespace plab {

class DecisionCard : public Card {
    Q_OBJECT

public:
    explicit DecisionCard(Document& document);
};

}  // namespace plab
