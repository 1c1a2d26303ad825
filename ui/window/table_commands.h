#pragma once

#include <QObject>

class QMenu;
class QMimeData;

namespace plab {

class MainWindow;
struct Actions;
struct TableSpec;

/// The Data menu: bringing in a table, reading it in another way, and taking predictions out.
class TableCommands : public QObject {
    Q_OBJECT

public:
    TableCommands(QMenu& menu, MainWindow& window, const Actions& actions);

    /// Files are opened, and text is read as a table.
    static bool canTake(const QMimeData& data);
    void take(const QMimeData& data);
    /// Does the same, and runs a script that is dropped by itself.
    void takeDropped(const QMimeData& data);

private:
    void openText(const QString& text);
    void reread();
    void askAboutEarlierRows(const TableSpec& table);
    void changeColumns(const TableSpec& table, bool replacesEarlierRows);
    void fit();
    /// Predicts the rows of this file, or without one, the held-out rows.
    void exportPredictions(const QString& rows);

    MainWindow& window_;
};

}  // namespace plab
