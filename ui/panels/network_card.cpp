#include "ui/panels/network_card.h"

#include <QMenu>

#include "core/base/text.h"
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
    if (membersOf(spec()) != nullptr) {
        addMembersRow();
    } else if (inputCount(experiment()) == 2) {
        addInputsRow(owner);
    }
    addForm(withProminence(settings, true), owner);
    SettingsForm* more = addForm(withProminence(settings, false), owner);
    heading.addWidget(shown_);
    heading.addWidget(Swatch::ofNetwork(spec().line));
    heading.addWidget(name_, 1);
    if (members_ == nullptr) {
        heading.addWidget(makeMoreLink(more, owner));
    }
    heading.addWidget(makeActions());
}

void NetworkCard::refresh() {
    Card::refresh();
    shown_->setChecked(spec().shown);
    name_->showText(toQt(spec().name));
    if (members_ != nullptr) {
        members_->setText(
            asMenuText(fontMetrics().elidedText(toQt(joined(*membersOf(spec()))), Qt::ElideRight, 150)) +
            " ▾");
    }
}

void NetworkCard::addMembersRow() {
    members_ = makeMenuLink({}, tr("Members of network %1").arg(index_ + 1));
    connect(members_->menu(), &QMenu::aboutToShow, this, [this] {
        members_->menu()->clear();
        for (const std::string& name : namesOf(experiment().networks)) {
            QAction* action = members_->menu()->addAction(asMenuText(toQt(name)), this, [this, name] {
                document().edit(tr("Change Members"), [&](Experiment& whole) {
                    std::vector<std::string>& members = *membersOf(whole.networks.at(index_));
                    if (std::erase(members, name) == 0) {
                        members.push_back(name);
                    }
                });
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(*membersOf(spec()), name) > 0);
            action->setVisible(name != spec().name);
        }
    });
    QLabel* label = makeLabel(tr("Of"));
    label->setFixedWidth(92);
    QHBoxLayout& row = addRow();
    row.addWidget(label);
    row.addWidget(members_);
    row.addStretch();
}

void NetworkCard::addInputsRow(const QString& owner) {
    const SettingInfo info{
        .label = tr("Sees").toStdString(),
        .help =
            tr("A network that sees one input learns the posteriors given that input alone.").toStdString(),
        .choices = {{"", tr("Both inputs").toStdString()},
                    {"0", tr("x₁ only").toStdString()},
                    {"1", tr("x₂ only").toStdString()}},
        .type = SettingType::Choice};
    addForm({{info,
              [info, index = index_](const Experiment& whole) {
                  return info.choices.at(whole.networks.at(index).input.value_or(-1) + 1).key;
              },
              [index = index_](Experiment& whole, const SettingValue& value) {
                  const auto& key = std::get<std::string>(value);
                  whole.networks.at(index).input = key.empty() ? std::nullopt : std::optional(std::stoi(key));
              }}},
            owner);
}

QToolButton* NetworkCard::makeActions() {
    QToolButton* link = makeMenuLink("⋯", tr("Actions for network %1").arg(index_ + 1));
    const auto addEdit = [&](const QString& text, const Document::Change& change) {
        link->menu()->addAction(text, this, [this, text, change] { document().edit(text, change); });
    };
    addEdit(tr("Duplicate Network"), [index = index_](Experiment& whole) {
        const NetworkSpec original = whole.networks.at(index);
        addNetwork(whole, original.name, original.options);
        whole.networks.back().input = original.input;
    });
    if (members_ == nullptr) {
        addEdit(tr("Restore Default Settings"), [index = index_](Experiment& whole) {
            whole.networks.at(index).options = familyOf(whole.networks.at(index).options).defaults;
        });
    }
    addEdit(tr("Remove Network"), [index = index_](Experiment& whole) { removeNetwork(whole, index); });
    return link;
}

}  // namespace plab
