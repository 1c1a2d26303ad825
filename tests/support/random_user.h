#pragma once

#include <QAbstractButton>
#include <QComboBox>
#include <QHash>

#include "tests/support/dialog_filler.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

struct MenuEntry {
    QString name;
    QAction* action;
};

/// Uses a window at random, through its real widgets and its own list of menu entries, without waiting for
/// training. An action is a number, which decides all of its choices, so a list of them can be replayed.
class RandomUser {
public:
    /// Puts tables and documents to open into the folder.
    explicit RandomUser(const Scratch& files);

    void act(WindowDriver& driver, std::uint32_t action);

    /// The last action in words.
    QString lastAction() const { return (QStringList{did_} + dialogs_.done).join("; "); }
    const DialogFiller& dialogs() const { return dialogs_; }
    /// The entries of the menu bar that have been seen and not yet used. Those that open a file or an example
    /// count as one for each menu.
    QStringList unusedEntries() const { return entryUses_.keys(0); }

private:
    template <class Widget>
    QList<Widget*> allVisible() const;
    template <class Widget>
    Widget* anyVisible();
    std::vector<MenuEntry> enabledEntries();
    void choose(const std::vector<MenuEntry>& entries, const QString& name);
    void chooseFromMenu();
    void tryWhatIsRare();
    bool tryUnusedEntry();
    bool tryWhatIsNew();
    void useChoice(QComboBox* box);
    void useButton(QAbstractButton* button);
    void typeInField();
    void moveSlider();
    void pickChoice();
    void clickButton();
    void useMouseOnPlots();
    void pressKey();
    void undoOrRedo();
    void load();
    void keepTrainingShort();

    const Scratch& files_;
    DialogFiller dialogs_;
    WindowDriver* driver_ = nullptr;
    Dice dice_{0};
    QString did_;
    QHash<QString, int> entryUses_;
    QHash<QString, int> controlUses_;
    QStringList onOffer_;  ///< The names of the controls that were visible at the last action
    QStringList untried_;  ///< Those of them that have appeared lately
    bool hasTriedNew_ = false;
};

}  // namespace plab::testing
