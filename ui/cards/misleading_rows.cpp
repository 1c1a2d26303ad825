#include "ui/cards/misleading_rows.h"

#include <QHBoxLayout>

#include "core/edits/training_edits.h"
#include "core/problem/expected_targets.h"
#include "ui/state/document.h"
#include "ui/widgets/typed_values.h"

namespace plab {

MisleadingRows::MisleadingRows(Document& document)
    : Card(document),
      noise_(new ClassMatrixTable(
          document,
          {tr("Label noise matrix"),
           tr("The chance that a sample of the row's class gets the column's label."),
           tr("Change Label Noise"), "A chance",
           [](const Experiment& whole) -> Matrix { return labelChances(dataSpec(whole)).transpose(); },
           setLabelChance})) {
    setProperty("role", "");
    column().setContentsMargins({});
    byClass_->setAccessibleName(byClass_->text());
    connect(byClass_, &QCheckBox::clicked, this, [this] {
        this->document().edit(tr("Change Label Noise"), toggleNoiseByClass);
        refresh();
    });
    column().addWidget(byClass_);
    column().addWidget(caption_);
    column().addWidget(noise_);
    addKeepRows();
}

void MisleadingRows::addKeepRows() {
    keeps_->setAccessibleName(tr("Keep only part of the input"));
    keeps_->setToolTip(
        asToolTip(tr("Trains only on samples inside a range, whose ends can be dragged on the plot. The "
                     "scores stay those of the whole world.")));
    connect(keeps_, &QCheckBox::clicked, this, [this](bool isOn) {
        document().edit(tr("Change Kept Range"), [&](Experiment& whole) {
            if (isOn) {
                keepMiddleOf(whole, chosenInput());
            } else {
                whole.training.keep.set(chosenInput(), std::nullopt);
            }
        });
        refresh();
    });
    connect(input_, &QComboBox::activated, this, &MisleadingRows::refresh);
    QHBoxLayout& row = addRow();
    row.addWidget(keeps_);
    row.addWidget(input_, 1);
    auto* ends = new QHBoxLayout(ends_);
    ends->setContentsMargins({});
    for (const auto& [word, field] : {std::pair(tr("from"), low_), std::pair(tr("to"), high_)}) {
        ends->addWidget(makeLabel(word));
        ends->addWidget(field, 1);
    }
    column().addWidget(ends_);
}

TextField* MisleadingRows::makeEndField(const QString& name, double Interval::*end) {
    auto* field = new TextField(name, [this, name, end](const QString& text) {
        document().edit(tr("Change Kept Range"), [&](Experiment& whole) {
            if (std::optional<Interval> range = whole.training.keep.of(chosenInput())) {
                (*range).*end = typedNumber(text, name.toStdString());
                whole.training.keep.set(chosenInput(), range);
            }
        });
    });
    field->setAlignment(Qt::AlignRight);
    return field;
}

void MisleadingRows::refresh() {
    const TrainingSettings& training = experiment().training;
    byClass_->setChecked(!training.noiseByClass.empty());
    caption_->setVisible(byClass_->isChecked());
    noise_->setVisible(byClass_->isChecked());
    if (byClass_->isChecked()) {
        noise_->refresh();
    }

    if (input_->count() != inputCount(experiment())) {
        input_->clear();
        input_->addItems(QStringList(inputCount(experiment())));
        input_->setCurrentIndex(std::max(0, static_cast<int>(training.keep.ranges.size()) - 1));
    }
    for (int input = 0; const std::string& name : columnNames(experiment())) {
        const std::string given = givenName(document().contents().inputs, input).name;
        input_->setItemText(input, toQt(given.empty() ? name : given) +
                                       (training.keep.of(input) && input_->count() > 1 ? " ✓" : ""));
        ++input;
    }
    const std::optional<Interval> range = training.keep.of(chosenInput());
    keeps_->setChecked(range.has_value());
    ends_->setVisible(range.has_value());
    low_->showText(range ? shownNumber(range->low) : QString());
    high_->showText(range ? shownNumber(range->high) : QString());
}

}  // namespace plab
