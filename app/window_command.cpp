#include <QApplication>

#include "app/command.h"
#include "core/io/documents.h"
#include "ui/main_window.h"
#include "ui/theme.h"

namespace plab {
namespace {

void openWindow(const Arguments& arguments) {
    const std::string source = arguments.operand();
    const Experiment stored = source.empty() ? loadExample(openingExample) : loadSource(source);
    const Experiment wanted = arguments.withSettings(stored);
    applyTheme(*qApp);
    MainWindow window;
    window.session().document().reset(stored,
                                      source.empty() || namesExample(source) ? QString() : toQt(source));
    window.session().document().edit(QObject::tr("Apply --set"),
                                     [&](Experiment& experiment) { experiment = wanted; });
    window.show();
    QApplication::exec();
}

}  // namespace

Command windowCommand() {
    return {.operand = "[SOURCE]",
            .summary = "Opens the window.",
            .options = {setOption()},
            .needs = Command::Needs::Display,
            .run = openWindow};
}

}  // namespace plab
