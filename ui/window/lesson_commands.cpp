#include "ui/window/lesson_commands.h"

#include <QFileInfo>

#include "core/base/machine.h"
#include "core/base/text.h"
#include "core/document/document_validation.h"
#include "core/io/documents/curriculum.h"
#include "core/io/documents/documents.h"
#include "core/io/text/files.h"
#include "core/lessons/homework.h"
#include "core/lessons/steps.h"
#include "core/plots/tabs.h"
#include "ui/lessons/gallery.h"
#include "ui/lessons/hand_in_dialog.h"
#include "ui/lessons/marks_dialog.h"
#include "ui/lessons/step_dialog.h"
#include "ui/render/glyphs.h"
#include "ui/render/slide_painter.h"
#include "ui/state/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/widgets.h"
#include "ui/window/file_commands.h"
#include "ui/window/main_window.h"

namespace plab {

namespace {

void openHandIn(const QString& file, int step) {
    MainWindow& other = MainWindow::openAnother();
    Session* session = &other.session();
    const auto goThere = [session, step] {
        const DocumentContents& opened = session->document().contents();
        if (!opened.handIn.student.empty() && step >= 1 && step <= std::ssize(opened.lesson.steps)) {
            session->goToStep(step);
            emit session->news(LessonCommands::tr("This is the work of %1.")
                                   .arg(QString::fromStdString(opened.handIn.student)));
        }
    };
    QObject::connect(
        &session->document(), &Document::replaced, session,
        [session, goThere] { QTimer::singleShot(0, session, goThere); }, Qt::SingleShotConnection);
    other.files().open(file);
}

}  // namespace

LessonCommands::LessonCommands(QMenu& menu, Session& session, const Actions& actions, FileCommands& files,
                               QWidget* window)
    : QObject(window), session_(session), actions_(actions), files_(files), window_(window) {
    Document* document = &session.document();
    menu.addActions({actions.lessons, actions.nextStep, actions.previousStep, actions.explore});
    menu.addSeparator();
    menu.addActions({actions.showSteps, actions.captureStep, actions.editStep});
    needingStep_ = {
        actions.explore, actions.editStep,
        menu.addAction(tr("&Recapture This Step"), this,
                       [document] { document->editContents(tr("Recapture Step"), recaptureStep); }),
        menu.addAction(tr("&Use This Problem in Every Step"), this, &LessonCommands::changeProblem)};
    menu.addSeparator();
    needingStep_.append(
        {menu.addAction(tr("Export as Sl&ides…"), this, [this] { exportLesson(LessonPages::Slides); }),
         menu.addAction(tr("Export as a Hand&out…"), this, [this] { exportLesson(LessonPages::Handout); })});
    menu.addSeparator();
    menu.addAction(tr("Open the &Homework"), this, [this] { files_.openExample(homeworkName); });
    menu.addAction(tr("Open the Homework on Your O&wn Model"), this,
                   [this] { files_.openExample(ownModelHomeworkName); });
    menu.addAction(actions.handIn);
    menu.addSeparator();
    menu.addAction(tr("Save for &Students…"), this, &LessonCommands::saveForStudents);
    if (surroundings().hasFolders) {
        menu.addAction(tr("&Mark Handed-in Work…"), this, &LessonCommands::markFolder);
    }
    connect(actions.captureStep, &QAction::triggered, this, &LessonCommands::capture);
    connect(actions.editStep, &QAction::triggered, this, &LessonCommands::editStep);
    connect(actions.handIn, &QAction::triggered, this, &LessonCommands::handIn);
    connect(actions.lessons, &QAction::triggered, this, &LessonCommands::openGallery);
    connect(actions.nextStep, &QAction::triggered, this, [this] { walk(1); });
    connect(actions.previousStep, &QAction::triggered, this, [this] { walk(-1); });
    connect(actions.explore, &QAction::triggered, this, &LessonCommands::toggleExploring);
    connect(document, &Document::changed, this, &LessonCommands::showPlace);
}

const DocumentContents& LessonCommands::contents() const {
    return session_.document().contents();
}

void LessonCommands::commit(const QString& description, const DocumentContents& edited) {
    validate(edited);
    session_.document().editContents(description, [&edited](DocumentContents& whole) { whole = edited; });
}

void LessonCommands::showPlace() {
    const int step = contents().place.step;
    const auto count = static_cast<int>(contents().lesson.steps.size());
    const bool isAtStep = step >= 1 && step <= count;
    for (QAction* action : needingStep_) {
        action->setEnabled(isAtStep);
    }
    actions_.previousStep->setEnabled(isAtStep && (step > 1 || neighbour(-1)));
    actions_.nextStep->setEnabled(isAtStep && (step < count || neighbour(1)));
    actions_.nextStep->setIconText(step == count && neighbour(1) ? tr("Next lesson") : tr("Next"));
    const bool isOff = contents().place.exploring;
    actions_.explore->setText(isOff ? tr("&Back to the Lesson") : tr("E&xplore Freely"));
    actions_.explore->setIconText(isOff ? tr("◀ Back to step %1 of the lesson").arg(step)
                                        : tr("Explore freely"));
}

void LessonCommands::openGallery() {
    auto* gallery = new Gallery(isOnShortPath_, window_);
    openDialog(gallery, [this, gallery] {
        files_.openExample(gallery->chosen(),
                           [this, isShort = gallery->isShortPath(), presents = gallery->asksToPresent()] {
                               isOnShortPath_ = isShort;
                               showPlace();
                               if (presents && !window_->isFullScreen()) {
                                   actions_.present->trigger();
                               }
                           });
    });
}

std::optional<std::string> LessonCommands::neighbour(int offset) const {
    const std::string title = session_.document().builtInLesson();
    if (title.empty()) {
        return std::nullopt;
    }
    for (auto place = std::ranges::find(lecture(), title, &LessonEntry::title) - lecture().begin() + offset;
         place >= 0 && place < std::ssize(lecture()); place += offset) {
        if (lecture()[place].isOfSecondLecture != lecture()[place - offset].isOfSecondLecture) {
            break;
        }
        if (!isOnShortPath_ || lecture()[place].isOnShortPath) {
            return lecture()[place].name;
        }
    }
    return std::nullopt;
}

void LessonCommands::walk(int steps) {
    const int wanted = contents().place.step + steps;
    if (wanted >= 1 && wanted <= std::ssize(contents().lesson.steps)) {
        session_.goToStep(wanted);
    } else if (const std::optional<std::string> name = neighbour(steps)) {
        files_.openExample(*name, [this, steps] {
            if (steps < 0) {
                session_.goToStep(static_cast<int>(contents().lesson.steps.size()));
            }
        });
    }
}

void LessonCommands::toggleExploring() {
    if (contents().place.exploring) {
        session_.goToStep(contents().place.step);
    } else {
        session_.setPlot(tabList().at(tabOf(session_.plot())).plot);
        session_.document().explore();
    }
}

void LessonCommands::capture() {
    // A timeline that is still playing has only happened to reach this point.
    if (session_.playback().isPlaying()) {
        session_.playback().seek(lastTick);
    }
    session_.playback().pause();
    const LessonStep* present = currentStep(contents());
    const LessonStep fresh{.title = tr("New step").toStdString(),
                           .plot = session_.plot(),
                           .controls = present != nullptr ? present->controls : std::vector<std::string>(),
                           .scores = scoresInView(contents()),
                           .timeline = percentOfTimeline(session_.playback().tick())};
    openDialog(new StepDialog(
        contents(), fresh,
        [this](const LessonStep& step) {
            DocumentContents captured = contents();
            captureStep(captured, step);
            // An author with the list of steps open goes straight on to set up the next one.
            if (actions_.showSteps->isChecked() && currentStep(contents()) == nullptr) {
                captured.place.exploring = true;
                captured.view = contents().view;
            }
            commit(tr("Capture Step"), captured);
        },
        window_));
}

void LessonCommands::editStep() {
    const int number = contents().place.step;
    openDialog(new StepDialog(
        setupOf(*reachedStep(contents())), *reachedStep(contents()),
        [this, number](const LessonStep& step) {
            DocumentContents edited = contents();
            edited.lesson.steps.at(number - 1) = step;
            edited.view.plot = step.plot;
            commit(tr("Edit Step"), edited);
        },
        window_));
}

bool LessonCommands::changeProblem() {
    if (!hasChangedProblem(contents())) {
        emit session_.news(
            tr("The problem is as this step has it. Choose Explore Freely and change the classes first."));
        return true;
    }
    int steps = 0;
    const bool isDone = session_.document().editContents(
        tr("Change the Problem in Every Step"),
        [&steps](DocumentContents& whole) { steps = changeProblemInEveryStep(whole); });
    if (isDone) {
        emit session_.news(tr("The problem is changed in %1 of %2.")
                               .arg(steps)
                               .arg(toQt(countText(std::ssize(contents().lesson.steps), "step"))));
    }
    return isDone;
}

void LessonCommands::saveForStudents() {
    finishTyping(*window_);
    if (!hasChangedProblem(contents())) {
        askAboutTables();
        return;
    }
    const auto useScreen = [this] {
        if (changeProblem()) {
            askAboutTables();
        }
    };
    ask(window_, tr("Save for Students"),
        tr("The problem on screen is not the one in the steps. Which are students to get?\n\nThe one on "
           "screen would go into every step of this document too."),
        {{tr("The One in the S&teps"), [this] { askAboutTables(); }},
         {tr("The One on &Screen"), useScreen},
         {tr("Cancel")}});
}

void LessonCommands::askAboutTables() {
    if (tablesBesideHandout(contents()).empty()) {
        saveHandoutAs(false);
        return;
    }
    ask(window_, tr("Save for Students"),
        tr("Students need the table. Its rows can go inside their copy, with only the columns in use, or you "
           "can send its file along."),
        {{tr("Put the Rows &Inside"), [this] { saveHandoutAs(true); }},
         {tr("I Will &Send the File"), [this] { saveHandoutAs(false); }},
         {tr("Cancel")}});
}

void LessonCommands::saveHandoutAs(bool embedsTables) {
    const Document& document = session_.document();
    const SaveQuestion question{tr("Save for Students"), suggestedName(document) + tr("-students"),
                                documentExtension, tr("Posterior Lab documents"),
                                tr("The copy for students could not be saved.")};
    askExportPath(window_, document, question, [this, embedsTables](const QString& path) {
        saveHandout(contents(), path.toStdString(), embedsTables);
        emit session_.news(
            tr("Saved %1 for students. Save this document too, and keep it to mark their work against.")
                .arg(QFileInfo(path).fileName()));
    });
}

void LessonCommands::exportLesson(LessonPages pages) {
    struct Pdf {
        QByteArray bytes;
        QString warning;
    };
    const auto make = [pages, lesson = contents(),
                       painter = makeForOtherThread<SlidePainter>()](const ProgressCallback& onProgress) {
        const std::vector<Slide> slides = slidesOf(lesson, onProgress);
        return Pdf{painter->pdf(slides, pages, onProgress), missingGlyphsNote(slides)};
    };
    const Document& document = session_.document();
    const SaveQuestion question{
        tr("Export the Lesson"),
        suggestedName(document) + (pages == LessonPages::Slides ? tr("-slides") : tr("-handout")), "pdf",
        tr("PDF"), tr("The lesson could not be exported.")};
    askExportPath(window_, document, question, [=, this](const QString& path) {
        computeBehindDialog<Pdf>(
            window_, {tr("Training every step…"), question.failure}, make, [this, path](const Pdf& pdf) {
                writeFile(path.toStdString(), pdf.bytes.toStdString());
                emit session_.news(tr("Exported to %1. %2").arg(path, pdf.warning).trimmed());
            });
    });
}

void LessonCommands::markFolder() {
    askFolder(window_, tr("Choose the Folder to Mark Against This Document"), [this](const QString& folder) {
        markAndShow(folder, session_.document(), window_, openHandIn);
    });
}

void LessonCommands::handIn() {
    finishTyping(*window_);
    auto* dialog = new HandInDialog(session_.document(), window_);
    connect(dialog, &HandInDialog::written, this, [this](const QString& path) {
        emit session_.news(tr("Saved %1. Hand in that file alone.").arg(QFileInfo(path).fileName()));
    });
    openDialog(dialog);
}

}  // namespace plab
