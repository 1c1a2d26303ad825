#pragma once

#include "ui/cards/network_card.h"

namespace plab {

class Session;

/// A script's network, with its parameters, its failure, and the ways to edit and to stop it.
class ScriptCard : public NetworkCard {
    Q_OBJECT

public:
    ScriptCard(Session& session, int index);

    void refresh() override;

private:
    /// Returns null once an edit has put something else in the card's place.
    const ScriptOptions* script() const;
    void showParameters();
    void showState();
    void toggleRunning();

    Session& session_;
    int index_;
    QVBoxLayout* formPlace_ = new QVBoxLayout;
    SettingsForm* form_ = nullptr;
    std::vector<std::string> formKeys_;
    QLabel* problem_ = makeLabel({}, "warning");
    QToolButton* edit_;
    QToolButton* run_;
    bool offersRun_ = false;
};

}  // namespace plab
