#pragma once

#include <QObject>

class QMenu;
class QMimeData;

namespace plab {

class MainWindow;
struct Actions;
struct DocumentContents;

/// The Data menu: bringing in a table, reading it in another way, and taking predictions out.
class TableCommands : public QObject {
    Q_OBJECT

public:
    TableCommands(QMenu& menu, MainWindow& window, const Actions& actions);

    /// Files are opened, and text is read as a table.
    static bool canTake(const QMimeData& data);
    void take(const QMimeData& data);

private:
    void openText(const QString& text);
    void reread();
    /// False if the user cancels.
    bool settleEarlierRows(DocumentContents& contents);
    void fit();
    void exportPredictions(bool isForOtherRows);

    MainWindow& window_;
};

}  // namespace plab
