#include "ui/workspace/welcome_bar.h"

#include <QHBoxLayout>
#include <QSettings>

#include "ui/state/document.h"
#include "ui/widgets/widgets.h"

namespace plab {
namespace {

constexpr const char* welcomedKey = "welcomed";

}  // namespace

WelcomeBar::WelcomeBar(const Document& document, const Actions& actions) : document_(document) {
    setObjectName("welcome");
    QLabel* sentence =
        makeLabel(tr("Each network's thin lines land on the wide true posteriors: drag a dot in the top "
                     "plot, and watch them follow."));
    sentence->setAccessibleName(tr("Welcome"));
    sentence->setWordWrap(true);
    QToolButton* dismiss = makeLink("✕", tr("Dismiss the welcome"));
    dismiss->setToolTip(tr("Do not show this again"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 0, 8, 1);
    row->addWidget(sentence, 1);
    row->addWidget(linkFor(actions.tour));
    row->addWidget(linkFor(actions.lessons));
    row->addWidget(dismiss);

    const auto leave = [this] {
        isGreeting_ = false;
        follow();
    };
    connect(dismiss, &QToolButton::clicked, this, [leave] {
        QSettings().setValue(welcomedKey, true);
        leave();
    });
    connect(&document, &Document::replaced, this, leave);
    connect(&document, &Document::changed, this, &WelcomeBar::follow);
    hide();
}

void WelcomeBar::greet() {
    isGreeting_ = !QSettings().value(welcomedKey).toBool();
    follow();
}

void WelcomeBar::follow() {
    setVisible(isGreeting_ && document_.view().plot == "overview");
}

}  // namespace plab
