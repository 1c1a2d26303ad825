#include "ui/lessons/lesson_commands.h"

#include "core/experiment/validation.h"
#include "core/io/documents.h"
#include "core/io/lessons.h"
#include "ui/file_commands.h"
#include "ui/lessons/gallery.h"
#include "ui/lessons/step_dialog.h"
#include "ui/panels/tabs.h"
#include "ui/state/session.h"

namespace plab {

LessonCommands::LessonCommands(QMenu& menu, Session& session, const Actions& actions, FileCommands& files,
                               QWidget* window)
    : QObject(window), session_(session), actions_(actions), files_(files), window_(window) {
    Document* document = &session.document();
    menu.addActions({actions.lessons, actions.nextStep, actions.previousStep, actions.explore});
    menu.addSeparator();
    menu.addAction(tr("&Capture as a New Step…"), Qt::CTRL | Qt::Key_K, this, &LessonCommands::capture);
    needingStep_ = {actions.explore,
                    menu.addAction(tr("&Edit This Step…"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, this,
                                   &LessonCommands::editWords),
                    menu.addAction(tr("&Recapture This Step"), this,
                                   [document] {
                                       document->edit(tr("Recapture Step"), [](Experiment& whole) {
                                           recaptureStep(whole, whole.view.step);
                                       });
                                   }),
                    menu.addAction(tr("Move Step E&arlier"), this, [this] { move(-1); }),
                    menu.addAction(tr("Move Step &Later"), this, [this] { move(1); }),
                    menu.addAction(tr("&Delete This Step"), this, [document] {
                        document->edit(tr("Delete Step"), [](Experiment& whole) {
                            removeStep(whole, whole.view.step);
                            whole.view.timeline.reset();
                        });
                    })};
    connect(actions.lessons, &QAction::triggered, this, &LessonCommands::openGallery);
    connect(actions.nextStep, &QAction::triggered, this, [this] { walk(1); });
    connect(actions.previousStep, &QAction::triggered, this, [this] { walk(-1); });
    connect(actions.explore, &QAction::triggered, this, &LessonCommands::toggleExploring);
    connect(document, &Document::changed, this, &LessonCommands::showPlace);
}

const Experiment& LessonCommands::experiment() const {
    return session_.document().experiment();
}

void LessonCommands::showPlace() {
    const int step = experiment().view.step;
    const auto count = static_cast<int>(experiment().lesson.steps.size());
    const bool isAtStep = step >= 1 && step <= count;
    if (isAtStep && builtIn_.empty()) {
        for (const std::string& name : lessonNames()) {
            builtIn_.emplace_back(name, exampleTitle(name));
        }
    }
    for (QAction* action : needingStep_) {
        action->setEnabled(isAtStep);
    }
    actions_.previousStep->setEnabled(isAtStep && (step > 1 || neighbour(-1)));
    actions_.nextStep->setEnabled(isAtStep && (step < count || neighbour(1)));
    actions_.nextStep->setIconText(step == count && neighbour(1) ? tr("Next lesson") : tr("Next"));
    const bool isOff = experiment().view.exploring;
    actions_.explore->setText(isOff ? tr("&Back to the Lesson") : tr("E&xplore Freely"));
    actions_.explore->setIconText(isOff ? tr("◀ Back to step %1 of the lesson").arg(step)
                                        : tr("Explore freely"));
}

void LessonCommands::openGallery() {
    Gallery gallery(window_);
    if (gallery.exec() == QDialog::Accepted) {
        files_.openExample(gallery.chosen());
    }
}

std::optional<std::string> LessonCommands::neighbour(int offset) const {
    const auto own = std::ranges::find_if(
        builtIn_, [this](const auto& each) { return each.second == experiment().title; });
    const auto place = own - builtIn_.begin() + offset;
    const bool exists = session_.document().path().isEmpty() && own != builtIn_.end() && place >= 0 &&
                        place < std::ssize(builtIn_);
    return exists ? std::optional(builtIn_[place].first) : std::nullopt;
}

void LessonCommands::walk(int steps) {
    const int wanted = experiment().view.step + steps;
    if (wanted >= 1 && wanted <= std::ssize(experiment().lesson.steps)) {
        session_.goToStep(wanted);
    } else if (const std::optional<std::string> name = neighbour(steps);
               name && files_.openExample(*name) && steps < 0) {
        session_.goToStep(static_cast<int>(experiment().lesson.steps.size()));
    }
}

void LessonCommands::toggleExploring() {
    ViewSettings view = experiment().view;
    if (view.exploring) {
        session_.goToStep(view.step);
        return;
    }
    view.exploring = true;
    view.plot = tabList().at(tabOf(view.plot)).plot;
    session_.document().setView(view);
}

void LessonCommands::capture() {
    session_.playback().pause();
    const LessonStep* present = currentStep(experiment());
    const LessonStep fresh{.title = tr("New step").toStdString(),
                           .plot = session_.plot(),
                           .controls = present != nullptr ? present->controls : std::vector<std::string>(),
                           .scores = scoresInView(experiment()),
                           .timeline = percentOfTimeline(session_.playback().tick())};
    StepDialog(
        experiment(), fresh,
        [this](const LessonStep& step) {
            Experiment captured = experiment();
            captured.view.drawing.clear();
            captureStep(captured, step);
            validate(captured);
            session_.document().edit(tr("Capture Step"), [&](Experiment& whole) { whole = captured; });
        },
        window_)
        .exec();
}

void LessonCommands::editWords() {
    const int number = experiment().view.step;
    StepDialog(
        atStep(experiment(), number), experiment().lesson.steps.at(number - 1),
        [this, number](const LessonStep& step) {
            Experiment edited = experiment();
            edited.lesson.steps.at(number - 1) = step;
            edited.view.plot = step.plot;
            validate(edited);
            session_.document().edit(tr("Edit Step"), [&](Experiment& whole) { whole = edited; });
        },
        window_)
        .exec();
}

void LessonCommands::move(int offset) {
    session_.document().edit(tr("Move Step"), [offset](Experiment& whole) {
        std::vector<LessonStep>& steps = whole.lesson.steps;
        const int place = std::clamp(whole.view.step + offset, 1, static_cast<int>(steps.size()));
        std::swap(steps.at(whole.view.step - 1), steps.at(place - 1));
        whole.view.step = place;
    });
}

}  // namespace plab
