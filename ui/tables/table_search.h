#pragma once

#include <QString>
#include <functional>

#include "core/document/document_contents.h"

class QWidget;

namespace plab {

struct LoadedDocument {
    DocumentContents contents;
    bool isRepaired = false;  ///< It now differs from its file.
};
using LoadContinuation = std::function<void(const LoadedDocument&)>;

/// Loads a document behind a progress bar. If its table has moved or changed, it says so and offers to find
/// it. If the user gives up, `then` is not called. Any other failure is reported after the words `failure`.
void loadFindingTable(const QString& path, QWidget* window, const QString& failure,
                      const LoadContinuation& then);

}  // namespace plab
