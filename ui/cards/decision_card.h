#pragma once

#include <QComboBox>

#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

namespace plab {

class ClassMatrixTable;
class Session;

/// What is done with the outputs: rejection, corrections and losses. None of it retrains.
class DecisionCard : public Card {
    Q_OBJECT

public:
    explicit DecisionCard(Session& session);

    void refresh() override;

private:
    ClassMatrixTable* losses_;
    QComboBox* positive_ = makeChoice(tr("Positive class"));
    QLabel* whyOff_ = makeLabel(
        tr("These need one output for each class. Remove the outputs that are sets of classes to use them."),
        "muted");
    QList<QWidget*> needingOneOfM_;
};

}  // namespace plab
