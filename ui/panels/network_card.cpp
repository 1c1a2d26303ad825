#include "ui/panels/network_card.h"

#include <QMenu>

#include "core/experiment/edits.h"
#include "ui/panels/swatches.h"
#include "ui/state/document.h"
#include "ui/theme.h"

namespace plab {

NetworkCard::NetworkCard(Document& document, int index)
    : Card(document),
      index_(index),
      name_(new TextField(tr("Network %1 name").arg(index + 1), [this](const QString& text) {
          this->document().edit(tr("Rename Network"), [&](Experiment& whole) {
              renameNetwork(whole, index_, text.trimmed().toStdString());
          });
      })) {
    const Family& family = familyOf(spec().options);
    const QString owner = tr("Network %1").arg(index + 1);
    name_->setProperty("role", "name");
    name_->setToolTip(toQt(family.description));
    shown_->setAccessibleName(tr("Show network %1").arg(index + 1));
    shown_->setToolTip(tr("Show this network in the plots"));
    connect(shown_, &QCheckBox::clicked, this, [this](bool isOn) {
        this->document().edit(isOn ? tr("Show Network") : tr("Hide Network"),
                              [&](Experiment& whole) { whole.networks.at(index_).shown = isOn; });
    });

    QHBoxLayout& heading = addRow();
    const Settings<Experiment> settings = liftSettings<Experiment>(
        family.settings, [index](auto& whole) -> auto& { return whole.networks.at(index).options; });
    addForm(withProminence(settings, true), owner);
    SettingsForm* more = addForm(withProminence(settings, false), owner);
    heading.addWidget(shown_);
    heading.addWidget(Swatch::ofNetwork(spec().line));
    heading.addWidget(name_, 1);
    heading.addWidget(makeMoreLink(more, owner));
    heading.addWidget(makeActions());
}

void NetworkCard::refresh() {
    Card::refresh();
    shown_->setChecked(spec().shown);
    name_->showText(toQt(spec().name));
}

QToolButton* NetworkCard::makeActions() {
    QToolButton* link = makeMenuLink("⋯", tr("Actions for network %1").arg(index_ + 1));
    const auto addEdit = [&](const QString& text, const Document::Change& change) {
        link->menu()->addAction(text, this, [this, text, change] { document().edit(text, change); });
    };
    addEdit(tr("Duplicate Network"), [index = index_](Experiment& whole) {
        const NetworkSpec original = whole.networks.at(index);
        addNetwork(whole, original.name, original.options);
    });
    addEdit(tr("Restore Default Settings"), [index = index_](Experiment& whole) {
        whole.networks.at(index).options = familyOf(whole.networks.at(index).options).defaults;
    });
    addEdit(tr("Remove Network"), [index = index_](Experiment& whole) { removeNetwork(whole, index); });
    return link;
}

}  // namespace plab
