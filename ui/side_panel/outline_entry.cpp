#include "ui/side_panel/outline_entry.h"

#include <QHBoxLayout>
#include <QShortcut>

#include "core/edits/edits.h"
#include "ui/cards/network_card.h"
#include "ui/cards/problem/class_card.h"
#include "ui/cards/script_card.h"
#include "ui/state/document.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/swatches.h"
#include "ui/widgets/widgets.h"

namespace plab {

OutlineEntry::OutlineEntry(Session& session, Selection::Kind kind, int index)
    : Card(session.document()),
      session_(session),
      selection_(session.selection()),
      kind_(kind),
      index_(index),
      name_(makeLabel({})),
      summary_(makeLabel({}, "muted")) {
    setProperty("role", "");
    column().setContentsMargins({});
    column().setSpacing(2);
    line_->setProperty("role", "entry");
    line_->setAccessibleName(isClass() ? tr("Choose class %1").arg(index + 1)
                                       : tr("Choose network %1").arg(index + 1));
    line_->setCheckable(true);
    line_->setFocusPolicy(Qt::TabFocus);
    line_->setCursor(Qt::PointingHandCursor);
    auto* row = new QHBoxLayout(line_);
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(isClass() ? Swatch::ofClass(experiment().classes.at(index).colour)
                             : Swatch::ofNetwork(experiment().networks.at(index).line));
    row->addWidget(name_, 1);
    row->addWidget(summary_);
    column().addWidget(line_);
    connect(line_, &QPushButton::clicked, this, [this] {
        finishTyping(*window());
        selection_.choose(selection_.is(kind_, index_) ? Selection::Entry()
                                                       : Selection::Entry{kind_, index_});
    });
    // This is queued, since this entry may be about to go with the edit that changed the selection.
    connect(&selection_, &Selection::changed, this, &OutlineEntry::followSelection, Qt::QueuedConnection);
    followSelection();
}

Card* OutlineEntry::makeCard() {
    if (isClass()) {
        return new ClassCard(document(), index_);
    }
    if (scriptOf(experiment().networks.at(index_)) != nullptr) {
        return new ScriptCard(session_, index_);
    }
    return new NetworkCard(document(), index_);
}

void OutlineEntry::followSelection() {
    const bool isRetired = parentWidget() != nullptr && parentWidget()->isHidden() &&
                           parentWidget()->testAttribute(Qt::WA_WState_ExplicitShowHide);
    const bool isChosen = selection_.is(kind_, index_) && !isRetired;
    line_->setChecked(isChosen);
    if (!isChosen && card_ != nullptr) {
        column().removeWidget(card_);
        retire(std::exchange(card_, nullptr));
    } else if (isChosen && card_ == nullptr) {
        card_ = makeCard();
        card_->refresh();
        connect(card_, &Card::grew, this, &Card::grew);
        if (!isClass()) {
            new QShortcut(QKeySequence::Delete, card_, this, [this] {
                document().edit(tr("Remove Network"),
                                [index = index_](Experiment& whole) { removeNetwork(whole, index); });
            });
        }
        column().addWidget(card_);
        card_->show();
        emit grew();
        emit opened();
    }
    if (auto* own = qobject_cast<ClassCard*>(card_); own != nullptr && selection_.entry().component >= 0) {
        own->chooseComponent(selection_.entry().component);
    }
}

void OutlineEntry::refresh() {
    QString name;
    if (isClass()) {
        name = toQt(experiment().classes.at(index_).name);
        summary_->setText(toQt(shortText(100 * priorProportion(experiment(), index_), 3)) + "%");
    } else {
        const NetworkSpec& network = experiment().networks.at(index_);
        const std::string& family = familyOf(network.options).label;
        name = toQt(network.name);
        summary_->setText(network.shown ? toQt(network.name.starts_with(family) ? "" : family)
                                        : tr("hidden"));
    }
    name_->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, isClass() ? 170 : 125));
    line_->setAccessibleDescription(name + ", " + summary_->text());
    if (card_ != nullptr) {
        card_->refresh();
    }
}

}  // namespace plab
