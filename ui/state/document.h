#pragma once

#include <QObject>
#include <QUndoStack>

#include <functional>

#include "core/lessons/own_work.h"
#include "ui/state/origin.h"

namespace plab {

/// The open work, its undo history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Experiment&)>;

    const DocumentContents& contents() const { return contents_; }
    const Experiment& experiment() const { return contents_.experiment; }
    const ViewSettings& view() const { return contents_.view; }
    const Origin& origin() const { return origin_; }
    /// Returns where Save writes. It is empty for an example, and for a picture, which is never saved over.
    QString path() const;
    /// Whether it holds anything that the user made and its file lacks, or the other way round.
    bool isModified() const;
    /// This is for work that no file holds as it is.
    void markModified();
    /// The title of the built-in lesson that is open; empty if none is.
    std::string builtInLesson() const;
    OfferedControls offeredControls() const;
    QUndoStack& undoStack() { return undoStack_; }

    /// Replaces the contents and forgets the history. A lesson that has not been started opens at its first
    /// step.
    void reset(DocumentContents contents, Origin origin = {});
    /// Returns where the document that was last opened asked the timeline to stand, in percent.
    std::optional<double> openingTimeline() const { return openingTimeline_; }

    /// Throws if the file cannot be written, or is one that the document reads.
    void saveAs(const QString& path);

    /// Applies `change` to a copy. A valid result becomes an undo step. If it is invalid, or `change`
    /// throws an InputError, the contents stay and `refused` says why.
    bool editContents(const QString& description, const std::function<void(DocumentContents&)>& change);
    /// The same for the experiment alone. The view follows.
    bool edit(const QString& description, const Change& change);
    /// Sets the answer at the step that was reached. A run of these makes one undo step.
    void typeAnswer(const std::string& answer);
    /// Neither of these is an undo step.
    void setView(const ViewSettings& view);
    void explore();

    /// Nor is this, and `changed` does not announce it, so it is for the first to hear of a change.
    void setSweptQuietly(std::optional<SweepRecord> record) { contents_.swept = std::move(record); }

    /// Ties a file of outputs that has just been added to the training set on screen. No undo takes that
    /// back, since none brings the file's old contents back.
    void stampAsWritten(const std::string& path);
    /// Does the same for a file that has been saved again, unless it still holds the same bytes.
    void stampIfRewritten(const std::string& path);

    /// The edits between these two calls make one undo step.
    void beginGesture();
    void endGesture();
    /// Ends a drag from outside, because what it began on is going.
    void breakGesture();
    bool inGesture() const { return inGesture_; }

signals:
    void changed();
    /// Comes before `changed`, when other work has been opened.
    void replaced();
    void saved();
    void gestureBroken();
    void refused(const QString& reason);

private:
    class Step;

    DocumentContents contents_;
    std::optional<DocumentContents> saved_ = DocumentContents{};  ///< As it was opened or last saved
    Origin origin_;
    std::map<std::string, FileStamp> written_;  ///< By path, since the document was opened
    std::optional<double> openingTimeline_;
    QUndoStack undoStack_;
    int gesture_ = 0;
    bool inGesture_ = false;
    int typingAt_ = 0;  ///< It is the step whose answer is being set.
};

}  // namespace plab
