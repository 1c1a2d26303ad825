#pragma once

#include <QWidget>

#include "ui/state/actions.h"
#include "ui/widgets/value_slider.h"
#include "ui/widgets/widgets.h"

namespace plab {

/// Play, the slider, and a few words on how far training has come. On the stage they fill one row, with
/// Restart and Step.
class TimelineControls : public QWidget {
    Q_OBJECT

public:
    TimelineControls(Session& session, const Actions& actions, double scale = 1);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPlayback();
    void showProgress();

    Session& session_;
    JumpSlider* timeline_ = new JumpSlider;
    QLabel* progress_ = makeLabel({});
};

}  // namespace plab
