#pragma once

#include <QObject>
#include <QUndoStack>

#include "core/experiment/experiment.h"

namespace plab {

/// The open experiment, its undo history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Experiment&)>;

    const Experiment& experiment() const { return experiment_; }
    const QString& path() const { return path_; }
    /// Using the controls of a built-in lesson does not count, so a lecture is never stopped by a question.
    bool isModified() const;
    /// For an experiment that no file holds as it is.
    void markModified();
    QUndoStack& undoStack() { return undoStack_; }

    /// Replaces the experiment and forgets the history. `path` is empty for an example. A lesson that has not
    /// been started opens at its first step.
    void reset(Experiment experiment, const QString& path = {});
    /// Where the experiment that was last opened asked the timeline to stand, in percent.
    std::optional<double> openingTimeline() const { return openingTimeline_; }

    /// One undo step, so what was tried since the last step can be had back. It leaves nothing to save.
    void goToStep(int number);

    /// Throws if the file cannot be written.
    void saveAs(const QString& path);

    /// Applies `change` to a copy. A valid result becomes an undo step. If it is invalid, or `change`
    /// throws an InputError, the experiment stays and `refused` says why.
    bool edit(const QString& description, const Change& change);
    /// Changes how the plots look at the experiment, which is not an undo step.
    void setView(const ViewSettings& view);

    /// The edits between these two calls make one undo step.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return inGesture_; }

signals:
    void changed();
    /// Comes before `changed`, when another experiment has been opened.
    void replaced();
    void saved();
    /// The experiment that a drag began on is gone.
    void gestureBroken();
    void refused(const QString& reason);

private:
    class Step;

    void show(const Experiment& experiment);

    Experiment experiment_;
    QString path_;
    Lesson savedLesson_;
    std::optional<double> openingTimeline_;
    QUndoStack undoStack_;
    int gesture_ = 0;
    bool inGesture_ = false;
};

}  // namespace plab
