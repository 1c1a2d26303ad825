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
    bool isModified() const { return !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// Replaces the experiment and forgets the history. `path` is empty for an example.
    void reset(Experiment experiment, const QString& path = {});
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
    void refused(const QString& reason);

private:
    class Step;

    void show(const Experiment& experiment);

    Experiment experiment_;
    QString path_;
    QUndoStack undoStack_;
    int gesture_ = 0;
    bool inGesture_ = false;
};

}  // namespace plab
