#include "ui/cards/network_card.h"

#include <QMenu>

#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/edits/table_edits.h"
#include "core/io/reports/predictions.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"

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
    } else if (const std::string* linked = linkedFileOf(spec())) {
        const QString path = toQt(*linked);
        QLabel* file = makeLabel(fontMetrics().elidedText(path, Qt::ElideLeft, 260), "muted");
        file->setToolTip(asToolTip(path));
        column().addWidget(file);
    }
    if (isTrained(spec()) && inputCount(experiment()) > 1) {
        addInputsRow(owner);
    }
    addForm(withProminence(settings, true), owner);
    SettingsForm* more = addForm(withProminence(settings, false), owner);
    heading.addWidget(shown_);

    heading.addWidget(name_, 1);
    if (!withProminence(settings, false).empty()) {
        heading.addWidget(makeMoreLink(more, owner));
    }
    heading.addWidget(makeActions());
}

void NetworkCard::refresh() {
    Card::refresh();
    shown_->setChecked(spec().shown);
    name_->showText(toQt(spec().name));
    const auto showList = [this](QToolButton* link, const QString& list) {
        link->setText(asMenuText(fontMetrics().elidedText(list, Qt::ElideRight, 150)) + " ▾");
    };
    if (members_ != nullptr) {
        showList(members_, toQt(joined(*membersOf(spec()))));
    }
    if (inputs_ != nullptr) {
        QStringList seen;
        for (const int input : spec().inputs) {
            seen.append(toQt(columnNames(experiment()).at(input)));
        }
        showList(inputs_, seen.isEmpty() ? tr("all inputs") : seen.join(", "));
    }
}

void NetworkCard::addMembersRow() {
    members_ = addMenuRow(tr("Of"), tr("Members of network %1").arg(index_ + 1));
    connect(members_->menu(), &QMenu::aboutToShow, this, [this] {
        members_->menu()->clear();
        for (const std::string& name : namesOf(experiment().networks)) {
            QAction* action = members_->menu()->addAction(asMenuText(toQt(name)), this, [this, name] {
                document().edit(tr("Change Members"), [&](Experiment& whole) {
                    std::vector<std::string>& members = *membersOf(whole.networks.at(index_));
                    if (!takesSeveralMembers(spec())) {
                        members = {name};
                    } else if (std::erase(members, name) == 0) {
                        members.push_back(name);
                    }
                });
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(*membersOf(spec()), name) > 0);
            action->setVisible(name != spec().name);
        }
    });
}

void NetworkCard::addInputsRow(const QString& owner) {
    inputs_ = addMenuRow(tr("Sees"), tr("%1 Sees").arg(owner));
    inputs_->setToolTip(
        asToolTip(tr("A network that sees some inputs learns the posteriors given those alone.")));
    connect(inputs_->menu(), &QMenu::aboutToShow, this, [this] {
        const auto offer = [this](const QString& text, bool isChecked, std::vector<int> seen) {
            QAction* action =
                inputs_->menu()->addAction(asMenuText(text), this, [this, seen = std::move(seen)] {
                    document().edit(tr("Change Inputs"),
                                    [&](Experiment& whole) { whole.networks.at(index_).inputs = seen; });
                });
            action->setCheckable(true);
            action->setChecked(isChecked);
        };
        inputs_->menu()->clear();
        offer(tr("All inputs"), spec().inputs.empty(), {});
        const std::vector<InputColumn> columns = inputColumns(experiment());
        const auto seeable = static_cast<int>(std::ranges::count(columns, false, &InputColumn::isGiven));
        for (int input = 0; input < seeable; ++input) {
            offer(toQt(columns[input].name), std::ranges::count(spec().inputs, input) > 0,
                  toggledInput(spec().inputs, input, seeable));
        }
    });
}

QToolButton* NetworkCard::addMenuRow(const QString& label, const QString& accessibleName) {
    QLabel* shown = makeLabel(label);
    shown->setFixedWidth(92);
    QToolButton* link = makeMenuLink({}, accessibleName);
    QHBoxLayout& row = addRow();
    row.addWidget(shown);
    row.addWidget(link);
    row.addStretch();
    return link;
}

QToolButton* NetworkCard::makeActions() {
    QToolButton* link = makeMenuLink("⋯", tr("Actions for network %1").arg(index_ + 1));
    const auto addEdit = [&](const QString& text, const Document::Change& change) {
        link->menu()->addAction(text, this, [this, text, change] { document().edit(text, change); });
    };
    addEdit(tr("Duplicate Network"), [index = index_](Experiment& whole) {
        const NetworkSpec original = whole.networks.at(index);
        addNetwork(whole, original.name, original.options);
        whole.networks.back().inputs = original.inputs;
    });
    if (isTrained(spec())) {
        addEdit(tr("Restore Default Settings"), [index = index_](Experiment& whole) {
            NetworkSpec& network = whole.networks.at(index);
            if (ScriptOptions* script = scriptOf(network)) {
                script->parameters.clear();
            } else {
                network.options = defaultOptions(familyOf(network.options), whole);
            }
        });
    }
    addEdit(tr("Remove Network"), [index = index_](Experiment& whole) { removeNetwork(whole, index); });
    return link;
}

}  // namespace plab
