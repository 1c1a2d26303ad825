#include "ui/panels/workspace.h"

#include <QBoxLayout>
#include <QMenu>

#include "ui/forms/view_menu.h"
#include "ui/panels/draws_bar.h"
#include "ui/panels/score_table.h"
#include "ui/panels/sweep_bar.h"
#include "ui/plots/plot_area.h"
#include "ui/state/session.h"
#include "ui/theme.h"

namespace plab {
namespace {

struct TabInfo {
    QString title;
    std::string plot;
    std::vector<std::string> scores;
    bool choosesNetwork = false;
};

std::vector<TabInfo> tabList() {
    return {
        {Workspace::tr("Posteriors"),
         "overview",
         {"posterior_rms", "posterior_rms_tails", "sum_deviation", "error", "reject_rate", "accepted_error"}},
        {Workspace::tr("Learning"),
         "learning",
         {"posterior_rms", "posterior_rms_tails", "squared_error", "log_loss", "error"},
         true},
        {Workspace::tr("Decisions"), "risk", {"posterior_rms", "error", "risk"}, true},
        {Workspace::tr("Rejection"), "rejection", {"error", "reject_rate", "accepted_error"}},
        {Workspace::tr("Calibration"),
         "calibration",
         {"posterior_rms", "ece", "log_loss", "squared_error", "sum_deviation", "negative_share"},
         true},
        {Workspace::tr("Sweeps"), "sweep", {}}};
}

}  // namespace

Workspace::Workspace(Session& session, const Actions& actions)
    : session_(session),
      draws_(new DrawsBar(session, actions)),
      sweepBar_(new SweepBar(session)),
      resetZoom_(makeLink({}, tr("Reset zoom"))),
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
      scores_(new ScoreTable) {
    setObjectName("workspace");
    tabs_->setAccessibleName(tr("Tabs"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    for (const TabInfo& tab : tabList()) {
        tabs_->addTab(tab.title);
    }
    resetZoom_->setDefaultAction(actions.resetZoom);
    fillViewMenu(*mapKind_->menu(), session.document(), "map");

    auto* heading = new QFrame;
    heading->setObjectName("tabRow");
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(10, 0, 16, 0);
    row->setSpacing(4);
    row->addWidget(tabs_, 1);
    row->addWidget(resetZoom_);
    row->addWidget(draws_);
    row->addWidget(mapKind_);
    row->addWidget(shownNetwork_);
    row->addWidget(shownClass_);

    auto* tableRow = new QHBoxLayout;
    tableRow->setContentsMargins(12, 3, 12, 3);
    tableRow->addWidget(scores_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(sweepBar_);
    column->addWidget(plots_, 1);
    column->addLayout(tableRow);

    connect(tabs_, &QTabBar::currentChanged, this, &Workspace::showTab);
    connect(&session, &Session::viewChanged, this, &Workspace::showScores);
    connect(&session, &Session::runOpened, this, [this] { tabs_->setCurrentIndex(0); });
    connect(&session.document(), &Document::replaced, this, [this] {
        if (session_.plot() == "sweep") {
            tabs_->setCurrentIndex(0);
        }
    });
    connect(&session, &Session::failed, messages_, &MessageBar::showProblem);
    connect(&session.document(), &Document::refused, messages_, &MessageBar::showProblem);
    connect(&session.document(), &Document::changed, this, &Workspace::showViewSettings);
    connect(&session.document().undoStack(), &QUndoStack::indexChanged, messages_, &QWidget::hide);
    showTab(0);
}

void Workspace::showTab(int index) {
    const TabInfo tab = tabList().at(index);
    scores_->setVisible(!tab.scores.empty());
    draws_->setVisible(tab.plot == "overview");
    sweepBar_->setVisible(tab.plot == "sweep");
    shownClass_->setVisible(tab.plot != "sweep");
    shownNetwork_->setVisible(tab.choosesNetwork);
    session_.setPlot(tab.plot);
    showViewSettings();
}

void Workspace::showScores() {
    const View& view = *session_.view();
    std::vector<std::string> keys = tabList().at(tabs_->currentIndex()).scores;
    if (view.plot == "overview" && view.scene.experiment.draws.count > 1) {
        // As in the plots, the split of the distance takes the place of the sum.
        std::ranges::replace(keys, "posterior_rms_tails", "bias_squared");
        std::ranges::replace(keys, "sum_deviation", "variance");
    }
    if (view.plot == "overview" && !view.scene.experiment.decision.loss.empty()) {
        std::ranges::replace(keys, "sum_deviation", "risk");
    }
    scores_->setScores(keys);
    scores_->showView(view);
}

void Workspace::showViewSettings() {
    const Experiment& experiment = session_.document().experiment();
    const auto brief = [this](const std::string& name) {
        return asMenuText(fontMetrics().elidedText(toQt(name), Qt::ElideRight, 90));
    };
    const bool showsOne = onlyOutput(experiment).has_value();
    shownClass_->setText(tr("Show: %1 ▾").arg(showsOne ? brief(experiment.view.onlyClass) : tr("all")));
    const std::optional<int> chosen = chosenNetwork(experiment);
    shownNetwork_->setText(
        tr("Network: %1 ▾").arg(chosen ? brief(experiment.networks[*chosen].name) : tr("none")));
    mapKind_->setVisible(session_.plot() == "overview" && inputCount(experiment) == 2);
    resetZoom_->setVisible(session_.plot() != "sweep" && experiment.view.range.has_value());
}

QToolButton* Workspace::makeViewChoice(const QString& accessibleName, std::string ViewSettings::*member,
                                       const std::function<std::vector<std::string>()>& names,
                                       const QString& allText) {
    QToolButton* link = makeMenuLink({}, accessibleName);
    connect(link->menu(), &QMenu::aboutToShow, this, [=, this] {
        const auto offer = [&](const QString& text, const std::string& name) {
            link->menu()->addAction(asMenuText(text), this, [this, member, name] {
                ViewSettings view = session_.document().experiment().view;
                view.*member = name;
                session_.document().setView(view);
            });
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
