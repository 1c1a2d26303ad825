#include "ui/cards/class_card.h"

#include "core/base/limits.h"
#include "core/edits/edits.h"
#include "core/lessons/controls.h"
#include "ui/cards/component_rows.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/deferred.h"
#include "ui/widgets/swatches.h"

namespace plab {

ClassCard::ClassCard(Document& document, int index) : Card(document), index_(index) {
    addHeading();
    addForm({priorSetting(index)}, tr("Class %1").arg(index + 1), 46);
    // In a large problem every component waits until it is scrolled into view.
    const bool isLarge =
        std::ranges::any_of(likelihoodsOf(experiment()), [](const Mixture& own) { return own.size() > 4; });
    for (int component = 0; component < std::ssize(mixture()); ++component) {
        auto* place = new Deferred(80, [this, component] {
            auto* rows = new ComponentRows(this->document(), index_, component);
            rows->refresh();
            refreshers_.emplace_back([rows] { rows->refresh(); });
            return rows;
        });
        if (!isLarge) {
            place->makeNow();
        }
        connect(place, &Deferred::made, this, &Card::grew);
        column().addWidget(place);
    }
}

void ClassCard::refresh() {
    Card::refresh();
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

void ClassCard::addHeading() {
    auto* name = new TextField(tr("Class %1 name").arg(index_ + 1), [this](const QString& text) {
        document().edit(tr("Rename Class"),
                        [&](Experiment& whole) { renameClass(whole, index_, text.trimmed().toStdString()); });
    });
    name->setProperty("role", "name");
    QToolButton* add = makeLink(tr("+ Component"), tr("Add a component to class %1").arg(index_ + 1));
    add->setToolTip(
        asToolTip(tr("Makes the likelihood a mixture. You can also double-click on the likelihoods.")));
    add->setEnabled(mixture().size() < limits::components);
    connect(add, &QToolButton::clicked, this, [this] {
        document().edit(tr("Add Component"), [this](Experiment& whole) {
            addComponent(ownProblem(whole).likelihoods.at(index_));
        });
    });
    QToolButton* remove = makeLink("✕", tr("Remove class %1").arg(index_ + 1));
    remove->setToolTip(tr("Remove this class"));
    connect(remove, &QToolButton::clicked, this, [this] {
        document().edit(tr("Remove Class"), [this](Experiment& whole) { removeClass(whole, index_); });
    });
    refreshers_.emplace_back([this, name, remove] {
        name->showText(toQt(spec().name));
        remove->setEnabled(experiment().classes.size() > limits::fewestClasses);
    });

    QHBoxLayout& row = addRow();
    row.addWidget(Swatch::ofClass(spec().colour));
    row.addWidget(name, 1);
    row.addWidget(add);
    row.addWidget(remove);
}

}  // namespace plab
