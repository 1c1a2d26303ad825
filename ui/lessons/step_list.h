#pragma once

#include <QFrame>

#include "ui/lessons/thumbnail_list.h"
#include "ui/state/actions.h"

namespace plab {

/// The steps of the lesson as pictures, for its author. A click goes to one, and a drag moves it.
class StepList : public QFrame {
    Q_OBJECT

public:
    StepList(Session& session, const Actions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void move(int from, int to);
    void deleteStep();

    Session& session_;
    int held_ = 0;  ///< It is the step that the pointer holds, from 1.
    ThumbnailList* list_ = new ThumbnailList(tr("Steps"), false);
    QAction* delete_ = new QAction(tr("Delete This Step"), this);
    std::vector<LessonStep> shown_;
};

}  // namespace plab
