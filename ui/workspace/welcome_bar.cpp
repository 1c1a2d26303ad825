#include "ui/workspace/welcome_bar.h"

#include "core/io/documents/curriculum.h"
#include "ui/state/document.h"

namespace plab {

WelcomeBar::WelcomeBar(const Document& document) : document_(document) {
    setObjectName("welcome");

    setWordWrap(true);
    connect(&document, &Document::replaced, this, [this] { plot_.clear(); });
    connect(&document, &Document::changed, this, &WelcomeBar::follow);
    hide();
}

void WelcomeBar::greet(const std::string& example) {
    setText(QString::fromStdString(noticeFor(example)));
    inputs_ = inputCount(document_.experiment());
    plot_ = text().isEmpty() ? std::string() : document_.view().plot;
    follow();
}

void WelcomeBar::follow() {
    setVisible(document_.view().plot == plot_ && currentStep(document_.contents()) == nullptr &&
               inputCount(document_.experiment()) == inputs_);
}

}  // namespace plab
