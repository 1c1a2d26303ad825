#pragma once

#include <QString>

namespace plab {

class MainWindow;

/// What the page fetched, if its address names a file.
struct Fetched {
    QString path;
    QString problem;  ///< It says why there is none.
};

/// Opens what the fragment of the page's address names, or says why it cannot.
void openAddress(MainWindow& window, const QString& fragment, const Fetched& fetched);

}  // namespace plab
