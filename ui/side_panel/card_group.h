#pragma once

#include "ui/cards/card.h"
#include "ui/widgets/deferred.h"

namespace plab {

/// Cards under a heading.
class CardGroup : public QWidget {
    Q_OBJECT

public:
    /// One key for each card that the experiment needs. A card is made anew when its key changes.
    using Keys = std::function<std::vector<std::string>(const Experiment&)>;
    using MakeCard = std::function<Card*(int index)>;

    CardGroup(Document& document, const QString& title, Keys keys, MakeCard makeCard);

    void addToHeading(QWidget* widget) { heading_->addWidget(widget); }

    /// Makes a card that is still waiting to be scrolled to.
    void makeNow(int index);
    void setSpacing(int pixels) { body_->setSpacing(pixels); }
    /// Brings it up to date. It has no cards while it is not wanted.
    void setWanted(bool isWanted);

signals:
    void rebuilt();

private:
    Deferred* holdPlace(int index);
    void refresh();

    Document& document_;
    bool isWanted_ = false;
    Keys keys_;
    MakeCard makeCard_;
    QHBoxLayout* heading_ = new QHBoxLayout;
    QVBoxLayout* body_ = new QVBoxLayout;
    std::vector<std::pair<std::string, Deferred*>> cards_;
};

}  // namespace plab
