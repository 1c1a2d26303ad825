#include "ui/workspace/welcome_bar.h"

#include "core/plots/tabs.h"
#include "ui/state/document.h"

namespace plab {

WelcomeBar::WelcomeBar(const Document& document) : document_(document) {
    setObjectName("welcome");
    setText(
        tr("<b>Drag a dot</b> in the top plot: the network is never shown the wide lines, yet its thin ones "
           "find them."));
    setWordWrap(true);
    connect(&document, &Document::replaced, this, [this] { isGreeting_ = false; });
    connect(&document, &Document::changed, this, &WelcomeBar::follow);
    hide();
}

void WelcomeBar::greet() {
    isGreeting_ = true;
    follow();
}

void WelcomeBar::follow() {
    const TabInfo tab = tabInView(document_.contents());
    setVisible(isGreeting_ && tab.has(TabControl::Welcome) && document_.view().plot == tab.plot);
}

}  // namespace plab
