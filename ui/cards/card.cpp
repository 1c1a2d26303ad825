#include "ui/cards/card.h"

#include "ui/state/document.h"

namespace plab {

Card::Card(Document& document) : document_(document), column_(new QVBoxLayout(this)) {
    setProperty("role", "card");
    column_->setContentsMargins(8, 5, 8, 6);
    column_->setSpacing(4);
}

void Card::refresh() {
    std::ranges::for_each(forms_, &SettingsForm::refresh);
}

const Experiment& Card::experiment() const {
    return document_.experiment();
}

QHBoxLayout& Card::addRow() const {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    column_->addLayout(row);
    return *row;
}

SettingsForm* Card::addForm(const Settings<Experiment>& settings, const QString& owner, int labelWidth) {
    return addForm(withinSetup(settings), owner, labelWidth);
}

SettingsForm* Card::addForm(const Settings<Setup>& settings, const QString& owner, int labelWidth) {
    auto* form = forms_.emplace_back(new SettingsForm(document_, settings, owner, labelWidth));
    column_->addWidget(form);
    if (settings.empty()) {
        form->hide();
    }
    return form;
}

}  // namespace plab
