#include "ui/workspace/draws_bar.h"

#include <QBoxLayout>

#include "core/experiment/sections.h"
#include "ui/state/session.h"
#include "ui/widgets/widgets.h"

namespace plab {

DrawsBar::DrawsBar(Session& session, const Actions& actions) {
    Document& document = session.document();
    auto* count = new SettingsForm(document, Settings<Experiment>{drawsSettings().front()}, {}, 0);
    count->setFixedWidth(132);
    count->findChild<TextField*>()->setProperty("role", "count");

    QToolButton* style = makeLink({}, tr("How draws are shown"));
    style->setToolTip(tr("Switch between the draws' curves and their median with a 10–90% band"));
    connect(style, &QToolButton::clicked, this, [&document] {
        document.edit(tr("Change How Draws Are Shown"), [](Experiment& experiment) {
            experiment.draws.show =
                experiment.draws.show == DrawsShown::Band ? DrawsShown::Curves : DrawsShown::Band;
        });
    });
    QToolButton* pin = linkFor(actions.pin);
    QToolButton* unpin = makeLink("✕", actions.unpin->iconText());
    unpin->setToolTip(tr("Remove the pins"));
    connect(unpin, &QToolButton::clicked, actions.unpin, &QAction::trigger);
    // These two keep their room while hidden, so that the others never move.
    for (QToolButton* link : {style, unpin}) {
        QSizePolicy policy = link->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        link->setSizePolicy(policy);
    }
    style->setText(tr("Curves"));
    style->ensurePolished();
    style->setFixedWidth(style->sizeHint().width());

    unpin->hide();
    connect(actions.unpin, &QAction::enabledChanged, unpin, &QWidget::setVisible);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{count, style, pin, unpin}) {
        row->addWidget(widget);
    }
    connect(&document, &Document::changed, this, [&document, count, style] {
        const DrawsSettings& draws = document.experiment().draws;
        count->refresh();
        style->setVisible(draws.count > 1);
        style->setText(draws.show == DrawsShown::Band ? tr("Curves") : tr("Band"));
    });
}

}  // namespace plab
