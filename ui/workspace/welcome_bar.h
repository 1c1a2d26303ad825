#pragma once

#include <QLabel>

namespace plab {

class Document;

/// Says what to notice in the example that has just been opened.
class WelcomeBar : public QLabel {
    Q_OBJECT

public:
    explicit WelcomeBar(const Document& document);

    /// Shows it for as long as this document is open on its first plots.
    void greet(const std::string& example);

private:
    void follow();

    const Document& document_;
    int inputs_ = 0;
    std::string plot_;  ///< It is the one that the sentence is about, and is empty without a sentence.
};

}  // namespace plab
