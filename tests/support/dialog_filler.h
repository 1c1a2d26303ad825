#pragma once

#include <QPointer>
#include <QSet>
#include <QTimer>

#include "tests/support/dice.h"
#include "tests/support/scratch.h"

class QDialog;

namespace plab::testing {

/// Fills in whatever modal dialog opens, at random, knowing nothing of it but its widgets.
class DialogFiller {
public:
    /// File dialogs stay within this folder.
    explicit DialogFiller(const Scratch& files);

    /// Each dialog from now on draws its choices from this seed and its place in the order.
    void reseed(std::uint32_t seed);

    QStringList done;           ///< What was done, in words, since the last reseeding
    QStringList questions;      ///< The titles of the message boxes among that
    QSet<QString> filledKinds;  ///< The classes of all dialogs that were accepted

private:
    void look();
    void fill(QDialog& dialog, Dice& dice);
    void chooseFile(QWidget& dialog, Dice& dice);
    void changeSomething(QDialog& dialog, Dice& dice);
    void finish(QDialog& dialog, Dice& dice);

    const Scratch& files_;
    std::uint32_t seed_ = 0;
    QList<QPointer<QWidget>> inHand_;
    QTimer timer_;
};

}  // namespace plab::testing
