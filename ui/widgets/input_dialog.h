#pragma once

#include <QString>

class QWidget;

namespace plab {

class Document;

/// One undo step. A name that is the usual one is not kept as the user's.
void nameInput(Document& document, int input, const QString& name, const QString& unit);

/// Asks for the name and the unit of an input.
void askInputName(QWidget* parent, Document& document, int input);

}  // namespace plab
