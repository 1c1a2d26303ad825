#pragma once

#include <QMainWindow>

#include "ui/actions.h"
#include "ui/file_commands.h"
#include "ui/state/session.h"

namespace plab {

/// Constructs the parts of the window and lays them out.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(TrainerFactory factory = trainerFor);
    ~MainWindow() override;
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    Session& session() { return session_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();

    Session session_;
    Actions actions_{session_, this};
    FileCommands files_{session_.document(), this};
};

}  // namespace plab
