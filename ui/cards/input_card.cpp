#include "ui/cards/input_card.h"

#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/input_dialog.h"

namespace plab {

InputCard::InputCard(Document& document, int index) : Card(document), index_(index) {
    name_ = new TextField(tr("Input %1 name").arg(index + 1), [this](const QString& text) {
        nameInput(this->document(), index_, text, unit_->text());
    });
    unit_ = new TextField(tr("Input %1 unit").arg(index + 1), [this](const QString& text) {
        nameInput(this->document(), index_, name_->text(), text);
    });
    unit_->setPlaceholderText(tr("unit"));
    unit_->setFixedWidth(72);
    QHBoxLayout& row = addRow();
    row.addWidget(name_, 1);
    row.addWidget(unit_);
}

void InputCard::refresh() {
    const InputName name = nameOf(document().contents().inputs, experiment(), index_);
    name_->showText(toQt(name.name));
    unit_->showText(toQt(name.unit));
}

}  // namespace plab
