#pragma once

#include "ui/forms/widgets.h"
#include "ui/panels/card.h"

namespace plab {

class TrainingCard : public Card {
    Q_OBJECT

public:
    explicit TrainingCard(Document& document);

    void refresh() override;

private:
    QLabel* counts_ = makeLabel({}, "muted");
};

}  // namespace plab
