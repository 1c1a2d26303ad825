#include "ui/window/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QInputDialog>
#include <QMenuBar>
#include <QSettings>

#include "core/base/machine.h"
#include "core/io/documents/curriculum.h"
#include "core/io/documents/documents.h"
#include "core/io/reports/weights.h"
#include "core/io/text/files.h"
#include "core/lessons/steps.h"
#include "core/paper/paper_figures.h"
#include "core/plots/context/stacks.h"
#include "core/plots/tabs.h"
#include "ui/canvas/plot_area.h"
#include "ui/export/export_dialog.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/view_menu.h"
#include "ui/widgets/widgets.h"
#include "ui/window/file_commands.h"
#include "ui/window/help_dialog.h"
#include "ui/window/lesson_commands.h"
#include "ui/window/link_commands.h"
#include "ui/window/main_window.h"
#include "ui/window/manual_view.h"
#include "ui/window/script_commands.h"
#include "ui/window/search_dialog.h"
#include "ui/window/table_commands.h"

namespace plab {

Menus::Menus(MainWindow& window, const Actions& actions, FileCommands& files)
    : QObject(&window), window_(window), session_(window.session()), actions_(actions) {
    addFileMenu(files);
    addEditMenu();
    addViewMenu();
    QMenu* data = window.menus().addMenu(tr("&Data"));
    data->addActions({actions.newData, actions.newWeights});
    data->addSeparator();
    tables_ = new TableCommands(*data, window, actions);
    new LessonCommands(*window.menus().addMenu(tr("&Lesson")), session_, actions, files, &window);
    offerScripts(window, actions);
    addHelpMenu();
    connect(actions.examples, &QAction::triggered, &files, &FileCommands::chooseFromGallery);
    connect(actions.search, &QAction::triggered, this, &Menus::search);
    connect(actions.exportPlots, &QAction::triggered, this, [this] { exportPlot(session_.plot()); });
    window.addActions(window.menus().actions());  // So that the keys work while the bar is hidden
}

void Menus::offerMenuOn(const PlotArea& plots) const {
    connect(&plots, &PlotArea::menuRequested, this, &Menus::showPlotMenu);
}

void Menus::addFileMenu(FileCommands& files) {
    QMenu* menu = window_.menus().addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, &files, [&files] { files.startNew(1); });
    menu->addAction(tr("New with &Two Inputs"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, &files,
                    [&files] { files.startNew(2); });
    if (surroundings().hasWindows) {
        menu->addAction(tr("New &Window"), this, [] { MainWindow::openAnother(); });
    }
    menu->addAction(tr("&Open…"), QKeySequence::Open, &files, &FileCommands::chooseAndOpen);
    if (surroundings().hasFolders) {
        QMenu* recent = menu->addMenu(tr("Open &Recent"));
        connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { files.fillRecentMenu(*recent); });
    }
    menu->addAction(actions_.examples);
    addExampleMenus(*menu, files);
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, &files, &FileCommands::save);
    menu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, &FileCommands::saveAs);
    menu->addAction(actions_.exportPlots);
    menu->addAction(tr("Export A&ll…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                    [this] { exportFolder(FolderExportDialog::Kind::EveryPlot); });
    menu->addAction(tr("Export the T&imeline…"), this,
                    [this] { exportFolder(FolderExportDialog::Kind::Frames); });
    menu->addAction(tr("Export the S&cores as a Picture…"), this, [this] { exportPlot(scoreTableId); });
    menu->addAction(tr("Export the Wei&ghts…"), this,
                    [this] { afterViewSettles(session_, &window_, [this] { exportWeights(); }); });
    menu->addSeparator();
    offerLinks(*menu, window_);
    if (surroundings().hasWindows) {
        menu->addSeparator();
        menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::closeAll);
    }
}

void Menus::addEditMenu() {
    QMenu* menu = window_.menus().addMenu(tr("&Edit"));
    const QUndoStack& stack = session_.document().undoStack();
    QAction* undo = stack.createUndoAction(this, tr("&Undo"));
    QAction* redo = stack.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addMenu(actions_.setAside);
    menu->addSeparator();
    menu->addActions({actions_.addClass, actions_.addInput, actions_.addNetwork, actions_.addMarker,
                      actions_.addWord, actions_.addOutput});
    menu->addSeparator();
    menu->addAction(tr("&Copy Plots"), QKeySequence::Copy, this, [this] { copyPlot(session_.plot()); });
    menu->addAction(tr("Change &Title…"), this, &Menus::changeTitle);
}

void Menus::addViewMenu() {
    QMenu* menu = window_.menus().addMenu(tr("&View"));
    for (int key = Qt::Key_1; const TabInfo& tab : tabList()) {
        menu->addAction(toQt(tab.title), Qt::CTRL | static_cast<Qt::Key>(key++), this,
                        [this, plot = tab.plot] { session_.setPlot(plot); });
    }
    const auto turnBy = [this](int tabs) {
        const auto count = static_cast<int>(tabList().size());
        session_.setPlot(tabList().at((tabOf(session_.plot()) + tabs + count) % count).plot);
    };
    // Some keyboards need Shift for the digits.
    menu->addAction(tr("Next Tab"), QKeySequence::NextChild, this, [turnBy] { turnBy(1); });
    menu->addAction(tr("Previous Tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this, [turnBy] { turnBy(-1); });
    menu->addSeparator();
    addTimelineMenu(*menu->addMenu(tr("T&imeline")));
    QMenu* others = menu->addMenu(tr("&Other Plots"));
    for (const TabInfo& tab : tabList()) {
        for (const OtherView& other : tab.others) {
            others->addAction(toQt(other.title), this, [this, plot = other.plot] { session_.setPlot(plot); });
        }
    }
    fillViewMenu(*menu->addMenu(tr("&What the Maps Show")), session_.document(), "map");
    fillViewMenu(*menu->addMenu(tr("&Largest Plot")), session_.document(), "largest");
    fillViewMenu(*menu->addMenu(tr("Confusion Matri&x")), session_.document(), "confusion");
    menu->addAction(tr("E&nlarge One Plot"), Qt::Key_E, this, [this] { window_.plots().toggleEnlarged(); });
    menu->addActions({actions_.truth, actions_.clearGuess});
    menu->addAction(tr("Show or Hide the T&argets"), this, [this] {
        session_.setView(&ViewSettings::targets, !session_.document().view().targets);
    });
    menu->addAction(tr("Show or Hide the Sa&mples on Maps"), this, [this] {
        session_.setView(&ViewSettings::samples, !session_.document().view().samples);
    });
    menu->addActions({actions_.pin, actions_.unpin, actions_.resetZoom});
    menu->addSeparator();
    addLooks(*menu);
    menu->addAction(actions_.present);
    menu->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void Menus::addLooks(QMenu& menu) {
    const auto offer = [&](const QString& text, const QKeySequence& key, const char* preference,
                           bool Colours::*member) {
        QAction* action = menu.addAction(text, key, this, [this, preference, member](bool isOn) {
            Colours colours = Colours::onScreen();
            colours.*member = isOn;
            QSettings().setValue(preference, isOn);
            applyTheme(*qApp, colours);
            emit session_.document().changed();
        });
        action->setCheckable(true);
        action->setChecked(Colours::onScreen().*member);
    };
    offer(tr("&Dark Theme"), Qt::Key_D, "dark", &Colours::isDark);
    offer(tr("Classes by S&hape as Well as Colour"), {}, patternsProperty, &Colours::hasPatterns);
}

void Menus::addTimelineMenu(QMenu& menu) {
    menu.addActions({actions_.play, actions_.step, actions_.stepBack, actions_.restart, actions_.finish});
    menu.addSeparator();
    auto* speeds = new QActionGroup(&menu);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) {
        QAction* action = speeds->addAction(menu.addAction(
            tr("Speed %1×").arg(speed), this, [this, speed] { session_.playback().setSpeed(speed); }));
        action->setCheckable(true);
        action->setChecked(speed == 1);
    }
}

void Menus::addExampleMenus(QMenu& menu, FileCommands& files) {
    QMenu* examples = menu.addMenu(tr("Examples &by Name"));
    const auto offer = [&files](QMenu& list, const std::string& name) {
        list.addAction(asMenuText(toQt(exampleTitle(name))), &files,
                       [&files, name] { files.openExample(name); });
    };
    for (const ExampleGroup& group : exampleGroups()) {
        QMenu* list = examples->addMenu(toQt(group.title));
        for (const ExampleEntry& entry : group.entries) {
            offer(*list, entry.name);
        }
    }
    QMenu* paper = menu.addMenu(tr("The &Paper's Figures"));
    QMenu* lessons = examples->addMenu(tr("Lessons"));
    for (const std::string& name : exampleNames()) {
        if (name.starts_with(paperFigurePrefix)) {
            offer(*paper, name);
        }
    }
    for (const LessonEntry& lesson : lecture()) {
        offer(*lessons, lesson.name);
    }
}

void Menus::search() {
    auto* dialog = new SearchDialog(session_.document(), window_.menus(), &window_);
    openDialog(dialog, [this, dialog] {
        if (QAction* command = dialog->chosen(); command != nullptr && command != actions_.search) {
            command->trigger();
        }
    });
}

void Menus::addHelpMenu() {
    QMenu* menu = window_.menus().addMenu(tr("&Help"));
    const auto opener = [this](HelpDialog::Page page) {
        return [this, page] {
            (new HelpDialog(page, manualPageFor(session_.document().contents()), window_.menus(), &window_))
                ->show();
        };
    };
    const auto offer = [&](const QString& text, HelpDialog::Page page) {
        menu->addAction(text, this, opener(page));
    };
    menu->addActions({actions_.manual, actions_.search});
    connect(actions_.manual, &QAction::triggered, this, opener(HelpDialog::Page::Manual));
    offer(tr("&Shortcuts"), HelpDialog::Page::Keys);
    offer(tr("What the S&cores Mean"), HelpDialog::Page::Scores);
    offer(tr("&About, and the Paper"), HelpDialog::Page::About);
}

void Menus::showPlotMenu(const std::string& plot, QPoint position) {
    auto* menu = new QMenu(&window_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!plot.empty()) {
        menu->addAction(tr("Export This Plot…"), this, [this, plot] { exportPlot(plot); });
        menu->addAction(tr("Copy This Plot"), this, [this, plot] { copyPlot(plot); });
        menu->addSeparator();
    }
    menu->addAction(tr("Export These Plots…"), this, [this] { exportPlot(session_.plot()); });
    menu->addAction(tr("Copy These Plots"), this, [this] { copyPlot(session_.plot()); });
    menu->addSeparator();
    menu->addAction(actions_.resetZoom);
    menu->popup(position);
}

void Menus::exportPlot(const std::string& plot) {
    const auto open = [this, plot] {
        if (session_.playback().isPlaying()) {
            session_.playback().pause();
        }
        auto* dialog = new ExportDialog(session_, plot, suggestedName(session_.document()), &window_);
        openDialog(dialog, [this, dialog] { window_.messages().showNews(dialog->outcome()); });
    };
    // The dialog itself waits for training, but it lists the plots of the view that it starts with.
    if (session_.view() && session_.view()->contents == session_.document().contents()) {
        open();
    } else {
        afterViewSettles(session_, &window_, open);
    }
}

void Menus::exportFolder(FolderExportDialog::Kind kind) {
    afterViewSettles(session_, &window_, [this, kind] {
        auto* dialog = new FolderExportDialog(session_, kind, suggestedName(session_.document()), &window_);
        openDialog(dialog, [this, dialog] { window_.messages().showNews(dialog->outcome()); });
    });
}

/// Exports those of the chosen network, as it stands on the timeline. The view must have settled.
void Menus::exportWeights() {
    const ViewPtr view = session_.view();
    const std::optional<int> network = chosenNetwork(view->contents);
    if (!network || !view->scene.networks[*network].isCurrent()) {
        window_.messages().showProblem(tr("There is no trained network to export the weights of"));
        return;
    }
    const QString name = toQt(view->scene.experiment.networks[*network].name);
    const QString news = tr("Exported the weights of %1: %2")
                             .arg(name, toQt(view->scene.networks[*network].trained->snapshot.progress));
    const SaveQuestion question{tr("Export the Weights of %1").arg(name),
                                suggestedName(session_.document()) + "-weights", "json", tr("JSON files"),
                                tr("The weights could not be exported.")};
    askExportPath(&window_, session_.document(), question, [=, this](const QString& path) {
        computeBehindDialog<std::string>(
            &window_, {tr("Exporting…"), question.failure},
            [view, network](const ProgressCallback&) { return weightsJson(view->scene, *network); },
            [=, this](const std::string& json) {
                writeFile(path.toStdString(), json);
                window_.messages().showNews(news);
            });
    });
}

void Menus::copyPlot(const std::string& plot) {
    afterViewSettles(session_, &window_, [this, plot] {
        copyToClipboard(&window_, session_.view(), plot,
                        [this] { window_.messages().showNews(tr("Copied to the clipboard")); });
    });
}

void Menus::changeTitle() {
    auto* dialog = new QInputDialog(&window_);
    dialog->setWindowTitle(tr("Change Title"));
    dialog->setLabelText(tr("The experiment's title:"));
    dialog->setTextValue(toQt(session_.document().contents().title));
    openDialog(dialog, [this, dialog] {
        session_.document().editContents(tr("Change Title"), [dialog](DocumentContents& contents) {
            contents.title = dialog->textValue().toStdString();
        });
    });
}

}  // namespace plab
