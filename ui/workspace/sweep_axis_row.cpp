#include "ui/workspace/sweep_axis_row.h"

#include <QAbstractItemView>
#include <QBoxLayout>

#include "core/base/text.h"
#include "core/sweeps/sweep_choices.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/typed_values.h"

namespace plab {

SweepAxisRow::SweepAxisRow(Document& document, std::size_t axis)
    : document_(document),
      axis_(axis),
      setting_(makeChoice(tr("Varied setting %1").arg(axis + 1))),
      values_(new TextField(tr("Values %1").arg(axis + 1), [this](const QString& text) {
          document_.edit(tr("Change Sweep"), [&](Experiment& experiment) {
              experiment = withSweptAxes(document_.contents());
              experiment.sweep.vary.at(axis_).values = typedValues(text);
          });
      })) {
    QLabel* label = makeLabel(axis == 0 ? tr("Vary") : tr("and"));
    label->setFixedWidth(34);
    setting_->setFixedWidth(190);
    setting_->view()->setMinimumWidth(260);
    values_->setToolTip(tr("Values with commas between them, such as 0.01, 0.1 or [8], [8,8]"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(setting_);
    row->addWidget(values_, 1);
    connect(setting_, &QComboBox::activated, this, &SweepAxisRow::choose);
}

void SweepAxisRow::refresh() {
    const std::vector<SweepAxis> vary = withSweptAxes(document_.contents()).sweep.vary;
    const bool isUsed = axis_ < vary.size();
    std::vector<SweepChoice> choices = sweepChoices(document_.experiment());
    const auto isChosen = [&](const SweepChoice& choice) {
        return isUsed && choice.axis.path == vary[axis_].path;
    };
    if (isUsed && std::ranges::none_of(choices, isChosen)) {
        choices.push_back({vary[axis_].path, vary[axis_]});
    }
    offered_.clear();
    setting_->clear();
    setting_->addItem(tr("nothing"));
    for (const SweepChoice& choice : choices) {
        offered_.push_back(choice.axis);
        setting_->addItem(toQt(choice.label));
        if (isChosen(choice)) {
            setting_->setCurrentIndex(setting_->count() - 1);
        }
    }
    setting_->setEnabled(axis_ <= vary.size());
    values_->setEnabled(isUsed);
    values_->showText(isUsed ? toQt(joined(vary[axis_].values)) : QString());
}

void SweepAxisRow::choose(int index) {
    const std::optional<SweepAxis> chosen = index == 0 ? std::nullopt : std::optional(offered_.at(index - 1));
    document_.editContents(tr("Change Sweep"), [&](DocumentContents& contents) {
        contents.experiment = withSweptAxes(contents);
        std::vector<SweepAxis>& vary = contents.experiment.sweep.vary;
        vary.resize(std::max(vary.size(), axis_ + 1));
        if (!chosen) {
            vary.erase(vary.begin() + static_cast<std::ptrdiff_t>(axis_));
        } else if (vary[axis_].path != chosen->path) {
            vary[axis_] = *chosen;
        }
        if (vary.empty()) {  // Or its axes would come back
            contents.swept = std::nullopt;
        }
    });
    refresh();
}

}  // namespace plab
