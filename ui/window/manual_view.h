#pragma once

#include <QTextBrowser>

#include "core/document/document_contents.h"

namespace plab {

/// The page of the manual for what is on screen, such as "sweeps.md".
QString manualPageFor(const DocumentContents& contents);

/// The manual, which is built into the program.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// A page's name may end in the # of a heading.
    void open(const QString& page);
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& link);
    void restyle();
};

}  // namespace plab
