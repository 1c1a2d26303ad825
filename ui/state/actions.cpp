#include "ui/state/actions.h"

#include "core/edits/component_edits.h"
#include "core/edits/edits.h"
#include "core/edits/training_edits.h"
#include "core/experiment/source/source.h"
#include "core/networks/timeline.h"
#include "ui/state/session.h"
#include "ui/style/menu_heading.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

QAction* makeAction(QWidget* window, const QString& text, const QString& buttonText, const QKeySequence& key,
                    const QString& help) {
    auto* action = new QAction(text, window);
    action->setIconText(buttonText);
    action->setShortcut(key);
    action->setToolTip(
        key.isEmpty() ? help : QObject::tr("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    action->setIconVisibleInMenu(false);
    return action;
}

/// In the middle of the first input's range, or beside the markers that are there.
void placeMarker(DocumentContents& contents) {
    const Interval range = contents.view.range.value_or(inputSpace(contents.experiment).extents[0]);
    const auto count = static_cast<double>(contents.figure.markers.size());
    contents.figure.markers.push_back(
        {roundTo(range.at(std::fmod(0.5 + 0.11 * count, 1.0)), range.length() / 50),
         QObject::tr("Marker %1").arg(count + 1).toStdString()});
}

QMenu* makeSetAsideMenu(Session& session, QWidget* window) {
    auto* menu = new QMenu(QObject::tr("Changes Set &Aside"), window);
    Document& document = session.document();
    QObject::connect(&document, &Document::changed, menu,
                     [menu, &document] { menu->setEnabled(!document.contents().setAside.empty()); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &session, &document] {
        menu->clear();
        for (std::size_t i = document.contents().setAside.size(); i-- > 0;) {
            menu->addAction(asMenuText(menu->fontMetrics().elidedText(
                                toQt(labelOf(document.contents().setAside[i], document.contents())),
                                Qt::ElideRight, 500)),
                            menu, [&session, i] { session.bringBack(i); });
        }
        menu->addSeparator();
        menu->addAction(QObject::tr("&Forget Them All"), menu, [&document] {
            document.editContents(QObject::tr("Forget Changes"),
                                  [](DocumentContents& contents) { contents.setAside.clear(); });
        });
    });
    return menu;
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
      truth(makeAction(window, QObject::tr("Hide the &Truth"), QObject::tr("Hide truth"), Qt::Key_T,
                       QObject::tr("Hide the true posteriors to sketch a guess, or reveal them"))),
      clearGuess(makeAction(window, QObject::tr("Clear the &Guess"), QObject::tr("Clear guess"), Qt::Key_G,
                            QObject::tr("Rub out the sketched guess"))),
      exportPlots(makeAction(window, QObject::tr("&Export…"), QObject::tr("Export…"), Qt::CTRL | Qt::Key_E,
                             QObject::tr("Save the plots as PNG, SVG, PDF or CSV"))),
      present(makeAction(window, QObject::tr("Pr&esent"), QObject::tr("Present"), Qt::Key_F5,
                         QObject::tr("Full screen, with large type and thick lines"))),
      lessons(makeAction(window, QObject::tr("&Lessons…"), QObject::tr("Lessons"), Qt::CTRL | Qt::Key_L,
                         QObject::tr("Choose one of the lessons"))),
      examples(makeAction(window, QObject::tr("E&xamples…"), QObject::tr("Examples"), Qt::CTRL | Qt::Key_G,
                          QObject::tr("Choose an example or a recent document by its picture"))),
      search(makeAction(window, QObject::tr("Sea&rch…"), QObject::tr("Search"), Qt::Key_F3,
                        QObject::tr("Find any command or setting by its name"))),
      manual(makeAction(window, QObject::tr("&Manual"), QObject::tr("Help"), Qt::Key_F1,
                        QObject::tr("The manual's page for what is on screen"))),
      nextStep(makeAction(window, QObject::tr("&Next Step"), QObject::tr("Next"), Qt::Key_PageDown,
                          QObject::tr("The next step"))),
      previousStep(makeAction(window, QObject::tr("&Previous Step"), QObject::tr("Back"), Qt::Key_PageUp,
                              QObject::tr("The step before"))),
      explore(makeAction(window, QObject::tr("E&xplore Freely"), QObject::tr("Explore freely"),
                         Qt::CTRL | Qt::Key_F,
                         QObject::tr("Leave the path for every setting and plot, or return to it"))),
      readTable(
          makeAction(window, QObject::tr("&Columns and Reading…"), QObject::tr("Columns…"),
                     Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                     QObject::tr("See how the table was read, and choose its label, inputs and test file"))),
      fitLikelihoods(makeAction(
          window, QObject::tr("&Fit Likelihoods to This Data"), QObject::tr("Fit likelihoods to this data"),
          Qt::CTRL | Qt::SHIFT | Qt::Key_F,
          QObject::tr("Turn a table of one or two inputs into a known problem that you can edit"))),
      addOwnModel(
          makeAction(window, QObject::tr("Add Your Own &Model's Outputs…"), QObject::tr("Add your own model"),
                     {}, QObject::tr("Hold a file of outputs at the problem's points against the truth"))),

      setAside(makeSetAsideMenu(session, window)) {
    Playback* playback = &session.playback();
    Document* document = &session.document();
    present->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});  // A clicker sends either
    makeAdditions(*document, window);
    makeLessonActions(window);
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

    unpin->setEnabled(false);
    QObject::connect(truth, &QAction::triggered, &session,
                     [&session] { session.setView(&ViewSettings::truth, !session.document().view().truth); });
    QObject::connect(clearGuess, &QAction::triggered, document, [document] {
        document->editContents(QObject::tr("Clear Guess"),
                               [](DocumentContents& contents) { contents.guesses.clear(); });
    });
    QObject::connect(document, &Document::changed, truth, [this, document] {
        const bool isShown = document->view().truth;
        truth->setText(isShown ? QObject::tr("Hide the &Truth") : QObject::tr("Reveal the &Truth"));
        const SourcePhrases& phrases = phrasesFor(document->experiment());
        truth->setIconText(isShown ? phrases.hideTruth : phrases.showTruth);
        newData->setIconText(phrases.newData);
        clearGuess->setEnabled(!document->contents().guesses.empty());
        unpin->setEnabled(!document->contents().pins.empty());
    });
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

void Actions::makeLessonActions(QWidget* window) {
    showSteps =
        makeAction(window, QObject::tr("List of S&teps"), QObject::tr("Close"), {},
                   QObject::tr("Show or hide the steps of the lesson, to add, order and delete them"));
    showSteps->setCheckable(true);
    captureStep = makeAction(window, QObject::tr("&Capture as a New Step…"), QObject::tr("Add…"),
                             Qt::CTRL | Qt::Key_K, QObject::tr("Make a new step of what is on screen"));
    editStep = makeAction(window, QObject::tr("&Edit This Step…"), QObject::tr("Edit…"),
                          Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                          QObject::tr("Change the step's words, plots, controls and goal"));
    handIn = makeAction(window, QObject::tr("H&and In…"), QObject::tr("Hand in…"), {},
                        QObject::tr("Write one file with your work and your answers at every step"));
}

void Actions::makeAdditions(Document& document, QWidget* window) {
    const auto adding = [&](const QString& text, const QString& name, const QString& help,
                            const Document::Change& change) {
        QAction* action = makeAction(window, text, name, {}, help);
        QObject::connect(action, &QAction::triggered, &document,
                         [&document, text, change] { document.edit(QString(text).remove('&'), change); });
        return action;
    };
    addClass = adding(QObject::tr("Add a C&lass"), QObject::tr("Add a class"),
                      QObject::tr("Another class, beside the others"), plab::addClass);
    addInput = adding(QObject::tr("Add an &Input"), QObject::tr("Add an input"),
                      QObject::tr("Another number for each sample. With two, the plots become maps."),
                      [](Experiment& whole) {
                          setInputCount(whole, std::min(inputCount(whole) + 1, limits::knownInputs));
                      });
    addOutput = adding(QObject::tr("Add an &Output for a Set of Classes"), QObject::tr("Add an output"),
                       QObject::tr("An output whose target is 1 for a set of classes (eq. 2.14–2.15)"),
                       plab::addOutput);
    addWord =
        adding(QObject::tr("Add a &Word"), QObject::tr("Add a word"),
               QObject::tr("A sequence of classes, which is recognised by multiplying outputs (section 4.3)"),
               plab::addWord);
    QObject::connect(addWord, &QAction::triggered, &document, [&document] {
        ViewSettings view = document.view();
        if (!document.experiment().words.empty()) {
            view.plot = "words";
        }
        document.setView(view);
    });
    addMarker = makeAction(window, QObject::tr("Add a &Marker"), QObject::tr("Add a marker"), {},
                           QObject::tr("A labelled line at one value of the first input"));
    QObject::connect(addMarker, &QAction::triggered, &document,
                     [&document] { document.editContents(QObject::tr("Add Marker"), placeMarker); });

    auto* kinds = new QMenu(QObject::tr("Add a &Network"), window);
    addNetwork = kinds->menuAction();
    addNetwork->setIconText(QObject::tr("Add a network"));
    ownScript = new QMenu(QObject::tr("Your Own &Script"), window);
    chooseInterpreters = new QAction(QObject::tr("Choose the &Interpreters…"), window);
    const auto add = [&document, fromFile = addOwnModel](const Family& family) {
        if (std::holds_alternative<GivenOptions>(family.defaults) && fromFile->isEnabled()) {
            fromFile->trigger();
            return;
        }
        document.edit(QObject::tr("Add Network"),
                      [&](Experiment& whole) { addNetworkOf(whole, family, document.view().network); });
    };
    for (const auto& [group, heading] :
         {std::pair(FamilyGroup::OfPaper, QObject::tr("The paper's networks")),
          std::pair(FamilyGroup::Conventional, QObject::tr("Conventional classifiers")),
          std::pair(FamilyGroup::Wrappers, QObject::tr("Made of other networks")),
          std::pair(FamilyGroup::Own, QObject::tr("Your own model"))}) {
        addHeading(*kinds, heading);
        if (group == FamilyGroup::Own) {
            kinds->addMenu(ownScript);
        }
        for (const Family& family : families()) {
            if (family.group == group && !std::holds_alternative<ScriptOptions>(family.defaults)) {
                kinds->addAction(toQt(family.label + ": " + family.description), &document,
                                 [add, &family] { add(family); });
            }
        }
    }
    QObject::connect(&document, &Document::changed, addClass, [this, &document] {
        addClass->setEnabled(hasTruePosteriors(document.experiment()));
        addInput->setEnabled(hasTruePosteriors(document.experiment()));
    });
}

}  // namespace plab
