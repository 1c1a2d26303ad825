#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSettings>

#include "core/plots/context/stacks.h"
#include "ui/canvas/plot_area.h"
#include "ui/lessons/step_list.h"
#include "ui/state/application.h"
#include "ui/style/theme.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/widgets.h"
#include "ui/window/menus.h"
#include "ui/window/side_column.h"
#include "ui/window/stage.h"
#include "ui/window/table_commands.h"
#include "ui/workspace/score_table.h"
#include "ui/workspace/welcome_bar.h"
#include "ui/workspace/workspace.h"

namespace plab {
namespace {

/// The screen may be smaller than the one on which the window's size was saved, as a projector's often is.
void fitOnScreen(QWidget& window) {
    constexpr int titleBar = 30;
    const QRect room = window.screen()->availableGeometry().adjusted(0, titleBar, 0, 0);
    QRect place(window.geometry().topLeft(), window.size().boundedTo(room.size()));
    place.moveLeft(std::clamp(place.left(), room.left(), room.right() + 1 - place.width()));
    place.moveTop(std::clamp(place.top(), room.top(), room.bottom() + 1 - place.height()));
    if (window.testAttribute(Qt::WA_Moved) && place != window.geometry()) {
        window.setGeometry(place);
    } else if (place.size() != window.size()) {
        window.resize(place.size());
    }
}

/// After a Move, the program that the text came from would delete it.
void acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.dropAction() == Qt::CopyAction);
}

}  // namespace

MainWindow::MainWindow(TrainerFactory factory) : session_(std::move(factory)) {
    Document& document = session_.document();
    setCentralWidget(pages_);
    pages_->addWidget(makeDesk());
    menus_ = new Menus(*this, actions_, files_);
    menus_->offerMenuOn(workspace_->plots());
    for (const QAction* title : menuBar_->actions()) {
        connect(title->menu(), &QMenu::aboutToShow, this, [this] { finishTyping(*this); });
    }
    connect(&workspace_->scores(), &ScoreTable::exportRequested, menus_,
            [this] { menus_->exportPlot(scoreTableId); });

    connect(&files_, &FileCommands::exampleOpened, this, &MainWindow::welcome);
    connect(actions_.present, &QAction::triggered, this, &MainWindow::togglePresenting);
    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::saved, this, &MainWindow::showTitle);

    connect(&autosave_, &Autosave::failed, &session_, &Session::failed);
    if (const auto* application = qobject_cast<Application*>(qApp)) {
        // Queued, since the failure may come in the middle of painting.
        connect(application, &Application::failed, &session_, &Session::failed, Qt::QueuedConnection);
    }
    for (QAction* action : findChildren<QAction*>()) {
        action->installEventFilter(this);
    }
    connect(actions_.explore, &QAction::triggered, this, [this] {
        if (stage_ != nullptr && session_.document().contents().place.exploring) {
            togglePresenting();  // The settings are on the desk
        }
    });
    setAcceptDrops(true);
    workspace_->plots().setFocus();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(1440, 900);
    }
    fitOnScreen(*this);
}

MainWindow& MainWindow::openAnother() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->session().document().reset({});
    window->show();
    return *window;
}

void MainWindow::closeAll() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<MainWindow*>(widget);
        if (window == nullptr || !window->isVisible()) {
            continue;
        }
        window->raise();
        // An open dialog may hold work of its own, so it has to be answered first.
        if (std::ranges::none_of(pendingDialogs(*window), &QWidget::isVisible)) {
            window->files_.afterDiscarding([window] {
                window->closeAndDiscard();
                closeAll();
            });
        }
        return;
    }
}

void MainWindow::closeAndDiscard() {
    const QScopedValueRollback allowed(mayDiscard_, true);
    close();
}

void MainWindow::openHandedOver(const QString& path) {
    const bool isFree = isVisible() && QApplication::activeModalWidget() == nullptr;
    (isFree ? *this : openAnother()).files_.open(path);
}

QWidget* MainWindow::makeDesk() {
    side_ = new SideColumn(session_, actions_, menuBar_);
    workspace_ = new Workspace(session_, actions_);
    auto* desk = new QWidget;
    auto* row = new QHBoxLayout(desk);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side_);
    row->addWidget(workspace_, 1);
    row->addWidget(new StepList(session_, actions_));
    return desk;
}

PlotArea& MainWindow::plots() const {
    return stage_ != nullptr ? stage_->plots() : workspace_->plots();
}

MessageBar& MainWindow::messages() const {
    return workspace_->messages();
}

void MainWindow::welcome(const std::string& example) const {
    side_->welcome().greet(example);
}

void MainWindow::leaveFullScreen() {
    if (stage_ != nullptr) {
        togglePresenting();
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

void MainWindow::togglePresenting() {
    session_.document().endGesture();

    // A clicker sends a full stop to blank the screen.
    actions_.step->setShortcut(stage_ != nullptr ? QKeySequence(Qt::Key_Period) : QKeySequence());
    if (stage_ != nullptr) {
        pages_->removeWidget(stage_);
        retire(std::exchange(stage_, nullptr));
        setWindowState(beforePresenting_);
    } else {
        beforePresenting_ = windowState();
        stage_ = new Stage(session_, actions_, screen()->size());
        menus_->offerMenuOn(stage_->plots());
        pages_->setCurrentIndex(pages_->addWidget(stage_));
        setWindowState(beforePresenting_ | Qt::WindowFullScreen);
    }
    plots().setFocus();
}

/// The widgets refer to the session, which as a member would otherwise go first.
MainWindow::~MainWindow() {
    session_.document().undoStack().disconnect();
    session_.document().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

/// Space belongs to a tick box, a button or a list of choices that has the focus, and otherwise plays.
bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->keyCombination() == QKeyCombination(Qt::Key_Space) &&
        (qobject_cast<QAbstractButton*>(focusWidget()) != nullptr ||
         qobject_cast<QComboBox*>(focusWidget()) != nullptr)) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

/// A shortcut leaves the focus where it is, so a field would not hear that it is done with.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut) {
        finishTyping(*this);
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->ignore();  // And so it stays if asking should throw
    finishTyping(*this);
    if (mayDiscard_ || !session_.document().isModified()) {
        event->accept();
        autosave_.finish();
    } else {
        files_.afterDiscarding([this] { closeAndDiscard(); });
    }
    if (stage_ == nullptr) {
        QSettings().setValue("geometry", saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (TableCommands::canTake(*event->mimeData())) {
        acceptAsCopy(*event);
    }
}

void MainWindow::takeDropped(const QMimeData& dropped) {
    menus_->tables().takeDropped(dropped);
}

void MainWindow::dropEvent(QDropEvent* event) {
    takeDropped(*event->mimeData());
    acceptAsCopy(*event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
    acceptAsCopy(*event);
}

void MainWindow::showTitle() {
    const Document& document = session_.document();
    QString name =
        document.path().isEmpty() ? toQt(document.contents().title) : QFileInfo(document.path()).fileName();
    setWindowTitle(
        tr("%1[*] – Posterior Lab").arg(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

}  // namespace plab
