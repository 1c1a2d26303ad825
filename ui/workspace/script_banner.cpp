#include "ui/workspace/script_banner.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QPushButton>

#include "core/base/machine.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/script_dialogs.h"
#include "ui/widgets/widgets.h"

namespace plab {

ScriptBanner::ScriptBanner(Session& session) : session_(session), text_(makeLabel({})) {
    setObjectName("scriptBanner");
    text_->setWordWrap(true);
    text_->setAccessibleDescription(tr("Paused script"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 8, 4);
    row->addWidget(text_, 1);
    const auto addButton = [this, row](const QString& text, const QString& name,
                                       const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(name);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        button->setVisible(surroundings().runsScripts);
    };
    addButton(tr("View"), tr("View the script"),
              [this] { showPlainText(window(), shownPath(toQt(shown_.path)), toQt(shown_.text)); });
    addButton(tr("Run"), tr("Run the script"), [this] {
        // The second half of a double click must not trust the next script, which has taken this one's place.
        if (!sinceRun_.isValid() || sinceRun_.hasExpired(QApplication::doubleClickInterval())) {
            sinceRun_.start();
            session_.scripts().trust(ScriptFile(shown_));
        }
    });
    connect(&session.document(), &Document::changed, this, &ScriptBanner::follow);
    connect(&session.scripts(), &OpenScripts::changed, this, &ScriptBanner::follow);
    hide();
    QTimer::singleShot(0, this, &ScriptBanner::follow);
}

void ScriptBanner::follow() {
    const std::vector<ScriptFile> paused = session_.scripts().paused();
    setHidden(paused.empty());
    if (!paused.empty()) {
        shown_ = paused.front();
        const QString text = surroundings().runsScripts
                                 ? tr("The script %1 is paused. It could do all that you can on this "
                                      "computer, so run it only if you trust it.")
                                 : tr("The model %1 needs the desktop program, since a browser cannot run "
                                      "scripts. It stays in the document.");
        text_->setText(text.arg(QFileInfo(toQt(shown_.path)).fileName()));
    }
}

}  // namespace plab
