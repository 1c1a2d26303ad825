#pragma once

#include <QMainWindow>

#include "ui/actions.h"

namespace plab {

class FileCommands;
class Workspace;

/// The menu bar, and the context menu of the plots.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Session& session, const Actions& actions, FileCommands& files,
          Workspace& workspace);

private:
    void addFileMenu(FileCommands& files);
    void addEditMenu();
    void addViewMenu();
    void addTrainingMenu();
    void addExampleMenus(FileCommands& files);
    void addHelpMenu();
    void showPlotMenu(const std::string& plot, QPoint position);

    void exportPlot(const std::string& plot);
    void copyPlot(const std::string& plot);
    void changeTitle();

    QMainWindow& window_;
    Session& session_;
    const Actions& actions_;
    Workspace& workspace_;
};

}  // namespace plab
