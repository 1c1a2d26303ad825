#pragma once

#include "core/experiment/source/source.h"
#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// One class: its name, its prior and the components of its likelihood.
class ClassCard : public Card {
    Q_OBJECT

public:
    ClassCard(Document& document, int index);

    void refresh() override;

private:
    const ClassSpec& spec() const { return experiment().classes.at(index_); }

    const Mixture& mixture() const { return likelihoodsOf(experiment()).at(index_); }
    void addHeading();

    int index_;
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace plab
