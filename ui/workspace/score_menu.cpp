#include "ui/workspace/score_menu.h"

#include <QMenu>

#include "core/experiment/score_headings.h"
#include "core/plots/score_panel.h"
#include "ui/state/session.h"
#include "ui/style/menu_heading.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

void toggleScore(Session& session, const std::string& key) {
    std::vector<std::string> keys = session.document().view().scores;
    if (std::erase(keys, key) == 0) {
        keys.push_back(key);
    }
    session.setView(&ViewSettings::scores, keys);
}

}  // namespace

void offerScores(QWidget* parent, Session& session, const std::vector<const ScoreInfo*>& shown,
                 QPoint position) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const auto isAdded = [&session](const std::string& key) {
        return std::ranges::count(session.document().view().scores, key) > 0;
    };
    const auto isOn = [&](const std::string& key) {
        return isAdded(key) || std::ranges::count(shown, &scoreInfo(key)) > 0;
    };
    const auto isAvailable = [&](const std::string& key) {
        // The prior divergence takes a pass over the training set. The Calibration tab has it.
        return scoreInfo(key).member != &Scores::priorDivergence &&
               (isComputed(scoreInfo(key), session.document().experiment()) || isOn(key));
    };
    for (const ScoreGroup& group : scoreGroups()) {
        std::vector<std::string> offered;
        std::ranges::copy_if(group.keys, std::back_inserter(offered), isAvailable);
        if (!offered.empty()) {
            addHeading(*menu, toQt(group.title));
        }
        for (const std::string& key : offered) {
            const ScoreInfo& info = scoreInfo(key);
            QAction* action =
                menu->addAction(toQt(info.heading), parent, [&session, key] { toggleScore(session, key); });
            action->setToolTip(asToolTip(toQt(info.definition)));
            action->setCheckable(true);
            action->setChecked(isOn(key));
            action->setEnabled(!isOn(key) || isAdded(key));
        }
    }
    menu->popup(position - QPoint(0, menu->sizeHint().height()));
}

}  // namespace plab
