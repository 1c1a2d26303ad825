#pragma once

#include <QMainWindow>
#include <QMenuBar>
#include <QStackedWidget>

#include "ui/state/actions.h"
#include "ui/state/autosave.h"
#include "ui/state/session.h"
#include "ui/window/file_commands.h"

class QMimeData;

namespace plab {

class Menus;
class MessageBar;
class PlotArea;
class SideColumn;
class Stage;
class Workspace;

/// Constructs the parts of the window and lays them out.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(TrainerFactory factory = trainerFor);
    ~MainWindow() override;
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    /// An untitled window in this process, which deletes itself when it is closed.
    static MainWindow& openAnother();
    /// Closes the windows in turn, until the user keeps one.
    static void closeAll();
    /// Opens a file that the system hands to the running program: here, or in another window if this one is
    /// closed or is waiting for an answer.
    void openHandedOver(const QString& path);

    /// Stops presenting, or filling the screen.
    void leaveFullScreen();
    /// Takes a file or a text as if it had been dropped on the window.
    void takeDropped(const QMimeData& dropped);

    /// It stands over the side column, so that the plots have the window's whole height.
    QMenuBar& menus() const { return *menuBar_; }
    Autosave& autosave() { return autosave_; }
    Session& session() { return session_; }
    FileCommands& files() { return files_; }
    /// The ones on screen.
    PlotArea& plots() const;
    MessageBar& messages() const;
    /// Says what to notice in the example that is open.
    void welcome(const std::string& example) const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void closeAndDiscard();
    void showTitle();
    QWidget* makeDesk();
    void togglePresenting();

    Session session_;
    Autosave autosave_{session_.document()};
    Actions actions_{session_, this};
    FileCommands files_{session_.document(), this};
    QStackedWidget* pages_ = new QStackedWidget;
    QMenuBar* menuBar_ = new QMenuBar;
    SideColumn* side_ = nullptr;
    Workspace* workspace_ = nullptr;
    Stage* stage_ = nullptr;  ///< While presenting
    Menus* menus_ = nullptr;
    Qt::WindowStates beforePresenting_;
    bool mayDiscard_ = false;
};

}  // namespace plab
