#pragma once

#include <QScrollArea>

namespace plab {

class Session;
struct Actions;

/// Every setting of the experiment, in a scrolling column of cards.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    SidePanel(Session& session, const Actions& actions);

private:
    void orderTabs();
};

}  // namespace plab
