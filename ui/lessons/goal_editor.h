#pragma once

#include "core/document/lesson.h"
#include "ui/widgets/decimal_box.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// One row of fields for a step's goal.
class GoalEditor : public QWidget {
    Q_OBJECT

public:
    explicit GoalEditor(const std::optional<Goal>& given);

    std::optional<Goal> goal() const;

private:
    std::string key() const { return score_->currentData().toString().toStdString(); }
    /// Returns 100 for a score that is typed as a percentage, and otherwise 1.
    double unit() const;
    void followScore();

    QComboBox* score_ = makeChoice(tr("Score of the goal"));
    QComboBox* side_ = makeChoice(tr("Side of the goal"));
    DecimalBox* bound_ = new DecimalBox;
};

}  // namespace plab
