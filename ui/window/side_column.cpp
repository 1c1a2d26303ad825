#include "ui/window/side_column.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QToolButton>

#include "ui/lessons/lesson_panel.h"
#include "ui/side_panel/side_panel.h"
#include "ui/state/actions.h"
#include "ui/state/session.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/timeline_controls.h"
#include "ui/workspace/welcome_bar.h"

namespace plab {

SideColumn::SideColumn(Session& session, const Actions& actions, QMenuBar* menus)
    : welcome_(new WelcomeBar(session.document())) {
    setFixedWidth(sidePanelWidth);
    auto* ways = new QFrame;
    ways->setObjectName("transportBar");
    auto* buttons = new QHBoxLayout(ways);
    buttons->setContentsMargins(8, 3, 8, 7);
    for (QAction* action : {actions.examples, actions.lessons, actions.search}) {
        QToolButton* button = buttonFor(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }

    auto* timeline = new QFrame;
    timeline->setObjectName("transportBar");
    timeline->setProperty("role", "foot");
    auto* foot = new QVBoxLayout(timeline);
    foot->setContentsMargins(8, 6, 8, 5);
    foot->addWidget(new TimelineControls(session, actions));

    auto* settings = new SidePanel(session, actions);
    QToolButton* back = linkFor(actions.explore);
    connect(&session.document(), &Document::changed, settings, [&session, settings, back] {
        const DocumentContents& contents = session.document().contents();
        settings->setVisible(currentStep(contents) == nullptr);
        back->setVisible(contents.place.exploring && !contents.lesson.steps.empty());
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(menus);
    column->addWidget(ways);
    column->addWidget(welcome_);
    column->addWidget(back, 0, Qt::AlignCenter);
    column->addWidget(settings, 1);
    column->addWidget(new LessonPanel(session, actions), 1);
    column->addWidget(timeline);
}

}  // namespace plab
