#pragma once

#include <QString>

#include <optional>

#include "core/document/document_contents.h"

class QWidget;

namespace plab {

/// Loads a document behind a progress bar. If its table has moved or changed, it says so and offers to find
/// it. Nothing if the user gives up; any other failure throws. `isRepaired` tells that it now differs from
/// its file.
std::optional<DocumentContents> loadFindingTable(const QString& path, QWidget* window, bool& isRepaired);

}  // namespace plab
