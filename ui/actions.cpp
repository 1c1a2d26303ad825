#include "ui/actions.h"

#include "core/networks/timeline.h"
#include "ui/state/session.h"

namespace plab {
namespace {

QAction* makeAction(QWidget* window, const QString& text, const QString& buttonText, const QKeySequence& key,
                    const QString& help) {
    auto* action = new QAction(text, window);
    action->setIconText(buttonText);
    action->setShortcut(key);
    action->setToolTip(QObject::tr("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    action->setIconVisibleInMenu(false);
    return action;
}

}  // namespace

Actions::Actions(Session& session, QWidget* window)
    : play(makeAction(window, QObject::tr("&Play"), QObject::tr("Play"), Qt::Key_Space,
                      QObject::tr("Play or pause the training"))),
      restart(makeAction(window, QObject::tr("&Restart"), QObject::tr("Restart"), Qt::CTRL | Qt::Key_R,
                         QObject::tr("Restart the training"))),
      step(makeAction(window, QObject::tr("&Step"), QObject::tr("Step"), Qt::Key_Period,
                      QObject::tr("Step forward"))),
      stepBack(makeAction(window, QObject::tr("Step &Back"), QObject::tr("Step back"), Qt::Key_Comma,
                          QObject::tr("Step back"))),
      finish(makeAction(window, QObject::tr("Go to the &End"), QObject::tr("End"), Qt::CTRL | Qt::Key_Return,
                        QObject::tr("Go to the end"))),
      newData(makeAction(window, QObject::tr("New &Data"), QObject::tr("New data"), Qt::CTRL | Qt::Key_D,
                         QObject::tr("Draw another training set, and keep the initial weights"))),
      newWeights(makeAction(window, QObject::tr("New &Weights"), QObject::tr("New weights"),
                            Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                            QObject::tr("Start each MLP from other weights, and keep the training set"))),
      resetZoom(makeAction(window, QObject::tr("&Reset Zoom"), QObject::tr("Reset zoom"),
                           Qt::CTRL | Qt::Key_0, QObject::tr("Fit the axes to the classes"))),
      pin(makeAction(window, QObject::tr("&Pin Curves"), QObject::tr("Pin"), Qt::CTRL | Qt::Key_P,
                     QObject::tr("Keep these curves as a ghost, to compare with the next setting"))),
      unpin(makeAction(window, QObject::tr("&Unpin All"), QObject::tr("Unpin"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_P, QObject::tr("Remove the pinned curves"))),
      exportPlots(makeAction(window, QObject::tr("&Export…"), QObject::tr("Export…"), Qt::CTRL | Qt::Key_E,
                             QObject::tr("Save the plots as PNG, SVG, PDF or CSV"))),
      examples(new QMenu(QObject::tr("E&xamples"), window)) {
    Playback* playback = &session.playback();
    Document* document = &session.document();
    restart->setIcon(QIcon(":/look/restart.svg"));
    step->setIcon(QIcon(":/look/step.svg"));
    QObject::connect(play, &QAction::triggered, playback, &Playback::toggle);
    QObject::connect(restart, &QAction::triggered, playback, &Playback::restart);
    QObject::connect(step, &QAction::triggered, playback, &Playback::stepForward);
    QObject::connect(stepBack, &QAction::triggered, playback, &Playback::stepBack);
    QObject::connect(finish, &QAction::triggered, playback, [playback] { playback->seek(lastTick); });
    QObject::connect(resetZoom, &QAction::triggered, &session, &Session::resetZoom);
    QObject::connect(pin, &QAction::triggered, &session, &Session::pin);
    QObject::connect(unpin, &QAction::triggered, &session, &Session::unpin);
    QObject::connect(&session, &Session::pinsChanged, unpin, &QAction::setEnabled);
    unpin->setEnabled(false);
    QObject::connect(newData, &QAction::triggered, document, [document] {
        document->edit(QObject::tr("New Data"),
                       [](Experiment& experiment) { ++experiment.training.dataDraw; });
    });
    QObject::connect(newWeights, &QAction::triggered, document, [document] {
        document->edit(QObject::tr("New Weights"),
                       [](Experiment& experiment) { ++experiment.training.weightsDraw; });
    });
    QObject::connect(playback, &Playback::changed, play, [action = play, playback] {
        const bool isPlaying = playback->isPlaying();
        if (action->data() != QVariant(isPlaying)) {
            action->setData(isPlaying);
            action->setText(isPlaying ? QObject::tr("&Pause") : QObject::tr("&Play"));
            action->setIconText(isPlaying ? QObject::tr("Pause") : QObject::tr("Play"));
            action->setIcon(QIcon(isPlaying ? ":/look/pause.svg" : ":/look/play.svg"));
        }
    });
}

}  // namespace plab
