#pragma once

#include <QAction>
#include <QMenu>

namespace plab {

class Session;

/// The commands that appear both in a menu and on a button. The window owns them.
struct Actions {
    Actions(Session& session, QWidget* window);

    QAction* play;
    QAction* restart;
    QAction* step;
    QAction* stepBack;
    QAction* finish;
    QAction* newData;
    QAction* newWeights;
    QAction* resetZoom;
    QAction* pin;
    QAction* unpin;
    QAction* truth;
    QAction* clearGuess;

    // These are connected by whoever owns the dialog or the page that they open.
    QAction* exportPlots;
    QAction* present;
    QAction* lessons;
    QAction* tour;
    QAction* nextStep;
    QAction* previousStep;
    QAction* explore;
    QAction* readTable;
    QAction* fitLikelihoods;
    QAction* addOwnModel;
    QMenu* examples;  ///< Filled by the menus
    QMenu* setAside;  ///< The newest first
};

}  // namespace plab
