#pragma once

#include <QMenu>
#include <QTabBar>

#include "core/document/view_settings.h"
#include "ui/state/actions.h"
#include "ui/widgets/message_bar.h"

namespace plab {

struct Actions;
class PlotArea;
class Session;
class ScoreTable;

/// The tabs, with the plots and scores of the chosen one.
class Workspace : public QFrame {
    Q_OBJECT

public:
    Workspace(Session& session, const Actions& actions);

    PlotArea& plots() const { return *plots_; }
    MessageBar& messages() const { return *messages_; }
    ScoreTable& scores() const { return *scores_; }

private:
    void showViewSettings();
    void addOtherViews(QMenu& menu);

    QToolButton* makeViewChoice(const QString& accessibleName, std::string ViewSettings::*member,
                                const std::function<std::vector<std::string>()>& names,
                                const QString& allText);

    Session& session_;
    QTabBar* tabs_ = new QTabBar;
    const Actions& actions_;
    QToolButton* unpin_;
    QToolButton* reveal_;
    QWidget* sweepBar_;
    QToolButton* resetZoom_;
    QToolButton* shownNetwork_;
    QToolButton* shownClass_;
    QMenu* mapKind_ = new QMenu(tr("What the Maps Show"), this);
    QToolButton* confusionForm_ = makeMenuLink(tr("Matrix ▾"), tr("Form of the confusion matrix"));
    PlotArea* plots_;
    ScoreTable* scores_;

    MessageBar* messages_ = new MessageBar(this);
};

}  // namespace plab
