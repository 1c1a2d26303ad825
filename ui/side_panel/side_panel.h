#pragma once

#include <QScrollArea>
#include <functional>
#include <vector>
#include "ui/state/selection.h"

class QToolButton;

namespace plab {

class CardGroup;
class Session;
struct Actions;
struct DocumentContents;

inline constexpr int sidePanelWidth = 296;

/// An outline of the experiment: its classes, its networks and its training data. The other settings appear
/// once they are in use, or are asked for.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    SidePanel(Session& session, const Actions& actions);

private:
    using Condition = std::function<bool(const DocumentContents&)>;

    CardGroup* makeOutline(const QString& title, Selection::Kind kind);
    /// A group that `isInUse` shows even while the link hides the rest.
    void addGroup(CardGroup* group, Condition isInUse, bool isAmongMore = false);
    void refresh();
    void orderTabs();

    struct Shown {
        CardGroup* group;
        Condition isInUse;
        bool isAmongMore;
    };

    Session& session_;
    std::vector<Shown> groups_;
    QToolButton* more_;
};

}  // namespace plab
