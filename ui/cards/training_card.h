#pragma once

#include "ui/cards/card.h"
#include "ui/state/actions.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// The training set: its size, and how it differs from the world.
class TrainingCard : public Card {
    Q_OBJECT

public:
    TrainingCard(Document& document, const Actions& actions);

    void refresh() override;

private:
    QLayout* makeMixRow();
    void proposeMix(const QString& text);
    bool isBalanced() const;

    Card* misleading_;
    QLabel* counts_ = makeLabel({}, "muted");
    QLabel* warning_ = makeLabel({}, "warning");
    TextField* mix_ = new TextField(tr("Class shares"), [this](const QString& text) { proposeMix(text); });
    QToolButton* balance_ = makeLink({}, tr("Balance the training set"));
};

}  // namespace plab
