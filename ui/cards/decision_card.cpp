#include "ui/cards/decision_card.h"

#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/experiment/sections.h"
#include "ui/cards/class_matrix_table.h"
#include "ui/state/session.h"

namespace plab {

namespace {

/// While it is fitted, the field shows the chosen network's. Setting it by hand ends the fitting, which would
/// otherwise override it.
void followFitting(Setting<Experiment>& temperature, const Session& session) {
    temperature.get = [&session](const Experiment& whole) {
        const ViewPtr& view = session.view();
        const std::optional<int> chosen =
            view && whole.decision.fitTemperature ? chosenNetwork(view->contents) : std::nullopt;
        const auto fitted =
            chosen ? view->scene.networks[*chosen].correction.parameters() : std::map<std::string, double>();
        return fitted.contains(Temperature::key) ? roundToDigits(fitted.at(Temperature::key), 3)
                                                 : whole.decision.temperature;
    };
    temperature.set = [set = temperature.set](Experiment& whole, const SettingValue& value) {
        set(whole, value);
        whole.decision.fitTemperature = false;
    };
}

Settings<Setup> boundarySetting() {
    Settings<Setup> settings =
        liftSettings<Setup>(viewSettings(), [](auto& setup) -> auto& { return setup.view; });
    std::erase_if(settings, [](const Setting<Setup>& setting) { return setting.info.key != "boundary"; });
    settings.front().applies = [](const Setup& setup) {
        return showsTruth(setup) && inputCount(setup.experiment) == 1 && setup.experiment.classes.size() == 2;
    };
    return settings;
}

}  // namespace

DecisionCard::DecisionCard(Session& session)
    : Card(session.document()),
      losses_(new ClassMatrixTable(
          document(),
          {tr("Loss matrix"), tr("The loss of deciding for the column's class when the row's class is true."),
           tr("Change Loss"), "A loss", [](const Experiment& whole) { return decisionRule(whole).loss; },
           setLossAndRejectByIt})) {
    Setting<Experiment> rejectionCost{
        {.label = tr("Reject cost").toStdString(),
         .help = tr("The cost of rejecting, when every error costs 1. The best threshold is 1 minus this "
                    "(Chow's rule).")
                     .toStdString(),
         .allowed = {0, 1},
         .slider = Slider::Linear,
         .usual = {0, 1}},
        [](const Experiment& whole) { return roundTo(1 - whole.decision.rejectBelow, 1e-9); },
        [](Experiment& whole, const SettingValue& cost) {
            whole.decision.rejectBelow = roundTo(1 - std::get<double>(cost), 1e-9);
        }};
    const auto hasCosts = [](const Experiment& whole) {
        return !whole.decision.loss.empty() || whole.decision.rejectCost;
    };
    rejectionCost.applies = std::not_fn(hasCosts);
    Settings<Experiment> others = withProminence(decisionSettings(), false);

    others.insert(others.begin(), rejectionCost);

    Settings<Experiment> first = withProminence(decisionSettings(), true);
    for (Setting<Experiment>& setting : first) {
        if (setting.info.key == "reject_below") {
            setting.applies = [](const Experiment& whole) { return !whole.decision.rejectsByCost(); };
        } else if (setting.info.key == "reject_cost") {
            setting.applies = hasCosts;
        } else if (setting.info.key == "temperature") {
            followFitting(setting, session);
        }
    }

    connect(&session, &Session::viewChanged, this, [this] {
        if (experiment().decision.fitTemperature) {
            Card::refresh();
        }
    });
    whyOff_->setWordWrap(true);
    column().addWidget(whyOff_);
    needingOneOfM_ = {addForm(first), addForm(boundarySetting()), losses_, positive_};
    positive_->setToolTip(asToolTip(
        tr("The class that sensitivity, specificity, the predictive values and the ROC curve are about.")));
    connect(positive_, &QComboBox::activated, this, [this](int index) {
        this->document().edit(tr("Change Positive Class"),
                              [index](Experiment& whole) { whole.decision.positive = index; });
    });
    QLabel* label = makeLabel(positive_->accessibleName());
    label->setMinimumWidth(94);
    QHBoxLayout& positiveRow = addRow();
    positiveRow.addWidget(label);
    positiveRow.addWidget(positive_, 1);
    column().addWidget(makeLabel(tr("Losses (row: true class; column: decision)"), "muted"));
    column().addWidget(losses_);
    QHBoxLayout& row = addRow();
    row.addWidget(makeLabel(tr("Bins, test set and more"), "muted"), 1);
    row.addWidget(makeMoreLink(addForm(others), tr("the decisions")));
}

void DecisionCard::refresh() {
    Card::refresh();
    losses_->refresh();
    const std::vector<ClassSpec>& classes = experiment().classes;
    if (positive_->count() != std::ssize(classes)) {
        positive_->clear();
        positive_->addItems(QStringList(std::ssize(classes)));
    }
    for (int c = 0; const ClassSpec& owner : classes) {
        positive_->setItemText(c++, toQt(owner.name));
    }
    positive_->setCurrentIndex(positiveClass(experiment()));
    whyOff_->setVisible(!isOneOfM(experiment()));
    for (QWidget* widget : needingOneOfM_) {
        widget->setEnabled(isOneOfM(experiment()));
    }
}

}  // namespace plab
