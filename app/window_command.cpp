#include <QApplication>

#include <QSettings>
#include "app/command.h"
#include "core/io/documents.h"
#include "ui/main_window.h"
#include "ui/theme.h"

namespace plab {
namespace {

void openWindow(const Arguments& arguments) {
    const std::string source = arguments.operand();
    const Experiment stored =
        arguments.atChosenStep(source.empty() ? loadExample(openingExample) : loadSource(source));
    applyTheme(*qApp, {QSettings().value("dark").toBool()});
    MainWindow window;
    Document& document = window.session().document();
    document.reset(stored, source.empty() || namesExample(source) ? QString() : toQt(source));
    const Experiment wanted = arguments.withSettings(document.experiment());
    document.edit(QObject::tr("Apply --set"), [&](Experiment& experiment) { experiment = wanted; });
    window.show();
    QApplication::exec();
}

}  // namespace

Command windowCommand() {
    return {.operand = "[SOURCE]",
            .summary = "Opens the window.",
            .options = withSourceOptions(),
            .needs = Command::Needs::Display,
            .run = openWindow};
}

}  // namespace plab
