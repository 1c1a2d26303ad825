#include "ui/state/document.h"

#include <QScopedValueRollback>

#include "ui/state/unsaved.h"

#include "core/base/errors.h"
#include "core/document/document_validation.h"
#include "core/document/file_stamps.h"
#include "core/io/documents/curriculum.h"
#include "core/io/documents/documents.h"
#include "core/lessons/steps.h"

namespace plab {

/// The one kind of undo command. Steps of the same gesture merge.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, DocumentContents after)
        : QUndoCommand(description),
          document_(document),
          before_(document.contents_),
          after_(std::move(after)),
          gesture_(document.inGesture_ ? document.gesture_ : -1 - document.typingAt_) {}

    int id() const override { return gesture_; }
    void undo() override { restore(before_, after_); }
    void redo() override { restore(after_, before_); }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Step*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    /// The view stays as the user has it now, unless the step itself changed it, as going to a step does.
    void restore(DocumentContents wanted, const DocumentContents& other) {
        if (std::exchange(hasBeenDone_, true)) {
            document_.breakGesture();
        }
        if (wanted.view == other.view && wanted.place == other.place) {
            Setup now = document_.contents_.setup();
            changeExperiment(now, wanted.experiment);
            wanted.view = now.view;
            wanted.place = document_.contents_.place;
        }
        for (const auto& [path, stamp] : document_.written_) {
            setStamp(wanted, path, stamp);
        }
        document_.contents_ = std::move(wanted);
        emit document_.changed();
    }

    Document& document_;
    DocumentContents before_;
    DocumentContents after_;
    int gesture_;
    bool hasBeenDone_ = false;
};

QString Document::path() const {
    return hasPictureName(origin_.path.toStdString()) ? QString() : origin_.path;
}

bool Document::isModified() const {
    return !saved_ || !holdsSameWork(contents_, *saved_, offeredControls());
}

void Document::markModified() {
    saved_.reset();
    emit changed();
}

std::string Document::builtInLesson() const {
    const bool isOne = origin_.path.isEmpty() && saved_ && !saved_->lesson.steps.empty() &&
                       std::ranges::count(lecture(), saved_->title, &LessonEntry::title) > 0;
    return isOne ? saved_->title : std::string();
}

OfferedControls Document::offeredControls() const {
    // A saved copy of the built-in homework may have no goal. It is known by its tasks.
    static const std::vector<LessonStep> tasks = loadExample(homeworkName).lesson.steps;
    const auto isTask = [](const LessonStep& step) {
        return step.goal || std::ranges::count(tasks, step.text, &LessonStep::text) > 0;
    };
    const bool isHomework = contents_.isHandout || std::ranges::any_of(contents_.lesson.steps, isTask);
    return isHomework ? OfferedControls::AreWork : OfferedControls::AreFree;
}

void Document::reset(DocumentContents contents, Origin origin) {
    if (!contents.lesson.steps.empty() && reachedStep(contents) == nullptr) {
        contents.place = {};
        goToStep(contents, 1);
    }
    sweepIfShown(contents);
    contents_ = std::move(contents);
    openingTimeline_ = std::exchange(contents_.view.timeline, std::nullopt);
    if (const LessonStep* step = currentStep(contents_); step != nullptr && !openingTimeline_) {
        openingTimeline_ = step->timeline;
    }
    saved_ = contents_;
    origin_ = std::move(origin);
    written_.clear();
    breakGesture();
    undoStack_.clear();
    emit replaced();
    emit changed();
}

void Document::saveAs(const QString& path) {
    refuseToReplace(path.toStdString(), contents_, this->path().isEmpty() ? origin_.path.toStdString() : "");

    if (isModified()) {
        contents_.handIn.scores.clear();  // They were of the work as it was handed in.
    }
    saveDocument(contents_, path.toStdString());
    saved_ = contents_;
    origin_ = Origin::of(path);
    emit saved();
}

bool Document::editContents(const QString& description,
                            const std::function<void(DocumentContents&)>& change) {
    DocumentContents edited = contents_;
    try {
        change(edited);
        fitView(edited);
        validate(edited);
    } catch (const InputError& error) {
        const QString reason = QString::fromStdString(error.inWords());
        emit refused(reason.left(1).toUpper() + reason.mid(1));
        return false;
    }
    if (edited != contents_) {
        undoStack_.push(new Step(*this, description, std::move(edited)));
    }
    return true;
}

bool Document::edit(const QString& description, const Change& change) {
    return editContents(description, [&change](DocumentContents& contents) {
        Experiment edited = contents.experiment;
        change(edited);
        changeExperiment(contents, std::move(edited));
    });
}

void Document::typeAnswer(const std::string& answer) {
    // Deleting more than a letter is an undo step of its own.
    const bool deletesMuch = answer.size() + 4 < reachedStep(contents_)->answer.size();
    const QScopedValueRollback typing(typingAt_, deletesMuch ? 0 : contents_.place.step);
    editContents(tr("Type an Answer"), [&answer](DocumentContents& contents) {
        contents.lesson.steps.at(contents.place.step - 1).answer = answer;
    });
}

void Document::setView(const ViewSettings& view) {
    if (view != contents_.view && isDrawable(view.range.value_or(Interval{})) &&
        isDrawable(view.secondRange.value_or(Interval{}))) {
        contents_.view = view;
        fitView(contents_);
        emit changed();
    }
}

void Document::stampAsWritten(const std::string& path) {
    written_[path] = stampFor(experiment(), path);
    setStamp(contents_, path, written_[path]);
    emit changed();
}

void Document::stampIfRewritten(const std::string& path) {
    const std::string checksum = stampFor(experiment(), path).contents;
    bool isKnown = false;
    forEachFileNetwork(contents_, [&](const GivenOptions& given, const Experiment&) {
        isKnown = isKnown || (given.file == path && given.stamp.contents == checksum);
    });
    if (!isKnown) {
        stampAsWritten(path);
    }
}

void Document::explore() {
    contents_.place.exploring = true;
    emit changed();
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

void Document::breakGesture() {
    inGesture_ = false;
    emit gestureBroken();
}

}  // namespace plab
