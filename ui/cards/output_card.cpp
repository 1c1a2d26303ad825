#include "ui/cards/output_card.h"

#include <QMenu>

#include "core/edits/edits.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/swatches.h"

namespace plab {

OutputCard::OutputCard(Document& document, int index)
    : Card(document),
      index_(index),
      name_(new TextField(tr("Output %1 name").arg(index + 1),
                          [this](const QString& text) {
                              this->document().edit(tr("Rename Output"), [&](Experiment& whole) {
                                  whole.outputs.at(index_).name = text.trimmed().toStdString();
                              });
                          })),
      members_(makeMenuLink(tr("Classes ▾"), tr("Classes of output %1").arg(index + 1))) {
    name_->setProperty("role", "name");
    QToolButton* remove = makeLink("✕", tr("Remove output %1").arg(index + 1));
    remove->setToolTip(tr("Remove this output"));
    connect(remove, &QToolButton::clicked, this, [this] {
        this->document().edit(tr("Remove Output"), [this](Experiment& whole) {
            whole.outputs.erase(whole.outputs.begin() + index_);
        });
    });
    connect(members_->menu(), &QMenu::aboutToShow, this, &OutputCard::fillMenu);
    QHBoxLayout& row = addRow();
    row.addWidget(Swatch::ofClass(outputColour(experiment(), index)));
    row.addWidget(name_, 1);
    row.addWidget(members_);
    row.addWidget(remove);
}

void OutputCard::refresh() {
    name_->showText(toQt(experiment().outputs.at(index_).name));
}

void OutputCard::fillMenu() {
    members_->menu()->clear();
    for (int c = 0; c < std::ssize(experiment().classes); ++c) {
        QAction* action =
            members_->menu()->addAction(asMenuText(toQt(experiment().classes[c].name)), this, [this, c] {
                document().edit(tr("Change Output"),
                                [&](Experiment& whole) { toggleMember(whole, index_, c); });
            });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(experiment().outputs.at(index_).classes, c) > 0);
    }
}

}  // namespace plab
