#include "ui/workspace/score_menu.h"

#include <QMenu>

#include "core/experiment/score_headings.h"
#include "core/plots/score_panel.h"
#include "ui/state/session.h"
#include "ui/style/menu_heading.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

namespace plab {

void offerScores(QWidget* parent, Session& session, const std::vector<const ScoreInfo*>& shown,
                 QPoint position) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const Experiment& experiment = session.document().experiment();
    const std::vector<std::string>& added = session.document().view().scores;
    for (const ScoreGroup& group : scoreGroups()) {
        addHeading(*menu, toQt(group.title));
        for (const std::string& key : group.keys) {
            const ScoreInfo& info = scoreInfo(key);
            QAction* action = menu->addAction(toQt(info.heading), parent, [&session, key] {
                std::vector<std::string> keys = session.document().view().scores;
                if (std::erase(keys, key) == 0) {
                    keys.push_back(key);
                }
                session.setView(&ViewSettings::scores, keys);
            });
            action->setToolTip(asToolTip(toQt(info.definition)));
            action->setCheckable(true);
            action->setChecked(std::ranges::count(shown, &info) > 0 || std::ranges::count(added, key) > 0);
            action->setEnabled(!action->isChecked() || std::ranges::count(added, key) > 0);
            // The prior divergence takes a pass over the training set. The Calibration tab has it.
            action->setVisible(info.member != &Scores::priorDivergence &&
                               (isComputed(info, experiment) || action->isChecked()));
        }
    }
    menu->popup(position - QPoint(0, menu->sizeHint().height()));
}

}  // namespace plab
