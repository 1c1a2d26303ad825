#pragma once

#include <QCheckBox>

#include "ui/cards/card.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// One network, with the form that its family describes.
class NetworkCard : public Card {
    Q_OBJECT

public:
    NetworkCard(Document& document, int index);

    void refresh() override;

private:
    const NetworkSpec& spec() const { return experiment().networks.at(index_); }
    QToolButton* makeActions();
    QToolButton* addMenuRow(const QString& label, const QString& accessibleName);
    void addMembersRow();
    void addInputsRow(const QString& owner);

    int index_;
    QCheckBox* shown_ = new QCheckBox;
    TextField* name_;
    QToolButton* inputs_ = nullptr;
    QToolButton* members_ = nullptr;  ///< Of a combination
};

}  // namespace plab
