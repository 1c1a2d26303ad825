#pragma once

#include <QSet>

#include "tests/support/dialog_filler.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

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
    QStringList unusedEntries() const { return (seen_ - used_).values(); }

private:
    template <class Widget>
    Widget* anyVisible();
    void chooseFromMenu();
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
    QSet<QString> seen_;
    QSet<QString> used_;
};

}  // namespace plab::testing
