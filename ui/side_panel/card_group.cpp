#include "ui/side_panel/card_group.h"

#include "ui/state/document.h"
#include "ui/widgets/widgets.h"

namespace plab {

CardGroup::CardGroup(Document& document, const QString& title, Keys keys, MakeCard makeCard)
    : document_(document), keys_(std::move(keys)), makeCard_(std::move(makeCard)) {
    auto* cards = new QWidget;
    cards->setLayout(body_);
    body_->setContentsMargins({});
    body_->setSpacing(5);

    heading_->addWidget(makeLabel(title, "strong"));
    heading_->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading_);
    column->addWidget(cards);

    hide();
}

void CardGroup::makeNow(int index) {
    if (index < std::ssize(cards_) && cards_[index].second->content() == nullptr) {
        cards_[index].second->makeNow();
    }
}

void CardGroup::setWanted(bool isWanted) {
    isWanted_ = isWanted;
    refresh();
    setVisible(isWanted);
}

Deferred* CardGroup::holdPlace(int index) {
    constexpr int madeAtOnce = 10;
    auto* place = new Deferred(30, [this, index] {
        Card* card = makeCard_(index);
        card->refresh();
        connect(card, &Card::grew, this, &CardGroup::rebuilt);
        return card;
    });
    if (index < madeAtOnce) {
        place->makeNow();
    }
    connect(place, &Deferred::made, this, &CardGroup::rebuilt);
    return place;
}

void CardGroup::refresh() {
    const std::vector<std::string> keys =
        isWanted_ ? keys_(document_.experiment()) : std::vector<std::string>();
    cards_.resize(std::max(cards_.size(), keys.size()));
    bool anyNew = false;
    for (int i = 0; i < std::ssize(cards_); ++i) {
        auto& [key, card] = cards_[i];
        if (card != nullptr && (i >= std::ssize(keys) || key != keys[i])) {
            body_->removeWidget(card);
            retire(std::exchange(card, nullptr));
        }
        if (card == nullptr && i < std::ssize(keys)) {
            key = keys[i];
            card = holdPlace(i);
            body_->insertWidget(i, card);
            anyNew = true;
        }
        if (auto* made = card != nullptr ? qobject_cast<Card*>(card->content()) : nullptr) {
            made->refresh();
        }
    }
    cards_.resize(keys.size());
    if (anyNew) {
        emit rebuilt();
    }
}

}  // namespace plab
