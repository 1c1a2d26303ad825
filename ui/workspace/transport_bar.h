#pragma once

#include <QFrame>
#include <QPushButton>

#include "ui/state/actions.h"
#include "ui/widgets/value_slider.h"

namespace plab {

/// The top bar: examples, the timeline, and the commands that a lecture needs most.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    TransportBar(Session& session, const Actions& actions);

private:
    QComboBox* makeSpeedChoice();

    void showTitle();

    Session& session_;
    QPushButton* examples_ = new QPushButton;
};

}  // namespace plab
