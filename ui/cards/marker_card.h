#pragma once

#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// The label and the place of one marker.
class MarkerCard : public Card {
    Q_OBJECT

public:
    MarkerCard(Document& document, int index);

    void refresh() override;

private:
    int index_;
    TextField* label_ = nullptr;
    TextField* place_ = nullptr;
};

}  // namespace plab
