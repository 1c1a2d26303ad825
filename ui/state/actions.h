#pragma once

#include <QAction>
#include <QMenu>

namespace plab {

class Document;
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

    QAction* addClass = nullptr;
    QAction* addInput = nullptr;
    QAction* addNetwork = nullptr;  ///< It opens a menu of the kinds
    QAction* addOutput = nullptr;
    QAction* addWord = nullptr;
    QAction* addMarker = nullptr;

    // These are connected by whoever owns the dialog or the page that they open.
    QAction* exportPlots;
    QAction* present;
    QAction* lessons;
    QAction* examples;
    QAction* search;
    QAction* manual;
    QAction* nextStep;
    QAction* previousStep;
    QAction* explore;
    QAction* readTable;
    QAction* fitLikelihoods;
    QAction* addOwnModel;

    QAction* showSteps = nullptr;
    QAction* captureStep = nullptr;
    QAction* editStep = nullptr;
    QAction* handIn = nullptr;

    QAction* chooseInterpreters;
    QMenu* ownScript;  ///< It is filled by the same.

    QMenu* setAside;  ///< The newest first

private:
    void makeAdditions(Document& document, QWidget* window);
    void makeLessonActions(QWidget* window);
};

}  // namespace plab
