#pragma once

#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// One binary output: its name, and the classes for which its target is 1.
class OutputCard : public Card {
    Q_OBJECT

public:
    OutputCard(Document& document, int index);

    void refresh() override;

private:
    void fillMenu();

    int index_;
    TextField* name_;
    QToolButton* members_;
};

}  // namespace plab
