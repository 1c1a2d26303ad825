#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/cards/card.h"
#include "ui/state/selection.h"

namespace plab {

class Session;

/// One line for a class or a network, with its card under it while it is the chosen one.
class OutlineEntry : public Card {
    Q_OBJECT

public:
    OutlineEntry(Session& session, Selection::Kind kind, int index);
    void refresh() override;

signals:
    void opened();

private:
    bool isClass() const { return kind_ == Selection::Kind::Class; }
    void followSelection();
    Card* makeCard();

    Session& session_;
    Selection& selection_;
    Selection::Kind kind_;
    int index_;
    QPushButton* line_ = new QPushButton;
    QLabel* name_;
    QLabel* summary_;
    Card* card_ = nullptr;
};

}  // namespace plab
