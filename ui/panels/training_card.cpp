#include "ui/panels/training_card.h"

#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/training_spec.h"
#include "ui/theme.h"

namespace plab {

TrainingCard::TrainingCard(Document& document) : Card(document) {
    Settings<Experiment> settings = trainingSettings();
    settings.insert(settings.end() - 2, rootSettings().begin(), rootSettings().end());
    addForm(withProminence(settings, true));
    QHBoxLayout& row = addRow();
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row.addWidget(counts_, 1);
    row.addWidget(makeMoreLink(addForm(withProminence(settings, false)), tr("the training data")));
}

void TrainingCard::refresh() {
    Card::refresh();
    const auto [fewest, most] = std::ranges::minmax(dataSpec(experiment()).counts);
    if (most - fewest <= 1) {
        counts_->setText(
            (most == fewest ? tr("%1 per class") : tr("about %1 per class")).arg(toQt(countText(most))));
    } else {
        counts_->setText(tr("%1 to %2 per class").arg(toQt(countText(fewest)), toQt(countText(most))));
    }
}

}  // namespace plab
