#pragma once

#include <QString>

namespace plab {

class MainWindow;
struct Actions;

/// Fills the menu of templates, and connects the choice of interpreters.
void offerScripts(MainWindow& window, const Actions& actions);

/// Gives a script that the user has chosen a network, and trusts it.
void addOwnScript(MainWindow& window, const QString& path);

}  // namespace plab
