#pragma once

#include "core/experiment/source/source.h"
#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

class QToolButton;

namespace plab {

/// One class: its name, its prior a line for each component of its likelihood, and the fields of the chosen
/// one.
class ClassCard : public Card {
    Q_OBJECT

public:
    ClassCard(Document& document, int index);

    void refresh() override;
    void chooseComponent(int component);

private:
    const ClassSpec& spec() const { return experiment().classes.at(index_); }

    const Mixture& mixture() const { return likelihoodsOf(experiment()).at(index_); }
    void addHeading();
    void listComponents();
    QToolButton* makeLine(int component);

    int index_;
    int chosen_ = 0;                  ///< −1 for none
    std::vector<std::string> forms_;  ///< Of the components that are listed
    QWidget* list_ = nullptr;
    std::vector<std::function<void()>> listRefreshers_;
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace plab
