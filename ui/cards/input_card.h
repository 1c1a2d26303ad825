#pragma once

#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// The name and the unit of one input.
class InputCard : public Card {
    Q_OBJECT

public:
    InputCard(Document& document, int index);

    void refresh() override;

private:
    int index_;
    TextField* name_ = nullptr;
    TextField* unit_ = nullptr;
};

}  // namespace plab
