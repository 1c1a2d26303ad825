#include "ui/cards/component_rows.h"

#include <QComboBox>
#include <QToolButton>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/edits.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/settings_form.h"
#include "ui/widgets/typed_values.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

SettingInfo shareInfo(const QString& label, const QString& help) {
    return {.label = label.toStdString(),
            .help = help.toStdString(),
            .allowed = {0, 1},
            .slider = Slider::Linear,
            .usual = {0, 1}};
}

}  // namespace

ComponentRows::ComponentRows(Document& document, int index, int component) : Card(document), index_(index) {
    setProperty("role", "");
    column().setContentsMargins({});
    const bool isMixture = spec().likelihood.size() > 1;
    if (isMixture) {
        auto* rule = new QFrame;
        rule->setProperty("role", "rule");
        rule->setFixedHeight(1);
        column().addWidget(rule);
    }
    spec().likelihood[component].second ? addPlaneRows(component) : addComponentRow(component);
    if (std::holds_alternative<Drawn>(spec().likelihood[component].shape)) {
        addPenRow();
    }
    if (isMixture) {
        addWeightRow(component);
    }
}

void ComponentRows::refresh() {
    Card::refresh();
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

void ComponentRows::editClass(const QString& description, const std::function<void(ClassSpec&)>& change) {
    document().edit(description, [&](Experiment& whole) { change(whole.classes.at(index_)); });
}

void ComponentRows::addComponentRow(int component) {
    const QString owner = tr("Class %1 component %2").arg(index_ + 1).arg(component + 1);
    const plab::Shape& shape = spec().likelihood[component].shape;
    QComboBox* kind = makeChoice(tr("%1 kind").arg(owner));
    for (const ShapeKind& each : shapeKinds()) {
        kind->addItem(toQt(each.label));
    }
    kind->setCurrentIndex(static_cast<int>(shape.index()));
    kind->setFixedWidth(84);
    connect(kind, &QComboBox::activated, this, [this, component](int chosen) {
        document().editWork(tr("Change Component"), [&](Work& work) {
            ClassSpec& edited = work.experiment.classes.at(index_);
            changeKind(edited.likelihood.at(component), chosen);
            if (std::holds_alternative<Drawn>(edited.likelihood[component].shape)) {
                work.view.drawing = edited.name;
            }
        });
    });
    QHBoxLayout& row = addRow();
    row.addWidget(kind);

    for (int i = 0; const std::string& parameter : kindOf(shape).parameters) {
        auto* field = new TextField(
            owner + " " + toQt(parameter), [this, component, i, parameter](const QString& text) {
                editClass(tr("Change %1").arg(toQt(parameter)), [&](ClassSpec& edited) {
                    plab::Shape& changed = edited.likelihood.at(component).shape;
                    std::vector<double> values = parameterValues(changed);
                    values.at(i) = typedNumber(text, parameter);
                    changed = withParameters(changed, values);
                });
            });
        field->setAlignment(Qt::AlignRight);
        refreshers_.emplace_back([this, field, component, i] {
            field->showText(shownNumber(parameterValues(spec().likelihood.at(component).shape).at(i)));
        });
        row.addWidget(makeLabel(toQt(parameter)));
        row.addWidget(field, 1);
        ++i;
    }
}

void ComponentRows::addPenRow() {
    QToolButton* pen = makeLink({}, tr("Draw class %1").arg(index_ + 1));
    connect(pen, &QToolButton::clicked, this, [this] {
        ViewSettings view = document().view();
        view.drawing = view.drawing == spec().name ? "" : spec().name;
        document().setView(view);
    });
    refreshers_.emplace_back([this, pen] {
        pen->setText(document().view().drawing == spec().name ? tr("✓ Finish drawing")
                                                              : tr("✎ Draw on the plot"));
    });
    addRow().addWidget(pen, 0, Qt::AlignLeft);
}

void ComponentRows::addPlaneRows(int component) {
    const QString owner = tr("Class %1 component %2").arg(index_ + 1).arg(component + 1);
    QHBoxLayout& row = addRow();
    const auto addField = [&](const QString& name, int digits, const auto& reach) {
        auto* field = new TextField(owner + " " + name, [this, component, name, reach](const QString& text) {
            editClass(tr("Change %1").arg(name), [&](ClassSpec& edited) {
                reach(edited.likelihood.at(component)) = typedNumber(text, name.toStdString());
            });
        });
        field->setAlignment(Qt::AlignRight);
        field->setToolTip(name);
        refreshers_.emplace_back([this, field, component, digits, reach] {
            field->showText(toQt(shortText(reach(spec().likelihood.at(component)), digits)));
        });
        row.addWidget(field, 1);
    };
    row.addWidget(makeLabel(tr("mean")));
    addField(tr("mean of x1"), 12, [](auto& part) -> auto& { return std::get<Gaussian>(part.shape).mean; });
    addField(tr("mean of x2"), 12, [](auto& part) -> auto& { return part.second->mean; });
    row.addWidget(makeLabel(tr("sd")));
    addField(tr("sd of x1"), 3, [](auto& part) -> auto& { return std::get<Gaussian>(part.shape).sd; });
    addField(tr("sd of x2"), 3, [](auto& part) -> auto& { return part.second->sd; });

    const Settings<SecondInput> correlation{
        bindSetting(&SecondInput::correlation,
                    {.label = tr("Correlation").toStdString(),
                     .help = tr("Between the two inputs, within this component.").toStdString(),
                     .allowed = {-limits::correlation, limits::correlation},
                     .slider = Slider::Linear,
                     .usual = {-0.99, 0.99}})};
    addForm(liftSettings<Experiment>(correlation,
                                     [index = index_, component](auto& whole) -> auto& {
                                         return *whole.classes.at(index).likelihood.at(component).second;
                                     }),
            owner, 46);
}

void ComponentRows::addWeightRow(int component) {
    const Setting<Experiment> weight{
        shareInfo(tr("Weight"), tr("This component's share of the class.")),
        [index = index_, component](const Experiment& whole) {
            return roundToDigits(
                weightShare(whole.classes.at(index), whole.classes.at(index).likelihood.at(component)), 3);
        },
        [index = index_, component](Experiment& whole, const SettingValue& value) {
            setWeightShare(whole.classes.at(index), component, std::get<double>(value));
        }};
    const QString owner = tr("Class %1 component %2").arg(index_ + 1).arg(component + 1);
    SettingsForm* form = addForm({weight}, owner, 46);
    column().removeWidget(form);
    QToolButton* remove = makeLink("✕", tr("Remove %1").arg(owner));
    remove->setToolTip(tr("Remove this component"));
    connect(remove, &QToolButton::clicked, this, [this, component] {
        editClass(tr("Remove Component"),
                  [&](ClassSpec& edited) { edited.likelihood.erase(edited.likelihood.begin() + component); });
    });
    QHBoxLayout& row = addRow();
    row.addWidget(form, 1);
    row.addWidget(remove);
}

}  // namespace plab
