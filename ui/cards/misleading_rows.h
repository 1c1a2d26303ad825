#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include "ui/cards/card.h"
#include "ui/cards/class_matrix_table.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// This part of the training card holds label noise by class, and the kept range of each input.
class MisleadingRows : public Card {
    Q_OBJECT

public:
    explicit MisleadingRows(Document& document);
    void refresh() override;

private:
    void addKeepRows();
    TextField* makeEndField(const QString& name, double Interval::*end);
    int chosenInput() const { return std::clamp(input_->currentIndex(), 0, inputCount(experiment()) - 1); }

    QCheckBox* byClass_ = new QCheckBox(tr("Label noise by class"));
    QLabel* caption_ = makeLabel(tr("Chances (row: true class; column: label)"), "muted");
    ClassMatrixTable* noise_;
    QCheckBox* keeps_ = new QCheckBox(tr("Keep only part of"));
    QComboBox* input_ = makeChoice(tr("Input with a kept range"));
    QWidget* ends_ = new QWidget;
    TextField* low_ = makeEndField(tr("Kept from"), &Interval::low);
    TextField* high_ = makeEndField(tr("Kept up to"), &Interval::high);
};

}  // namespace plab
