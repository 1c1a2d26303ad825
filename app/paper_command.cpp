#include <QDir>

#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/io/documents/documents.h"
#include "core/io/text/files.h"
#include "core/paper/claims.h"
#include "core/paper/paper_figures.h"
#include "ui/render/figure_export.h"

namespace plab {
namespace {

void writePaper(const Arguments& arguments) {
    const std::string folder = arguments.text("output");
    const int seeds = arguments.integer("seeds", 21, 20, 1000);
    Trials trials(seeds, arguments.threads(), neverCancel);
    makeFolder(folder);
    for (int number = 1; number <= paperFigureCount; ++number) {
        const Figure figure = paperFigure(number, loadExample);
        for (const char* extension : {".svg", ".png"}) {
            FigureExporter().write({.figure = figure},
                                   folder + "/figure-" + std::to_string(number) + extension,
                                   {{720, 640}, 300});
        }
    }
    warn("The figures are written. Measuring the claims over " + std::to_string(seeds) + " seeds…");
    writeFile(folder + "/claims.md",
              claimsReport(trials, [](const std::string& name) { return loadExample(name).experiment; }));
}

}  // namespace

Command paperCommand() {
    return {.name = "paper",
            .summary = "Writes the paper's seven figures, and measures its claims.",
            .options = {{{"o", "output"}, "The folder to write to. It is made if need be.", "DIR"},
                        {"seeds", "How many seeds each claim is measured over. The default is 21.", "N"},
                        threadsOption()},
            .needs = Command::Needs::Painting,
            .run = writePaper};
}

}  // namespace plab
