#include "ui/cards/problem/class_card.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/lessons/controls.h"
#include "ui/cards/problem/component_rows.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"

namespace plab {

namespace {

/// What decides the fields that each component has.
std::vector<std::string> formsOf(const Mixture& mixture) {
    std::vector<std::string> forms;
    for (const auto& [shape, weight] : mixture) {
        forms.push_back(kindOf(shape).key + std::to_string(inputCount(shape)) +
                        (hasField(shape, ShapeField::Role::Covariance) ? "full" : "") +
                        (inputCount(shape) == 2 && (isBit(shape, 0) || isBit(shape, 1)) ? "bits" : ""));
    }
    return forms;
}

std::string summaryOf(const Shape& shape) {
    const std::string kind = kindOf(shape).label;
    const Index inputs = inputCount(shape);
    if (const Index points = verticesOf(shape).cols(); points > 0) {
        return kind + " of " + countText(points, "point");
    }
    if (inputs > 2) {
        return std::ssize(KnownProblem{{{{shape}}}}.bits()) == inputs
                   ? countText(inputs, "bit")
                   : kind + " in " + countText(inputs, "input");
    }
    return kind + " at " + shortText(levelOf(shape, 0)) +
           (inputs > 1 ? ", " + shortText(levelOf(shape, 1)) : "");
}

}  // namespace

ClassCard::ClassCard(Document& document, int index) : Card(document), index_(index) {
    connect(&document, &Document::replaced, this, [this] {
        forms_.clear();
        chosen_ = std::min(chosen_, 0);
    });
    addHeading();
    addForm({priorSetting(index)}, tr("Class %1").arg(index + 1), 46);
}

void ClassCard::refresh() {
    Card::refresh();
    if (std::vector<std::string> forms = formsOf(mixture()); forms != forms_) {
        const int last = static_cast<int>(forms.size()) - 1;
        chosen_ = !forms_.empty() && forms.size() > forms_.size() ? last : std::min(chosen_, last);
        forms_ = std::move(forms);
        listComponents();
    }
    for (const auto* some : {&refreshers_, &listRefreshers_}) {
        for (const auto& refresher : *some) {
            refresher();
        }
    }
}

void ClassCard::chooseComponent(int component) {
    if (component != chosen_ && component < std::ssize(mixture())) {
        chosen_ = component;
        listComponents();
        refresh();
    }
}

void ClassCard::listComponents() {
    listRefreshers_.clear();
    if (list_ != nullptr) {
        column().removeWidget(list_);
    }
    retire(std::exchange(list_, new QWidget));
    auto* lines = new QVBoxLayout(list_);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    const bool hasLines = mixture().size() > 1;
    for (int component = 0; component < std::ssize(mixture()); ++component) {
        if (hasLines) {
            lines->addWidget(makeLine(component), 0, Qt::AlignLeft);
        }
        if (component == chosen_ || !hasLines) {
            auto* rows = new ComponentRows(document(), index_, component);
            listRefreshers_.emplace_back([rows] { rows->refresh(); });
            lines->addWidget(rows);
        }
    }
    column().addWidget(list_);
    emit grew();
}

QToolButton* ClassCard::makeLine(int component) {
    const QString name = tr("Choose class %1 component %2").arg(index_ + 1).arg(component + 1);
    QToolButton* line = makeLink({}, name);
    line->setObjectName(name);
    connect(line, &QToolButton::clicked, this, [this, component, name] {
        chosen_ = chosen_ == component ? -1 : component;
        listComponents();
        refresh();
        list_->findChild<QToolButton*>(name)->setFocus();
    });
    listRefreshers_.emplace_back([this, line, component] {
        const Component& own = mixture().at(component);
        const std::string weight =
            mixture().size() > 1 ? " · " + percentText(weightProportion(mixture(), own), 0) : "";
        line->setText((component == chosen_ ? "▾ " : "▸ ") + toQt(summaryOf(own.shape) + weight));
    });
    return line;
}

void ClassCard::addHeading() {
    auto* name = new TextField(tr("Class %1 name").arg(index_ + 1), [this](const QString& text) {
        document().edit(tr("Rename Class"),
                        [&](Experiment& whole) { renameClass(whole, index_, text.trimmed().toStdString()); });
    });

    QToolButton* add = makeLink(tr("+ Component"), tr("Add a component to class %1").arg(index_ + 1));
    add->setToolTip(
        asToolTip(tr("Makes the likelihood a mixture. You can also double-click on the likelihoods.")));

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
    refreshers_.emplace_back([this, name, add, remove] {
        add->setEnabled(mixture().size() < limits::components);
        name->showText(toQt(spec().name));
        remove->setEnabled(experiment().classes.size() > limits::fewestClasses);
    });

    QHBoxLayout& row = addRow();

    row.addWidget(name, 1);
    row.addWidget(add);
    row.addWidget(remove);
}

}  // namespace plab
