#pragma once

#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// One word: its name, and the class at each of its places.
class WordCard : public Card {
    Q_OBJECT

public:
    WordCard(Document& document, int index);
    void refresh() override;

private:
    int index_;
    TextField* name_ = nullptr;
    TextField* classes_ = nullptr;
};

}  // namespace plab
