#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

#include "core/document/lesson.h"
#include "ui/lessons/goal_editor.h"
#include "ui/lessons/quoting_field.h"
#include "ui/lessons/tick_list.h"
#include "ui/render/slide_painter.h"
#include "ui/state/job.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// Edits what a step says, shows and offers. What it sets is captured from the window.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    /// `take` is offered the step on OK, and throws an InputError to keep the dialog open.
    StepDialog(Setup setup, LessonStep step, std::function<void(const LessonStep&)> take, QWidget* parent);

    void accept() override;
    /// Asks first, if anything was typed or ticked.
    void reject() override;

private:
    QWidget* makeNumberMenu();
    QLayout* makeLists();
    void showFaults();
    void keepPlotsApart(const QListWidgetItem* ticked);
    void startPreview();
    LessonStep edited() const;

    Setup setup_;
    LessonStep step_;
    LessonStep untouched_;  ///< As the dialog first gave it
    std::function<void(const LessonStep&)> take_;
    QLineEdit* title_ = new QLineEdit;
    QuotingField* text_ = new QuotingField(tr("Text"), step_.text, 5, setup_);
    QuotingField* question_ = new QuotingField(tr("Question"), step_.question, 2, setup_);
    QuotingField* equation_ = new QuotingField(tr("Equation"), step_.equation, 2, setup_);
    QuotingField* inUse_ = text_;

    QLabel* faults_ = makeLabel({}, "warning");
    QCheckBox* isForTeacher_ =
        new QCheckBox(tr("An answer or advice on &marking: leave it out of the copy for students"));
    QComboBox* timeline_ = new QComboBox;
    GoalEditor* goal_ = new GoalEditor(step_.goal);
    TickList* plots_ = nullptr;
    TickList* controls_ = nullptr;
    TickList* scores_ = nullptr;
    QComboBox* arrangement_ = makeChoice(tr("Arrangement of the plots"));
    QLabel* preview_ = makeLabel({});
    QTimer previewSoon_;
    SlidePainter previewer_;  ///< Used by the job's thread alone
    Job<QImage> job_{
        [this](const std::optional<QImage>& image) {
            if (image) {
                preview_->setPixmap(QPixmap::fromImage(*image));
            }
        },
        [this](const std::exception& error) { preview_->setText(QString::fromUtf8(error.what())); }};
};

}  // namespace plab
