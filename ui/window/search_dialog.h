#pragma once

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>

#include "core/document/setup.h"

class QMenuBar;
class QVBoxLayout;

namespace plab {

class Document;
class SettingsForm;

/// Finds a command or a setting by its name. A setting can be changed right there.
class SearchDialog : public QDialog {
    Q_OBJECT

public:
    SearchDialog(Document& document, const QMenuBar& menus, QWidget* parent);

    /// The command to run once the dialog has been accepted.
    QAction* chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QString name;
        QString place;  ///< Its menu or its group
        QString help;
        QPointer<QAction> command;
        std::optional<Setting<Setup>> setting;
    };

    void addCommands(const QList<QAction*>& actions, const QString& place);
    const Entry* current() const;
    void showMatches();
    void showSetting();
    void use();

    Document& document_;
    std::vector<Entry> entries_;
    QLineEdit* words_ = new QLineEdit;
    QListWidget* matches_ = new QListWidget;
    QLabel* help_;
    QVBoxLayout* column_;
    SettingsForm* form_ = nullptr;
    bool wasRefused_ = false;  ///< The value that was just typed
};

}  // namespace plab
