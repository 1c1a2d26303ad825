#include "ui/state/document.h"

#include <QRegularExpression>

#include "core/base/errors.h"
#include "core/experiment/validation.h"
#include "core/io/documents.h"
#include "core/io/lessons.h"

namespace plab {

namespace {

/// Validation names fields by their paths in a document, which the window does not show.
QString inFormWords(QString message) {
    static const QRegularExpression component(R"(^classes\.(.*?)\.likelihood\.\d+\.(\w+) )");
    static const QRegularExpression name(R"(^(classes|networks|outputs)\.\d+\.name )");
    message.replace(component, Document::tr("The \\2 of \\1 ")).replace(name, Document::tr("The name "));
    static const QRegularExpression members(R"(^networks\.(.*?)\.of )");
    message.replace(members, Document::tr("The list of members of \\1 "));
    message.replace("training.priors", Document::tr("the class mix"));
    return message.replace(0, 1, message.left(1).toUpper());
}

}  // namespace

/// The one kind of undo command. Steps of the same gesture merge.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, Experiment after)
        : QUndoCommand(description),
          document_(document),
          before_(document.experiment_),
          after_(std::move(after)),
          gesture_(document.inGesture_ ? document.gesture_ : -1) {}

    int id() const override { return gesture_; }
    void undo() override { restore(before_, after_); }
    void redo() override { restore(after_, before_); }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Step*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    /// The view stays as the user has it now, unless the step itself changed it, as a renaming does.
    void restore(Experiment wanted, const Experiment& other) {
        if (wanted.view == other.view) {
            wanted.view = document_.experiment_.view;
        }
        document_.show(wanted);
    }

    Document& document_;
    Experiment before_;
    Experiment after_;
    int gesture_;
};

void Document::reset(Experiment experiment, const QString& path) {
    experiment_ = !experiment.lesson.steps.empty() && experiment.view.step == 0 ? atStep(experiment, 1)
                                                                                : std::move(experiment);
    openingTimeline_ = std::exchange(experiment_.view.timeline, std::nullopt);
    if (const LessonStep* step = currentStep(experiment_); step != nullptr && !openingTimeline_) {
        openingTimeline_ = step->timeline;
    }
    savedLesson_ = experiment_.lesson;
    path_ = hasPictureName(path.toStdString()) ? QString() : path;
    inGesture_ = false;
    emit gestureBroken();
    undoStack_.clear();
    emit replaced();
    emit changed();
}

bool Document::isModified() const {
    const bool followsBuiltIn =
        path_.isEmpty() && currentStep(experiment_) != nullptr && experiment_.lesson == savedLesson_;
    return !undoStack_.isClean() && !followsBuiltIn;
}

void Document::markModified() {
    savedLesson_ = {};
    undoStack_.resetClean();
}

void Document::goToStep(int number) {
    inGesture_ = false;
    emit gestureBroken();
    const bool hasWork = isModified() && experiment_.view.exploring;
    edit(tr("Go to Step %1").arg(number), [number](Experiment& experiment) {
        experiment = atStep(experiment, number);
        experiment.view.timeline.reset();
    });
    if (experiment_.lesson == savedLesson_ && experiment_.guesses.empty() && !hasWork) {
        undoStack_.setClean();
    }
}

void Document::saveAs(const QString& path) {
    saveDocument(experiment_, path.toStdString());
    savedLesson_ = experiment_.lesson;
    path_ = path;
    undoStack_.setClean();
    emit saved();
}

bool Document::edit(const QString& description, const Change& change) {
    Experiment edited = experiment_;
    try {
        change(edited);
        validate(edited);
    } catch (const InputError& error) {
        emit refused(inFormWords(QString::fromUtf8(error.what())));
        return false;
    }
    if (edited != experiment_) {
        undoStack_.push(new Step(*this, description, std::move(edited)));
    }
    return true;
}

void Document::setView(const ViewSettings& view) {
    if (view != experiment_.view && isDrawable(view.range.value_or(Interval{})) &&
        isDrawable(view.secondRange.value_or(Interval{}))) {
        experiment_.view = view;
        emit changed();
    }
}

void Document::beginGesture() {
    ++gesture_;
    inGesture_ = true;
}

void Document::endGesture() {
    if (std::exchange(inGesture_, false)) {
        emit changed();
    }
}

void Document::show(const Experiment& experiment) {
    experiment_ = experiment;
    emit changed();
}

}  // namespace plab
