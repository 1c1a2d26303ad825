#pragma once

#include <QString>

class QWidget;

namespace plab {

/// Shows a text that is never read as markup, in a type of fixed width.
void showPlainText(QWidget* parent, const QString& title, const QString& text, bool showsEnd = false);

/// Opens a script in the user's editor, and never runs it. Returns false if there is no editor.
bool openInEditor(const QString& path);

}  // namespace plab
