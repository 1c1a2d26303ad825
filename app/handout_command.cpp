#include <set>

#include "app/command.h"
#include "app/console.h"
#include "core/base/text.h"
#include "core/io/documents/documents.h"
#include "core/io/text/files.h"
#include "core/lessons/homework.h"
#include "core/lessons/steps.h"

namespace plab {
namespace {

std::vector<std::string> fileNamesOf(const std::vector<TableSpec>& tables) {
    std::set<std::string> names;
    for (const TableSpec& table : tables) {
        for (const TableFile* file : {&table.source.file, &table.source.test}) {
            if (!file->path.empty()) {
                names.insert(fileNameOf(file->path));
            }
        }
    }
    return {names.begin(), names.end()};
}

void writeHandout(const Arguments& arguments) {
    DocumentContents master = loadSource(arguments.operand(), arguments.tableContext());
    if (hasChangedProblem(master)) {
        warn(
            "The problem was changed on screen but not in the steps, which students get as they are written");
    }
    if (!master.lesson.steps.empty() && arguments.has("set")) {
        master = arguments.withSettings(atStep(master, 1));
        changeProblemInEveryStep(master);
        if (master.experiment != reachedStep(master)->setup.experiment) {
            throw InputError(
                "In a lesson, --set can change only the problem: the classes, the table and the losses");
        }
    } else {
        master = arguments.withSettings(master);
    }
    const std::string path = arguments.text("output");
    refuseToReplace(path, master, arguments.operand());
    saveHandout(master, path, arguments.has("with-table"));
    if (const std::vector<std::string> names = fileNamesOf(tablesBesideHandout(master));
        !names.empty() && !arguments.has("with-table")) {
        warn("Students need " + joined(names) +
             " beside this file. --with-table puts the rows inside instead");
    }
}

}  // namespace

Command handoutCommand() {
    return {
        .name = "handout",
        .operand = "SOURCE",
        .summary = "Writes the copy of a homework for students, without answers or trials.",
        .options = {{"set", "Changes a field. In a lesson only the problem can be changed, in every step.",
                     "PATH=VALUE"},
                    {{"o", "output"}, "The document to write.", "FILE"},
                    {"with-table", "Puts the rows of a table inside, with only the columns in use."}},
        .run = writeHandout};
}

}  // namespace plab
