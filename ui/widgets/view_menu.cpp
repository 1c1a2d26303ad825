#include "ui/widgets/view_menu.h"

#include "core/experiment/sections.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"

namespace plab {

void fillViewMenu(QMenu& menu, Document& document, const std::string& key) {
    const Setting<ViewSettings>& setting =
        *std::ranges::find_if(viewSettings(), [&key](const auto& each) { return each.info.key == key; });
    for (const Choice& choice : setting.info.choices) {
        QAction* action = menu.addAction(toQt(choice.label), &document, [&] {
            ViewSettings view = document.view();
            setting.set(view, choice.key);
            document.setView(view);
        });
        action->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, action, [&, action] {
            action->setChecked(setting.get(document.view()) == SettingValue(choice.key));
        });
    }
}

}  // namespace plab
