#pragma once

class QMenu;

namespace plab {

class MainWindow;

/// Adds the commands that make a link to the open experiment.
void offerLinks(QMenu& menu, MainWindow& window);

}  // namespace plab
