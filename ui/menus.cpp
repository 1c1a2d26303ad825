#include "ui/menus.h"

#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>

#include "core/io/documents.h"
#include "core/paper/paper_figures.h"
#include "ui/export_dialog.h"
#include "ui/file_commands.h"
#include "ui/forms/view_menu.h"
#include "ui/panels/workspace.h"
#include "ui/plots/plot_area.h"
#include "ui/state/session.h"
#include "ui/theme.h"

namespace plab {

Menus::Menus(QMainWindow& window, Session& session, const Actions& actions, FileCommands& files,
             Workspace& workspace)
    : QObject(&window), window_(window), session_(session), actions_(actions), workspace_(workspace) {
    addFileMenu(files);
    addEditMenu();
    addViewMenu();
    addTrainingMenu();
    addExampleMenus(files);
    addHelpMenu();
    connect(actions.exportPlots, &QAction::triggered, this, [this] { exportPlot(session_.plot()); });
    connect(&workspace.plots(), &PlotArea::menuRequested, this, &Menus::showPlotMenu);
}

void Menus::addFileMenu(FileCommands& files) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, &files, [&files] { files.startNew(1); });
    menu->addAction(tr("New with &Two Inputs"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, &files,
                    [&files] { files.startNew(2); });
    menu->addAction(tr("&Open…"), QKeySequence::Open, &files, &FileCommands::chooseAndOpen);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { files.fillRecentMenu(*recent); });
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, &files, &FileCommands::save);
    menu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, &FileCommands::saveAs);
    menu->addAction(actions_.exportPlots);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window_, &QWidget::close);
}

void Menus::addEditMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    const QUndoStack& stack = session_.document().undoStack();
    QAction* undo = stack.createUndoAction(this, tr("&Undo"));
    QAction* redo = stack.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Copy Plots"), QKeySequence::Copy, this, [this] { copyPlot(session_.plot()); });
    menu->addAction(tr("Change &Title…"), this, &Menus::changeTitle);
}

void Menus::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    QTabBar* tabs = &workspace_.tabs();
    for (int i = 0; i < tabs->count(); ++i) {
        menu->addAction(tabs->tabText(i), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i), tabs,
                        [tabs, i] { tabs->setCurrentIndex(i); });
    }
    menu->addSeparator();
    fillViewMenu(*menu->addMenu(tr("&Largest Plot")), session_.document(), "largest");
    menu->addActions({actions_.pin, actions_.unpin, actions_.resetZoom});
    menu->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void Menus::addTrainingMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Training"));
    menu->addActions({actions_.play, actions_.step, actions_.stepBack, actions_.restart, actions_.finish});
    menu->addSeparator();
    menu->addActions({actions_.newData, actions_.newWeights});
}

void Menus::addExampleMenus(FileCommands& files) {
    window_.menuBar()->addMenu(actions_.examples);
    QMenu* paper = window_.menuBar()->addMenu(tr("&Paper"));
    for (const std::string& name : exampleNames()) {
        QMenu* menu = name.starts_with(paperFigurePrefix) ? paper : actions_.examples;
        menu->addAction(asMenuText(toQt(loadExample(name).title)), &files,
                        [&files, name] { files.openExample(name); });
    }
}

void Menus::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Reading the Plots"), QKeySequence::HelpContents, this, [this] {
        QMessageBox::about(
            &window_, tr("Reading the Plots"),
            tr("<p><b>Colour</b> means class, and <b>line style</b> means network. The <b>wide pale line</b> "
               "is the truth. "
               "Grey shading marks the 1% of inputs where data are scarcest.</p>"
               "<p><b>Drag a dot</b> to move a component, and up or down to change its weight in a mixture. "
               "<b>Drag a square</b> to change its width. <b>Double-click</b> the likelihoods to add a "
               "component to the nearest class. "
               "<b>Drag the black triangle</b> or its line to set the rejection threshold.</p>"
               "<p><b>Point</b> at a plot for Bayes' rule in numbers. <b>Scroll</b> to zoom, <b>drag</b> the "
               "background to pan, "
               "and <b>right-click</b> to export.</p>"));
    });
    menu->addAction(tr("&About Posterior Lab"), this, [this] {
        QMessageBox::about(&window_, tr("About Posterior Lab"),
                           tr("<h3>Posterior Lab %1</h3><p>Shows the result of M. D. Richard and R. P. "
                              "Lippmann, “Neural network classifiers "
                              "estimate Bayesian <i>a posteriori</i> probabilities”, Neural Computation 3, "
                              "461–483 (1991).</p>"
                              "<p>Free software under the GNU GPL, version 3 or later. Built with Qt, "
                              "QCustomPlot, Eigen and Boost.</p>")
                               .arg(POSTERIORLAB_VERSION));
    });
}

void Menus::showPlotMenu(const std::string& plot, QPoint position) {
    auto* menu = new QMenu(&window_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!plot.empty()) {
        menu->addAction(tr("Export This Plot…"), this, [this, plot] { exportPlot(plot); });
        menu->addAction(tr("Copy This Plot"), this, [this, plot] { copyPlot(plot); });
        menu->addSeparator();
    }
    menu->addAction(tr("Export All Plots…"), this, [this] { exportPlot(session_.plot()); });
    menu->addAction(tr("Copy All Plots"), this, [this] { copyPlot(session_.plot()); });
    menu->addSeparator();
    menu->addAction(actions_.resetZoom);
    menu->popup(position);
}

void Menus::exportPlot(const std::string& plot) {
    if (session_.view()) {
        if (session_.playback().isPlaying()) {
            session_.playback().pause();
        }
        ExportDialog dialog(session_, plot, suggestedName(session_.document()), &window_);
        if (dialog.exec() == QDialog::Accepted) {
            workspace_.messages().showNews(dialog.outcome());
        }
    }
}

void Menus::copyPlot(const std::string& plot) {
    if (session_.view()) {
        const Figure figure = figureOf(*session_.view(), plot);
        copyToClipboard(figure, {usualSize(figure), 192});
        workspace_.messages().showNews(tr("Copied to the clipboard"));
    }
}

void Menus::changeTitle() {
    Document& document = session_.document();
    bool accepted = false;
    const QString title =
        QInputDialog::getText(&window_, tr("Change Title"), tr("The experiment's title:"), QLineEdit::Normal,
                              toQt(document.experiment().title), &accepted);
    if (accepted) {
        document.edit(tr("Change Title"),
                      [&](Experiment& experiment) { experiment.title = title.toStdString(); });
    }
}

}  // namespace plab
