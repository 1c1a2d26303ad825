#include "ui/lessons/goal_editor.h"

#include <QHBoxLayout>

#include "core/analysis/score_list.h"
#include "core/base/text.h"
#include "ui/style/theme.h"

namespace plab {

GoalEditor::GoalEditor(const std::optional<Goal>& given) {
    score_->addItem(tr("None"));
    for (const ScoreInfo& info : scoreList()) {
        if (info.member != &Scores::priorDivergence) {
            score_->addItem(toQt(info.heading), toQt(info.key));
        }
    }
    side_->addItems({tr("at most"), tr("at least")});
    bound_->setAccessibleName(tr("Bound of the goal"));
    bound_->setDecimals(5);
    bound_->setRange(-1e6, 1e6);
    if (given) {
        score_->setCurrentIndex(score_->findData(toQt(given->score)));
        side_->setCurrentIndex(given->isLeast ? 1 : 0);
        bound_->setValue(given->bound * unit());
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(score_, 2);
    row->addWidget(side_, 1);
    row->addWidget(bound_, 1);
    setFocusProxy(score_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(score_, &QComboBox::currentIndexChanged, this, [this] {
        side_->setCurrentIndex(!key().empty() && scoreInfo(key()).isBetterHigh() ? 1 : 0);
        followScore();
    });
    followScore();
}

std::optional<Goal> GoalEditor::goal() const {
    if (key().empty()) {
        return std::nullopt;
    }
    return Goal{key(), roundToDigits(bound_->value() / unit(), 12), side_->currentIndex() == 1};
}

double GoalEditor::unit() const {
    return !key().empty() && scoreInfo(key()).isProportion ? 100 : 1;
}

void GoalEditor::followScore() {
    side_->setEnabled(!key().empty());
    bound_->setEnabled(!key().empty());
    bound_->setSuffix(unit() > 1 ? "%" : "");
}

}  // namespace plab
