#pragma once

#include <QString>

// The way out to a model that is made elsewhere, and the way back.
namespace plab {

class MainWindow;

/// Asks where, and writes the training set and the points that scores sum over.
void writeFilesForOwnModel(MainWindow& window);

/// Whether the file looks like a model's answer to the points of the open problem.
bool holdsOwnModel(MainWindow& window, const QString& path);

/// Gives that answer a network.
void addOwnModel(MainWindow& window, const QString& path);

}  // namespace plab
