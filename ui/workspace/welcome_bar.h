#pragma once

#include <QLabel>

namespace plab {

class Document;

/// One sentence on what to notice in the opening example, and what to drag.
class WelcomeBar : public QLabel {
    Q_OBJECT

public:
    explicit WelcomeBar(const Document& document);

    /// Shows it for as long as this document is open on its first tab.
    void greet();

private:
    void follow();

    const Document& document_;
    bool isGreeting_ = false;
};

}  // namespace plab
