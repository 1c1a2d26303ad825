#pragma once

#include <QMainWindow>

#include "ui/export/folder_export_dialog.h"
#include "ui/state/actions.h"

namespace plab {

class FileCommands;
class MainWindow;
class PlotArea;
class TableCommands;

/// The menu bar, and the context menu of the plots.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, const Actions& actions, FileCommands& files);

    void offerMenuOn(const PlotArea& plots) const;
    TableCommands& tables() const { return *tables_; }

    void exportPlot(const std::string& plot);

private:
    void addFileMenu(FileCommands& files);
    void addEditMenu();
    void addViewMenu();
    void addLooks(QMenu& menu);
    void addTimelineMenu(QMenu& menu);
    static void addExampleMenus(QMenu& menu, FileCommands& files);
    void addHelpMenu();
    void showPlotMenu(const std::string& plot, QPoint position);

    void search();
    void exportFolder(FolderExportDialog::Kind kind);
    void copyPlot(const std::string& plot);
    void exportWeights();
    void changeTitle();

    MainWindow& window_;
    Session& session_;
    const Actions& actions_;
    TableCommands* tables_ = nullptr;
};

}  // namespace plab
