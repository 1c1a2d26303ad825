#include "ui/cards/component_rows.h"

#include <QComboBox>
#include <QToolButton>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/settings_form.h"
#include "ui/widgets/typed_values.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

Mixture& mixtureIn(Experiment& experiment, int index) {
    return ownProblem(experiment).likelihoods.at(index);
}

}  // namespace

ComponentRows::ComponentRows(Document& document, int index, int component)
    : Card(document), index_(index), component_(component) {
    setProperty("role", "");
    column().setContentsMargins({});
    if (mixture().size() > 1) {
        auto* rule = new QFrame;
        rule->setProperty("role", "rule");
        rule->setFixedHeight(1);
        column().addWidget(rule);
    }
    QHBoxLayout& row = addRow();
    if (inputCount(shape()) == 1) {
        row.addWidget(makeKindBox());
    }
    for (std::size_t place = 0; const ShapeField& field : fieldsOf(shape())) {
        if (field.isByInput()) {
            row.addWidget(makeLabel(toQt(field.key)));
            for (std::size_t input = 0; input < field.values.size(); ++input) {
                row.addWidget(makeField(field, place, input), 1);
            }
        } else {
            field.role == ShapeField::Role::Heights ? addPenRow() : addCorrelationRow();
        }
        ++place;
    }
    if (mixture().size() > 1) {
        addWeightRow();
    }
}

void ComponentRows::refresh() {
    Card::refresh();
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

QWidget* ComponentRows::makeKindBox() {
    QComboBox* kind = makeChoice(tr("%1 kind").arg(owner_));
    for (const plab::Shape& each : standardShapes()) {
        kind->addItem(kindOf(each).label);
    }
    kind->setCurrentIndex(static_cast<int>(shape().index()));
    kind->setFixedWidth(84);
    connect(kind, &QComboBox::activated, this, [this](int chosen) {
        document().editContents(tr("Change Component"), [&](DocumentContents& contents) {
            Component& edited = mixtureIn(contents.experiment, index_).at(component_);
            changeKind(edited, chosen);
            contents.view.drawing =
                std::holds_alternative<Drawn>(edited.shape) ? className() : contents.view.drawing;
        });
    });
    return kind;
}

QWidget* ComponentRows::makeField(const ShapeField& field, std::size_t place, std::size_t input) {
    const bool isAlone = field.values.size() == 1;
    const QString name = isAlone ? toQt(field.key) : tr("%1 of x%2").arg(toQt(field.key)).arg(input + 1);
    auto* editor = new TextField(owner_ + " " + name, [=, this](const QString& text) {
        document().edit(tr("Change %1").arg(name), [&](Experiment& whole) {
            ShapeFields fields = fieldsOf(shape());
            fields.at(place).values.at(input) = typedNumber(text, name.toStdString());
            mixtureIn(whole, index_).at(component_).shape = withFields(shape(), fields);
        });
    });
    editor->setAlignment(Qt::AlignRight);
    editor->setToolTip(isAlone ? QString() : name);
    refreshers_.emplace_back([=, this, digits = field.role == ShapeField::Role::Width ? 3 : 12] {
        const double value = fieldsOf(shape()).at(place).values.at(input);
        editor->showText(isAlone ? shownNumber(value) : toQt(shortText(value, digits)));
    });
    return editor;
}

void ComponentRows::addPenRow() {
    QToolButton* pen = makeLink({}, tr("Draw class %1").arg(index_ + 1));
    connect(pen, &QToolButton::clicked, this, [this] {
        ViewSettings view = document().view();
        view.drawing = view.drawing == className() ? "" : className();
        document().setView(view);
    });
    refreshers_.emplace_back([this, pen] {
        pen->setText(document().view().drawing == className() ? tr("✓ Finish drawing")
                                                              : tr("✎ Draw on the plot"));
    });
    addRow().addWidget(pen, 0, Qt::AlignLeft);
}

void ComponentRows::addCorrelationRow() {
    const Setting<Experiment> correlation{
        {.label = tr("Correlation").toStdString(),
         .help = tr("Between the two inputs, within this component.").toStdString(),
         .allowed = {-limits::correlation, limits::correlation},
         .slider = Slider::Linear,
         .usual = {-0.99, 0.99}},
        [this](const Experiment&) { return correlationOf(shape()); },
        [this](Experiment& whole, const SettingValue& value) {
            mixtureIn(whole, index_).at(component_).shape = withCorrelation(shape(), std::get<double>(value));
        }};
    addForm({correlation}, owner_, 46);
}

void ComponentRows::addWeightRow() {
    const Setting<Experiment> weight{
        {.label = tr("Weight").toStdString(),
         .help = tr("This component's share of the class.").toStdString(),
         .allowed = {0, 1},
         .slider = Slider::Linear,
         .usual = {0, 1}},
        [this](const Experiment&) {
            return roundToDigits(weightProportion(mixture(), mixture().at(component_)), 3);
        },
        [this](Experiment& whole, const SettingValue& value) {
            setWeightProportion(mixtureIn(whole, index_), component_, std::get<double>(value));
        }};
    SettingsForm* form = addForm({weight}, owner_, 46);
    column().removeWidget(form);
    QToolButton* remove = makeLink("✕", tr("Remove %1").arg(owner_));
    remove->setToolTip(tr("Remove this component"));
    connect(remove, &QToolButton::clicked, this, [this] {
        document().edit(tr("Remove Component"), [this](Experiment& whole) {
            mixtureIn(whole, index_).erase(mixtureIn(whole, index_).begin() + component_);
        });
    });
    QHBoxLayout& row = addRow();
    row.addWidget(form, 1);
    row.addWidget(remove);
}

}  // namespace plab
