#pragma once

#include "ui/cards/card.h"

namespace plab {

class PairRow;

/// The number of a known problem's inputs, and with many, the two that are plotted.
class ProblemCard : public Card {
    Q_OBJECT

public:
    explicit ProblemCard(Document& document);
    void refresh() override;

private:
    PairRow* pair_ = nullptr;
    int listedInputs_ = 0;
};

}  // namespace plab
