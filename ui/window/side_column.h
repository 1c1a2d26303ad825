#pragma once

#include <QWidget>

class QMenuBar;

namespace plab {

class Session;
class WelcomeBar;
struct Actions;

/// All that stands beside the plots: the menus, the outline or the lesson's step, and the timeline.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    SideColumn(Session& session, const Actions& actions, QMenuBar* menus);

    WelcomeBar& welcome() const { return *welcome_; }

private:
    WelcomeBar* welcome_;
};

}  // namespace plab
