#include "ui/workspace/transport_bar.h"

#include <QBoxLayout>

#include "core/networks/timeline.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/workspace/timeline_controls.h"

namespace plab {

TransportBar::TransportBar(Session& session, const Actions& actions) : session_(session) {
    setObjectName("transportBar");
    examples_->setMenu(actions.examples);
    examples_->setAccessibleName(tr("Examples"));
    examples_->setToolTip(tr("Open an example"));
    examples_->setFocusPolicy(Qt::TabFocus);
    examples_->setObjectName("examples");
    examples_->setFixedWidth(215);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    row->setSpacing(6);
    row->addWidget(examples_);
    row->addWidget(buttonFor(actions.lessons));
    row->addSpacing(6);
    row->addWidget(new TimelineControls(session, actions), 1);
    row->addWidget(makeSpeedChoice());
    for (QAction* action : {actions.newData, actions.newWeights, actions.exportPlots, actions.present}) {
        row->addWidget(buttonFor(action));
    }

    connect(&session.document(), &Document::changed, this, &TransportBar::showTitle);
}

QComboBox* TransportBar::makeSpeedChoice() {
    QComboBox* speeds = makeChoice(tr("Speed"));
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) {
        speeds->addItem(QString::number(speed) + "×", speed);
    }
    speeds->setCurrentIndex(speeds->findData(1.0));
    speeds->setToolTip(tr("How fast Play moves. It never changes a result."));
    speeds->setFixedWidth(66);
    connect(speeds, &QComboBox::activated, this,
            [this, speeds] { session_.playback().setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

void TransportBar::showTitle() {
    const QString title = toQt(session_.document().contents().title);
    examples_->setText("  " + asMenuText(fontMetrics().elidedText(title.isEmpty() ? tr("Examples") : title,
                                                                  Qt::ElideRight, examples_->width() - 40)));
}

}  // namespace plab
