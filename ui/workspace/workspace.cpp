#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QMenu>

#include "core/plots/tabs.h"
#include "ui/canvas/plot_area.h"
#include "ui/state/actions.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/view_menu.h"
#include "ui/workspace/score_table.h"
#include "ui/workspace/script_banner.h"
#include "ui/workspace/step_equation.h"
#include "ui/workspace/sweep_bar.h"

namespace plab {

Workspace::Workspace(Session& session, const Actions& actions)
    : session_(session),
      actions_(actions),
      unpin_(linkFor(actions.unpin)),
      reveal_(linkFor(actions.truth)),
      sweepBar_(new SweepBar(session)),
      resetZoom_(linkFor(actions.resetZoom)),
      shownNetwork_(makeViewChoice(
          tr("Network to look inside"), &ViewSettings::network,
          [this] {
              std::vector<NetworkSpec> networks = session_.document().experiment().networks;
              std::erase_if(networks, [](const NetworkSpec& network) { return !network.shown; });
              return namesOf(networks);
          },
          {})),
      shownClass_(makeViewChoice(
          tr("Classes shown"), &ViewSettings::onlyClass,
          [this] { return outputNames(session_.document().experiment()); }, tr("All"))),
      plots_(new PlotArea(session)),
      scores_(new ScoreTable(session)) {
    setObjectName("workspace");
    tabs_->setAccessibleName(tr("Tabs"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    for (const TabInfo& tab : tabList()) {
        tabs_->addTab(toQt(tab.title));
    }

    fillViewMenu(*mapKind_, session.document(), "map");
    connect(shownClass_->menu(), &QMenu::aboutToShow, this, [this] { addOtherViews(*shownClass_->menu()); });
    fillViewMenu(*confusionForm_->menu(), session.document(), "confusion");

    auto* heading = new QFrame;
    heading->setObjectName("tabRow");
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(4);
    row->addWidget(tabs_, 100);
    row->addStretch(1);
    row->addWidget(resetZoom_);
    row->addWidget(unpin_);

    row->addWidget(confusionForm_);
    row->addWidget(shownNetwork_);
    row->addWidget(shownClass_);
    row->addWidget(reveal_);
    row->addWidget(linkFor(actions.exportPlots));
    heading->setMinimumHeight(29);

    auto* tableRow = new QHBoxLayout;
    tableRow->setContentsMargins(12, 0, 12, 1);
    tableRow->addWidget(scores_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(heading);

    column->addWidget(new ScriptBanner(session));
    column->addWidget(sweepBar_);
    column->addWidget(makeStepEquation(session));
    column->addWidget(plots_, 1);
    column->addLayout(tableRow);

    const auto openTab = [this](int index) {
        if (index >= 0) {
            session_.setPlot(tabList().at(index).plot);
        }
    };
    connect(tabs_, &QTabBar::currentChanged, this, openTab);
    connect(tabs_, &QTabBar::tabBarClicked, this, openTab);
    connect(&session, &Session::news, messages_, &MessageBar::showNews);
    connect(&session, &Session::failed, messages_, &MessageBar::showProblem);
    connect(&session.document(), &Document::refused, messages_, &MessageBar::showProblem);
    connect(&session.document(), &Document::changed, this, &Workspace::showViewSettings);
    connect(&session.document().undoStack(), &QUndoStack::indexChanged, messages_, &QWidget::hide);
    showViewSettings();
}

void Workspace::addOtherViews(QMenu& menu) {
    const Experiment& experiment = session_.document().experiment();
    const TabInfo tab = tabInView(session_.document().contents());
    menu.addSeparator();
    if (tab.has(TabControl::MapKind)) {
        menu.addMenu(mapKind_);
    }
    if (tab.has(TabControl::Sets) && isOneOfM(experiment)) {
        QAction* sets = menu.addAction(tr("Prediction Sets"), this, [this, tab](bool isOn) {
            constexpr double usualCoverage = 0.9;
            session_.document().edit(tr("Change Coverage"), [&](Experiment& whole) {
                whole.decision.coverage = isOn ? std::optional(usualCoverage) : std::nullopt;
            });
            session_.setPlot(tab.plot);
        });
        sets->setCheckable(true);
        sets->setChecked(experiment.decision.coverage.has_value());
    }
    for (const OtherView& other : tab.others) {
        QAction* action = menu.addAction(toQt(other.title), this, [=, this](bool isOn) {
            session_.setPlot(isOn ? other.plot : tab.plot);
        });
        action->setCheckable(true);
        action->setChecked(session_.plot() == other.plot);
        action->setVisible(action->isChecked() || other.suits == nullptr || other.suits(experiment));
    }
    menu.addSeparator();
    menu.addActions({actions_.truth, actions_.pin});
}

void Workspace::showViewSettings() {
    const Experiment& experiment = session_.document().experiment();
    const DocumentContents& contents = session_.document().contents();
    const TabInfo tab = tabInView(session_.document().contents());
    const bool isFree = currentStep(contents) == nullptr;
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(tabOf(session_.plot()));
    tabs_->setVisible(isFree);
    unpin_->setVisible(isFree && tab.has(TabControl::Unpin) && !contents.pins.empty());
    reveal_->setVisible(!isFree || !contents.view.truth);
    sweepBar_->setVisible(isFree && tab.has(TabControl::Sweep));
    shownClass_->setVisible(tab.has(TabControl::Classes));
    shownNetwork_->setVisible(isFree && experiment.networks.size() > 1 && tab.has(TabControl::Network));
    const auto brief = [this](const std::string& name) {
        return asMenuText(fontMetrics().elidedText(toQt(name), Qt::ElideRight, 90));
    };
    const bool showsOne = onlyOutput(contents).has_value();
    shownClass_->setText(tr("Show: %1 ▾").arg(showsOne ? brief(contents.view.onlyClass) : tr("all")));
    const std::optional<int> chosen = chosenNetwork(contents);
    shownNetwork_->setText(
        tr("Network: %1 ▾").arg(chosen ? brief(experiment.networks[*chosen].name) : tr("none")));
    confusionForm_->setVisible(isFree && tab.has(TabControl::Confusion));

    resetZoom_->setVisible(!tab.has(TabControl::Sweep) && contents.view.range.has_value());
}

QToolButton* Workspace::makeViewChoice(const QString& accessibleName, std::string ViewSettings::*member,
                                       const std::function<std::vector<std::string>()>& names,
                                       const QString& allText) {
    QToolButton* link = makeMenuLink({}, accessibleName);
    connect(link->menu(), &QMenu::aboutToShow, this, [=, this] {
        const auto offer = [&](const QString& text, const std::string& name) {
            link->menu()->addAction(asMenuText(text), this,
                                    [this, member, name] { session_.setView(member, name); });
        };
        link->menu()->clear();
        if (!allText.isEmpty()) {
            offer(allText, {});
        }
        for (const std::string& name : names()) {
            offer(toQt(name), name);
        }
    });
    return link;
}

}  // namespace plab
