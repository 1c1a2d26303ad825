#include <QFileInfo>
#include <QFontDatabase>
#include <QLoggingCategory>

#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/machine.h"
#include "core/base/text.h"
#include "core/io/documents/documents.h"
#include "ui/state/application.h"
#include "ui/state/script_preferences.h"

namespace plab {
namespace {

std::vector<Command> allCommands() {
    return {windowCommand(),  runCommand(),     predictCommand(), sampleCommand(), pointsCommand(),
            weightsCommand(), exportCommand(),  sweepCommand(),   paperCommand(),  handoutCommand(),
            markCommand(),    inspectCommand(), listCommand()};
}

std::string usageOf(const Command& command) {
    return std::string(trimmed(command.name + " " + command.operand));
}

std::string helpFor(const Command& command) {
    std::vector<std::vector<std::string>> rows;
    std::string help = "Usage: posteriorlab " + usageOf(command) + " [OPTIONS]\n";
    if (command.name.empty()) {
        help +=
            "       posteriorlab COMMAND … [OPTIONS]\n\n"
            "Shows how a classifier network's outputs estimate Bayesian posterior probabilities.\n"
            "Without a command it opens the window. No command needs a display.\n\nCommands:\n";
        for (const Command& other : allCommands()) {
            if (!other.name.empty()) {
                rows.push_back({"  " + usageOf(other), other.summary});
            }
        }
        help += alignedTable(std::exchange(rows, {}), 2);
    } else {
        help += "\n" + command.summary + "\n";
    }
    for (const QCommandLineOption& option : command.options) {
        const QString names = (option.names().size() > 1 ? "-" : "--") + option.names().join(", --");
        rows.push_back(
            {"  " + (names + " " + option.valueName()).toStdString(), option.description().toStdString()});
    }
    rows.push_back({"  --trust", "Runs the scripts that documents name. A script can do all that you can."});
    rows.push_back({"  -h, --help", "Shows this help. Each command has its own."});
    rows.push_back({"  --version", "Shows the version."});
    help += "\nOptions:\n" + alignedTable(rows, 2);
    if (command.operand.find("SOURCE") != std::string::npos) {
        help +=
            "\nSOURCE is a .plab document, a table, or the name of a built-in example (see 'list "
            "examples').\n";
    }
    return help;
}

/// Removes the command's name from the arguments. Without one, the command is the window.
Command takeCommand(QStringList& arguments) {
    const std::vector<Command> commands = allCommands();
    const std::string word = arguments.value(1).toStdString();
    if (const std::optional<int> found = findNamed(commands, word); found && !word.empty()) {
        arguments.removeAt(1);
        return commands[*found];
    }
    const std::string hint = suggestion(word, namesOf(commands));
    if (word.size() > 1 && !hint.empty() && !namesExample(word) && !QFileInfo::exists(arguments[1])) {
        throw InputError("There is no command " + inQuotes(word) + ". " + hint + "See --help.");
    }
    return commands.front();
}

void checkOperands(const Command& command, const QStringList& operands) {
    const std::string usage = ". Usage: posteriorlab " + usageOf(command) + " [OPTIONS]";
    const qsizetype named = command.operand.empty() ? 0 : 1 + std::ranges::count(command.operand, ' ');
    if (operands.size() > named && !command.operand.ends_with("…")) {
        throw InputError("Unexpected argument " + inQuotes(operands[named].toStdString()) + usage);
    }
    if (operands.size() < named && !command.operand.starts_with('[')) {
        throw InputError("An argument is missing" + usage);
    }
}

/// `argc` must outlive the application.
std::unique_ptr<QCoreApplication> startQt(Command::Needs needs, int& argc, char** argv) {
    if (needs == Command::Needs::Nothing) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    if (needs == Command::Needs::Painting) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_SCALE_FACTOR");
#ifdef Q_OS_WIN
        // Without a screen Qt does not find the system's fonts, which names in other scripts need.
        qputenv("QT_QPA_FONTDIR", qgetenv("SystemRoot") + "/Fonts");
#endif
    }
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw FileError(
            "There is no display to open the window on. See --help for the commands that need none.");
    }
#endif
    // It speaks up whenever another font stands in for a script.
    QLoggingCategory::setFilterRules("qt.text.font.db=false");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.contains("XDG_RUNTIME_DIR")) {  // Unset on most servers, and of no consequence here
            warn(message.toStdString());
        }
    });
    auto application = std::make_unique<Application>(argc, argv);
    if (QFontDatabase::families().isEmpty()) {
        throw FileError("No fonts are installed, so plots would have no text. Install fonts-dejavu-core.");
    }
    return application;
}

/// A script that was not run or that failed leaves the rest of the results, and then makes the command fail.
void runWithScripts(const Command& command, const Arguments& arguments) {
    ScriptHost& host = ScriptHost::ofProgram();
    host.policy().print = [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); };
    loadInterpreterPreferences();
    if (arguments.has("trust")) {
        host.trustEverything();
    }
    try {
        command.run(arguments);
    } catch (const InputError&) {
        if (!host.trouble().empty()) {
            warn(host.trouble());
        }
        throw;
    }
    if (!host.trouble().empty()) {
        flushOutput();
        throw InputError(host.trouble());
    }
}

void runProgram(int argc, char** argv) {
    QStringList arguments;
    for (int i = 0; i < argc; ++i) {
        arguments.append(QString::fromUtf8(argv[i]));  // On Windows the manifest asks for that
    }
    const Command command = takeCommand(arguments);
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version"),
                       QCommandLineOption("trust")});
    if (!parser.parse(arguments)) {
        throw InputError(parser.errorText().toStdString() + " See --help.");
    }
    if (parser.isSet("help")) {
        print(helpFor(command));
    } else if (parser.isSet("version")) {
        print("posteriorlab " POSTERIORLAB_VERSION "\n");
    } else {
        checkOperands(command, parser.positionalArguments());
        QCoreApplication::setOrganizationName("posteriorlab");
        QCoreApplication::setApplicationName("posteriorlab");
        int programNameOnly = 1;
        const auto application = startQt(command.needs, programNameOnly, argv);
        if (command.needs == Command::Needs::Display) {
            command.run(Arguments(parser));
        } else {
            runWithScripts(command, Arguments(parser));
        }
    }
    flushOutput();
}

}  // namespace
}  // namespace plab

int main(int argc, char** argv) {
    plab::prepareStreams();
    plab::prepareHeap();
    try {
        plab::runProgram(argc, argv);
        return 0;
    } catch (const plab::InputError& error) {
        plab::warn(error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        plab::warn("Out of memory");
    } catch (const std::exception& error) {
        plab::warn(error.what());
    }
    return 1;
}
