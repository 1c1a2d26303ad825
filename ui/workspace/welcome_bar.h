#pragma once

#include <QFrame>

#include "ui/state/actions.h"

namespace plab {

class Document;

/// One sentence on what to notice in the opening example, and what to drag.
class WelcomeBar : public QFrame {
    Q_OBJECT

public:
    WelcomeBar(const Document& document, const Actions& actions);

    /// Shows it for as long as this document is open, unless the user has ever dismissed it.
    void greet();

private:
    void follow();

    const Document& document_;
    bool isGreeting_ = false;
};

}  // namespace plab
