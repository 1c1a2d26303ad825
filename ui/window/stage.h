#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "ui/state/actions.h"
#include "ui/window/curtain.h"
#include "ui/window/stay_awake.h"

namespace plab {

class FormulaView;
class LessonPanel;
class PlotArea;
class ScoreTable;

/// What the window shows while presenting: the step, the plots, their scores and the timeline, all large.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// The stage is laid out for a screen of this size. Everything takes the same share of any screen.
    Stage(Session& session, const Actions& actions, QSize screen);

    PlotArea& plots() const { return *plots_; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addClickerKeys(Session& session, const Actions& actions);

    /// The equation and the scores go under the step's words if they fit there, and so leave the plots more
    /// room.
    void placeEquationAndScores();

    Session& session_;
    double scale_;
    bool isDark_;
    LessonPanel* words_;
    FormulaView* equation_;
    PlotArea* plots_;
    ScoreTable* scores_;
    QVBoxLayout* column_ = new QVBoxLayout;
    Curtain* curtain_ = new Curtain(this);
    StayAwake awake_;
};

}  // namespace plab
