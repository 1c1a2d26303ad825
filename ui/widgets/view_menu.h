#pragma once

#include <QMenu>

#include "core/experiment/experiment.h"

namespace plab {

class Document;

/// Fills a menu with the choices of the view's setting that has this key.
void fillViewMenu(QMenu& menu, Document& document, const std::string& key);

}  // namespace plab
