#include "ui/lessons/lesson_panel.h"

#include "core/base/text.h"
#include "core/lessons/controls.h"
#include "core/lessons/own_work.h"
#include "core/lessons/steps.h"
#include "ui/lessons/homework_rows.h"
#include "ui/render/step_markup.h"
#include "ui/side_panel/side_panel.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

QPushButton* pushButtonFor(QAction* action) {
    auto* button = new QPushButton;
    nameAfter(action, button);
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button, follow);
    follow();
    return button;
}

}  // namespace

LessonPanel::LessonPanel(Session& session, const Actions& actions, double scale)
    : session_(session), newData_(pushButtonFor(actions.newData)) {
    const int space = qRound(8 * scale);
    setFixedWidth(scale == 1 ? sidePanelWidth : qRound(262 * scale));
    text_->setAccessibleDescription(tr("Step text"));
    question_->setAccessibleDescription(tr("Question"));
    auto* page = new QWidget;
    auto* words = new QVBoxLayout(page);
    words->setContentsMargins(0, 0, 2, 0);
    words->setSpacing(space);
    for (QLabel* label : {lesson_, title_, text_, question_}) {
        label->setWordWrap(true);
        label->setTextFormat(label == text_ || label == question_ ? Qt::RichText : Qt::PlainText);
        words->addWidget(label);
    }
    words->addLayout(controls_);
    words->addWidget(newData_, 0, Qt::AlignLeft);
    ownModel_->menu()->addMenu(actions.ownScript);
    ownModel_->menu()->addAction(actions.addOwnModel);
    words->addWidget(ownModel_, 0, Qt::AlignLeft);

    if (scale == 1) {
        auto* answer = new AnswerField(session.document());
        words->addWidget(answer);
        connect(answer, &AnswerField::textChanged, this,
                [this, answer] { scroller_->ensureVisible(0, answer->geometry().bottom(), 0, 2); });
    }
    words->addStretch();
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setWidget(page);

    QPushButton* next = pushButtonFor(actions.nextStep);
    next->setProperty("role", "primary");
    auto* walk = new QHBoxLayout;
    walk->addWidget(pushButtonFor(actions.previousStep));
    walk->addWidget(place_, 1, Qt::AlignCenter);
    walk->addWidget(next);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space * 3 / 2, space, space, space);
    column->addWidget(scroller_, 1);
    column->addLayout(underWords_);
    column->addWidget(new GoalLabel(session));
    changed_ = makeChangedRow(scale == 1);
    column->addWidget(changed_);
    column->addWidget(setAside_, 0, Qt::AlignCenter);
    if (scale == 1) {
        setAside_->setMenu(actions.setAside);
        setAside_->setPopupMode(QToolButton::InstantPopup);
        setAside_->setToolTip(
            asToolTip(tr("Versions of yours that made way for another. They are saved with the document.")));
        handIn_ = linkFor(actions.handIn);
        auto* ways = new QHBoxLayout;
        ways->addWidget(linkFor(actions.explore), 0, Qt::AlignCenter);
        ways->addWidget(handIn_, 0, Qt::AlignCenter);
        column->addLayout(ways);
    }
    column->addLayout(walk);

    connect(&session.document(), &Document::changed, this, &LessonPanel::showStep);
    connect(&session, &Session::viewChanged, this, &LessonPanel::showText);
    showStep();
    showText();
}

int LessonPanel::spareHeight() const {
    scroller_->widget()->layout()->invalidate();
    layout()->activate();
    return scroller_->height() + underWords_->sizeHint().height() -
           scroller_->widget()->layout()->heightForWidth(scroller_->width());
}

QWidget* LessonPanel::makeChangedRow(bool offersKeeping) {
    auto* frame = new QFrame;
    frame->setObjectName("changedStep");
    QLabel* label = makeLabel(tr("Changed"), "changed");
    label->setToolTip(asToolTip(tr("This step is as you left it, and not as it was written.")));
    QToolButton* reset = makeLink(tr("Reset"), tr("Reset the step"));
    reset->setToolTip(asToolTip(tr("Show the step as it was written. Undo brings your changes back.")));
    keep_->setToolTip(asToolTip(tr("Make these settings the step's own.")));
    connect(reset, &QToolButton::clicked, &session_, &Session::resetStep);
    connect(keep_, &QToolButton::clicked, this,
            [this] { session_.document().editContents(tr("Keep in the Step"), recaptureStep); });
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(8, 2, 4, 2);
    row->addWidget(label, 1);
    row->addWidget(reset);
    row->addWidget(keep_);
    keep_->setEnabled(offersKeeping);
    return frame;
}

void LessonPanel::showStep() {
    const DocumentContents& contents = session_.document().contents();
    const LessonStep* step = currentStep(contents);
    if (step == nullptr || parentWidget() != nullptr) {
        setHidden(step == nullptr);
    }
    static const LessonStep none;
    makeControls(step != nullptr ? *step : none);
    place_->setText(tr("%1 of %2").arg(contents.place.step).arg(contents.lesson.steps.size()));
    changed_->setVisible(isStepChanged(contents));
    const bool isHomework = session_.document().offeredControls() == OfferedControls::AreWork;
    if (handIn_ != nullptr) {
        handIn_->setVisible(isHomework);
    }
    // An answer that became the step's own settings would be marked as no work at all.
    keep_->setHidden(isHomework || !keep_->isEnabled());
    setAside_->setVisible(!std::ranges::all_of(contents.setAside, &SetAside::comesBack) &&
                          setAside_->menu() != nullptr);
}

/// All from one view, so that the words always belong to the plots beside them.
void LessonPanel::showText() {
    const ViewPtr& view = session_.view();
    if (const LessonStep* step = view && view->isScored ? currentStep(view->contents) : nullptr) {
        lesson_->setText(toQt(view->contents.title) +
                         (step->isForTeacher ? tr(" (for the teacher)") : QString()));
        title_->setText(toQt(step->title));
        text_->setText(asMarkup(view->stepText));
        question_->setText(asMarkup(view->stepQuestion));
        question_->setVisible(!step->question.empty());
    }
}

void LessonPanel::makeControls(const LessonStep& step) {
    const Experiment& experiment = session_.document().experiment();
    std::string key =
        joined(step.controls) + joined(namesOf(experiment.classes)) + std::to_string(inputCount(experiment));
    for (const NetworkSpec& network : experiment.networks) {
        key += network.name + familyOf(network.options).kind;
    }
    if (std::exchange(formKey_, key) != key) {
        retire(form_);
        const Settings<Setup> offered = step.controls.empty() ? Settings<Setup>() : controlsOf(experiment);
        Settings<Setup> chosen;
        for (const std::string& path : step.controls) {
            std::ranges::copy_if(offered, std::back_inserter(chosen),
                                 [&path](const auto& setting) { return setting.info.key == path; });
        }
        form_ = new SettingsForm(session_.document(), chosen, {}, SettingsForm::labelsAbove);
        controls_->addWidget(form_);
    }
    form_->refresh();
    newData_->setVisible(std::ranges::count(step.controls, newDataControl) > 0);
    ownModel_->setVisible(std::ranges::count(step.controls, ownModelControl) > 0);
}

}  // namespace plab
