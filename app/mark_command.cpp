#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/reports/marking.h"

namespace plab {
namespace {

void printMarks(const Arguments& arguments) {
    // One student's endless loop must not hold up the whole class.
    ScriptHost::ofProgram().policy().longestRequest =
        std::chrono::seconds(arguments.integer("patience", 120, 1, 86'400));
    DocumentContents master = arguments.contents();
    if (arguments.has("set") || arguments.has("step")) {
        master.lesson = {};  // The changes are to be from exactly these settings
    }
    std::vector<std::string> files;
    for (const std::string& path : arguments.furtherOperands()) {
        std::ranges::move(handedInFiles(path), std::back_inserter(files));
    }
    ProgressBar bar("Marking");
    const std::vector<MarkRow> rows = markFiles(files, master, [&bar](double done) { bar(done); });
    bar.erase();
    print(marksHeader());
    for (const MarkRow& row : rows) {
        print(marksLine(row));
    }
    const auto unreadable = std::ranges::count(rows, unreadableStatus, &MarkRow::status);
    flushOutput();
    if (unreadable > 0) {
        throw InputError(countText(unreadable, "file") + " could not be read. The column changes says why");
    }
}

}  // namespace

Command markCommand() {
    return {
        .name = "mark",
        .operand = "MASTER FILE…",
        .summary = "Prints one CSV table of hand-ins, pictures or documents, or folders of them.",
        .options = withSourceOptions(
            {{"patience", "How long a script may take to fit or to answer. The default is 120.", "SECONDS"}}),
        .run = printMarks};
}

}  // namespace plab
