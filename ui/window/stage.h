#pragma once

#include <QWidget>

#include "ui/state/actions.h"

namespace plab {

class PlotArea;

/// What the window shows while presenting: the step, the plots, their scores and the timeline, all large.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// For a screen of this size. Everything takes the same share of any screen.
    Stage(Session& session, const Actions& actions, QSize screen);

    PlotArea& plots() const { return *plots_; }

protected:
    void changeEvent(QEvent* event) override;

private:
    double scale_;
    bool isDark_;
    PlotArea* plots_;
};

}  // namespace plab
