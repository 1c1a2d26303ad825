#include "ui/cards/training_card.h"

#include <QRegularExpression>

#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/source/source.h"
#include "core/experiment/training_spec.h"
#include "ui/cards/misleading_rows.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/typed_values.h"

namespace plab {

TrainingCard::TrainingCard(Document& document, const Actions& actions)
    : Card(document), misleading_(new MisleadingRows(document)) {
    Settings<Experiment> settings = trainingSettingsFor(experiment());
    settings.insert(settings.end() - 2, rootSettings().begin(), rootSettings().end());
    Settings<Experiment> first = withProminence(settings, true);
    first.insert(first.end(), drawsSettings().begin(), drawsSettings().end());
    first.back().applies = [](const Experiment& whole) { return whole.draws.count > 1; };
    addForm(first, {}, 56);
    warning_->setWordWrap(true);
    column().addWidget(warning_);
    QHBoxLayout& row = addRow();
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row.addWidget(linkFor(actions.newData));
    row.addStretch();
    auto* more = new QWidget;
    auto* rows = new QVBoxLayout(more);
    rows->setContentsMargins({});
    rows->addWidget(counts_);
    // A table does not tell what its own model was trained with, so there the shares have to be given.
    const bool asksForShares = std::ranges::any_of(inputColumns(experiment()), &InputColumn::isGiven);
    if (asksForShares) {
        column().insertLayout(1, makeMixRow());
    } else {
        rows->addLayout(makeMixRow());
    }
    rows->addWidget(addForm(withProminence(settings, false)));
    rows->addWidget(misleading_);
    column().addWidget(more);
    row.addWidget(makeMoreLink(more, tr("the training data")));
}

QLayout* TrainingCard::makeMixRow() {
    QLabel* label = makeLabel(tr("Class shares"));
    label->setFixedWidth(94);
    mix_->setPlaceholderText(phrasesFor(experiment()).usualMix);
    mix_->setToolTip(
        asToolTip(tr("The proportions of the classes in the training set, such as 1 : 1. Left empty, each "
                     "class is as common in training as its prior says.")));
    connect(balance_, &QToolButton::clicked, this, [this] {
        document().edit(tr("Change Class Shares"), [wasBalanced = isBalanced()](Experiment& whole) {
            whole.training.priors.assign(wasBalanced ? 0 : whole.classes.size(), 1);
        });
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(label);
    row->addWidget(mix_, 1);
    row->addWidget(balance_);
    return row;
}

void TrainingCard::proposeMix(const QString& text) {
    static const QRegularExpression separators(R"(,\s+|[\s:;]+)");
    document().edit(tr("Change Class Shares"), [&](Experiment& whole) {
        whole.training.priors.clear();
        for (const QString& part : text.split(separators, Qt::SkipEmptyParts)) {
            whole.training.priors.push_back(typedNumber(part, "A class's share"));
        }
    });
}

bool TrainingCard::isBalanced() const {
    const std::vector<double>& priors = experiment().training.priors;
    return !priors.empty() && std::ranges::min(priors) == std::ranges::max(priors);
}

void TrainingCard::refresh() {
    Card::refresh();
    misleading_->refresh();
    QStringList proportions;
    for (const double proportion : experiment().training.priors) {
        proportions.append(shownNumber(proportion));
    }
    mix_->showText(proportions.join(" : "));
    balance_->setText(isBalanced() ? tr("Reset") : tr("Equal"));
    warning_->setText(toQt(unseenClassesNote(experiment())));
    warning_->setVisible(!warning_->text().isEmpty());
    const auto [fewest, most] = std::ranges::minmax(dataSpec(experiment()).counts);
    if (!experiment().training.keep.isAll()) {
        counts_->setText(tr("only from the kept range"));
    } else if (most - fewest <= 1) {
        counts_->setText(
            (most == fewest ? tr("%1 per class") : tr("about %1 per class")).arg(toQt(countText(most))));
    } else {
        counts_->setText(tr("%1 to %2 per class").arg(toQt(countText(fewest)), toQt(countText(most))));
    }
}

}  // namespace plab
