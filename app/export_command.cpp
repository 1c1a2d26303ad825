#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/sweep_choices.h"
#include "core/experiment/validation.h"
#include "core/figures/catalogue.h"
#include "core/io/files.h"
#include "core/io/sweep_planning.h"
#include "core/live/batches.h"
#include "ui/plots/figure_export.h"

namespace plab {
namespace {

QSize parseSize(const std::string& text) {
    const std::vector<std::string> sides = split(text, 'x');
    if (sides.size() != 2) {
        throw InputError("--size", inQuotes(text), "WIDTHxHEIGHT, as in 960x540");
    }
    return {wholeNumber("The width of --size", sides[0], smallestPictureSide, limits::pictureSide),
            wholeNumber("The height of --size", sides[1], smallestPictureSide, limits::pictureSide)};
}

/// Of the document's sweep, or without one, of the training size.
SweepResultsPtr sweptResults(Experiment experiment) {
    if (experiment.sweep.vary.empty()) {
        experiment.sweep.vary = readySweeps().front().vary;
    }
    checkCount("For a plot, sweep.vary", experiment.sweep.vary.size(), 1, 2);
    ProgressBar bar("Sweeping");
    return computeSweep(planSweep(experiment), coreCount(), std::ref(bar));
}

void exportPlot(const Arguments& arguments) {
    const PlotInfo& plot = plotInfo(arguments.has("plot") ? arguments.text("plot") : "overview");
    const std::string path = arguments.text("output");
    PictureSize picture{.dpi = arguments.integer("dpi", 96, lowestDpi, limits::pictureSide)};
    if (arguments.has("size")) {
        picture.size = parseSize(arguments.text("size"));
    }
    checkExport(extensionOf(path), picture);

    Scene scene = trainedScene(arguments.experiment(), plot.needsHistory);
    if (plot.needsSweep) {
        scene.sweep = sweptResults(scene.experiment);
    } else if (plot.needsDraws || scene.experiment.draws.count > 1) {
        scene.spread = trainedSpread(scene.experiment);
    }
    const Figure figure = buildFigure(plot.id, scene, framingFor(scene.truth->problem));
    if (plot.needsDraws && scene.experiment.draws.count == 1) {
        warn("draws.count is 1, so all of the error shows as bias");
    }
    for (const Panel& panel : figure.panels) {
        if (!panel.whyOff.empty()) {
            warn(panel.title + ". " + panel.whyOff);
        }
    }
    if (!arguments.has("size")) {
        picture.size = usualSize(figure);
    }
    exportFigure(figure, path, picture);
}

}  // namespace

Command exportCommand() {
    return {.name = "export",
            .operand = "SOURCE",
            .summary = "Writes a plot as PNG, SVG, PDF or CSV.",
            .options = {setOption(),
                        {"plot", "Which plot; see 'list plots'. The default is overview.", "ID"},
                        {{"o", "output"}, "The file to write. Its extension decides the format.", "FILE"},
                        {"size", "In pixels at 96 dpi.", "WxH"},
                        {"dpi", "The resolution of a PNG. The default is 96.", "N"}},
            .needs = Command::Needs::Painting,
            .run = exportPlot};
}

}  // namespace plab
