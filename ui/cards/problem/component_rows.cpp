#include "ui/cards/problem/component_rows.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QToolButton>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/edits/path_edits.h"
#include "ui/cards/problem/component_table.h"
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
    QHBoxLayout& row = addRow();
    row.addWidget(makeKindBox());
    const bool fitsInRows =
        canBeFactor(shape()) && !hasField(shape(), ShapeField::Role::Covariance) && inputCount(shape()) <= 2;
    const bool isInTable = !fitsInRows;
    addFields(row, isInTable);
    if (isInTable) {
        addTable(row);
    }
    if (inputCount(shape()) == 2 && KnownProblem{{mixture()}}.bits().empty()) {
        row.addStretch();
        row.addWidget(makePenLink());
    }
    if (mixture().size() > 1) {
        addWeightRow();
    }
}

/// Beside the kind there is room for two numbers.
void ComponentRows::addFields(QHBoxLayout& row, bool isInTable) {
    QHBoxLayout* place = inputCount(shape()) > 1 && !isInTable ? &addRow() : &row;
    const ShapeFields fields = fieldsOf(shape());
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const ShapeField& field = fields[i];
        if (field.role == ShapeField::Role::Correlation) {
            addCorrelationRow();
        } else if (field.role == ShapeField::Role::Heights) {
            addRow().addWidget(makePenLink(), 0, Qt::AlignLeft);
        } else if (field.role == ShapeField::Role::Number || !isInTable) {
            if (i == 2) {
                place = &addRow();
            }
            place->addWidget(makeLabel(toQt(field.key)));
            for (std::size_t input = 0; input < field.values.size(); ++input) {
                place->addWidget(makeField(field, i, input), 1);
            }
        }
    }
}

void ComponentRows::addTable(QHBoxLayout& heading) {
    auto* table = new ComponentTable(document(), index_, component_);
    table->setAccessibleName(tr("%1 numbers").arg(owner_));
    refreshers_.emplace_back([table] { table->refresh(); });
    column().insertWidget(1, table);
    const bool isFull = hasField(shape(), ShapeField::Role::Covariance);
    if (isFull || hasField(shape(), ShapeField::Role::Correlation)) {
        QToolButton* other = makeLink(isFull ? tr("Deviations only") : tr("Full covariance"),
                                      tr("%1 form of covariance").arg(owner_));
        connect(other, &QToolButton::clicked, this, [this] {
            document().edit(tr("Change Covariance"), [this](Experiment& whole) {
                mixtureIn(whole, index_).at(component_).shape = withOtherCovariance(shape());
            });
        });
        heading.addWidget(other);
    }
    if (inputCount(shape()) != 2 && verticesOf(shape()).cols() == 0) {
        heading.addStretch();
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
        const bool isBits = inputCount(shape()) > 1 && isBit(each);
        const bool suits = inputCount(shape()) > 1 ? takesSeveralInputs(each)
                                                   : each.index() == 0 || !takesSeveralInputs(each);
        if (suits || isBits || each.index() == shape().index()) {
            kind->addItem(isBits ? tr("Bits") : kindOf(each).label, static_cast<int>(each.index()));
        }
    }
    refreshers_.emplace_back(
        [this, kind] { kind->setCurrentIndex(kind->findData(static_cast<int>(shape().index()))); });
    kind->setFixedWidth(inputCount(shape()) > 1 ? 112 : 84);
    kind->view()->setMinimumWidth(112);
    connect(kind, &QComboBox::activated, this, [this, kind](int chosen) {
        document().editContents(tr("Change Component"), [&](DocumentContents& contents) {
            changeKind(ownProblem(contents.experiment), index_, component_, kind->itemData(chosen).toInt());
            const Component& edited = mixtureIn(contents.experiment, index_).at(component_);
            if (hasField(edited.shape, ShapeField::Role::Heights)) {
                contents.view.drawing = className();
            }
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

QWidget* ComponentRows::makePenLink() {
    QToolButton* pen = makeLink({}, tr("Draw class %1").arg(index_ + 1));
    connect(pen, &QToolButton::clicked, this, [this] {
        ViewSettings view = document().view();
        view.drawing = view.drawing == className() ? "" : className();
        document().setView(view);
    });
    refreshers_.emplace_back([this, pen] {
        const bool isDrawing = document().view().drawing == className();
        if (inputCount(shape()) == 1) {
            pen->setText(isDrawing ? tr("✓ Finish drawing") : tr("✎ Draw on the plot"));
            return;
        }
        pen->setText(isDrawing ? tr("✓ Finish") : tr("✎ Draw"));
        pen->setToolTip(tr("Replace this class by a path that you draw with the mouse"));
        pen->setEnabled(takesPaths(experiment()));
    });
    return pen;
}

void ComponentRows::addCorrelationRow() {
    const Setting<Experiment> correlation{
        {.label = tr("Correlation").toStdString(),
         .help = tr("Between every two inputs, within this component.").toStdString(),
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
