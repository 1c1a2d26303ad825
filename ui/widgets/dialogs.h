#pragma once

#include <QString>
#include <QStringList>

#include <exception>

class QWidget;

namespace plab {

/// Where a file was last opened or saved.
QString lastFolder();

/// A dialog with a message that is never read as markup.
void reportFailure(QWidget* parent, const QString& what, const std::exception& error);

/// Asks for a file to write, and adds `extension` if none is typed. Asks before that very name is replaced.
/// Empty if the user cancels.
QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& extension,
                    const QString& kind);

void setLastFolder(const QString& folder);
/// Empty if the user cancels.
QString askTablePath(QWidget* parent, const QString& title);

/// Asks a question whose text is never read as markup. Gives the place of the answer chosen; the last is also
/// Escape's.
int askChoice(QWidget* parent, const QString& title, const QString& text, const QStringList& answers);

}  // namespace plab
