#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

#include "core/experiment/experiment.h"
#include "core/experiment/setup.h"

namespace plab {

/// Edits what a step says, shows and offers. What it sets is captured from the window.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    /// `take` is offered the step on OK, and throws an InputError to keep the dialog open.
    StepDialog(const Setup& setup, LessonStep step, std::function<void(const LessonStep&)> take,
               QWidget* parent);

    void accept() override;
    /// Asks first, if anything was typed or ticked.
    void reject() override;

private:
    QWidget* makeNumberMenu(const Setup& setup);
    QLayout* makeLists(const Experiment& experiment);
    LessonStep edited() const;

    LessonStep step_;
    LessonStep untouched_;  ///< As the dialog first gave it
    std::function<void(const LessonStep&)> take_;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLineEdit* question_ = new QLineEdit;
    QComboBox* timeline_ = new QComboBox;
    QListWidget* plots_ = new QListWidget;
    QListWidget* controls_ = new QListWidget;
    QListWidget* scores_ = new QListWidget;
};

}  // namespace plab
