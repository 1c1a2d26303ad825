#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include <array>

#include "ui/cards/card.h"
#include "ui/cards/pair_row.h"
#include "ui/state/actions.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// The table that takes the classes' place: what was read of it, its split, and its priors.
class TableCard : public Card {
    Q_OBJECT

public:
    TableCard(Document& document, const Actions& actions);
    void refresh() override;

private:
    void addClassRows();

    QLabel* name_ = makeLabel({}, "strong");
    QLabel* summary_ = makeLabel({}, "muted");
    QLabel* warnings_ = makeLabel({}, "warning");
    QCheckBox* embeds_ = new QCheckBox(tr("Keep the table inside the document"));
    QToolButton* ownPriors_ = makeLink(tr("Use the table's priors"), tr("Use the table's priors"));
    SettingsForm* split_ = nullptr;
    PairRow* pair_ = nullptr;
    std::vector<TextField*> names_;
};

}  // namespace plab
