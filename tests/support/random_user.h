#pragma once

#include <QTimer>

#include "tests/support/dice.h"
#include "tests/support/scratch.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

/// Uses a window at random, through its real widgets, without waiting for training.
class RandomUser {
public:
    RandomUser(WindowDriver& driver, std::uint32_t seed);

    void act();
    /// What the document was when it was last opened.
    const Experiment& opened() const { return opened_; }
    int exports() const { return exports_; }

private:
    template <class Widget>
    Widget* anyVisible();
    void typeInField();
    void moveSlider();
    void pickChoice();
    void clickButton();
    void useMouseOnPlots();
    void pressKey();
    void load();
    void exportPlot();
    void keepTrainingShort();
    void answerDialog();

    WindowDriver& driver_;
    Dice dice_;
    Scratch files_;
    QTimer dialogs_;
    Experiment opened_;
    int exports_ = 0;
};

}  // namespace plab::testing
