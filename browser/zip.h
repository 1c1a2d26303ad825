#pragma once

#include <QString>

namespace plab {

/// Returns a zip file of the files in a folder.
QByteArray zipOf(const QString& folder);

}  // namespace plab
