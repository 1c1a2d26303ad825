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
        experiment.sweep.vary = readySweeps(experiment).front().vary;
    }
    checkCount("For a plot, sweep.vary", experiment.sweep.vary.size(), 1, 2);
    ProgressBar bar("Sweeping");
    return computeSweep(planSweep(experiment), coreCount(), std::ref(bar));
}

Scene sceneFor(const Experiment& experiment, const PlotInfo& plot) {
    Scene scene = trainedScene(experiment, plot.needsHistory, tickAt(experiment.view.timeline.value_or(100)));
    if (plot.needsSweep) {
        scene.sweep = sweptResults(experiment);
    } else if (plot.needsDraws || experiment.draws.count > 1) {
        scene.spread = trainedSpread(experiment);
    }
    if (plot.needsDraws && experiment.draws.count == 1) {
        warn("draws.count is 1, so all of the error shows as bias");
    }
    return scene;
}

Carried carriedBy(const Arguments& arguments) {
    if (arguments.has("bare")) {
        return Carried::Nothing;
    }
    return arguments.has("with-table") ? Carried::SettingsAndTable : Carried::Settings;
}

void exportFolder(const Arguments& arguments, const Experiment& experiment, std::optional<QSize> size,
                  int dpi) {
    const FigureSetOptions options{arguments.has("format") ? arguments.text("format") : "png",
                                   carriedBy(arguments)};
    checkExport(options.format, {size.value_or(PictureSize{}.size), dpi});
    if (arguments.has("all") && arguments.has("frames")) {
        throw InputError("Give either --all or --frames N");
    }
    const int frames = arguments.integer("frames", 0, 2, lastTick + 1);
    const std::string folder = arguments.text("output");
    makeFolder(folder);
    const Framing framing = framingFor(experiment);
    for (const PendingFile& file :
         frames > 0
             ? timelineFrames(experiment, framing, frames, options, neverCancel)
             : everyPlot(sceneFor(experiment, {.needsHistory = true}), framing, options, neverCancel)) {
        writePending(file, folder, size, dpi);
    }
}

void exportPlot(const Arguments& arguments) {
    Experiment experiment = arguments.experiment();
    const PlotInfo plot = plotInfo(arguments.has("plot") ? arguments.text("plot") : experiment.view.plot);
    experiment.view.plot = plot.id;
    const std::optional<QSize> size =
        arguments.has("size") ? std::optional(parseSize(arguments.text("size"))) : std::nullopt;
    const int dpi = arguments.integer("dpi", 96, lowestDpi, limits::pictureSide);
    if (arguments.has("all") || arguments.has("frames")) {
        exportFolder(arguments, experiment, size, dpi);
        return;
    }
    if (arguments.has("format")) {
        throw InputError(
            "--format goes with --all or --frames. A single file's extension decides its format");
    }
    const std::string path = arguments.text("output");
    checkExport(extensionOf(path), {size.value_or(PictureSize{}.size), dpi});

    const Scene scene = sceneFor(experiment, plot);
    const Figure figure = exportedFigure(plot.id, scene, framingFor(scene.experiment), carriedBy(arguments));
    for (const Panel& panel : figure.panels) {
        if (!panel.whyOff.empty()) {
            warn(panel.title + ". " + panel.whyOff);
        }
    }
    exportFigure(figure, path, {size.value_or(usualSize(figure)), dpi});
}

}  // namespace

Command exportCommand() {
    return {.name = "export",
            .operand = "SOURCE",
            .summary = "Writes a plot as PNG, SVG, PDF or CSV.",
            .options = withSourceOptions(
                {{"plot", "Which plot; see 'list plots'. The default is the document's, or overview.", "ID"},
                 {{"o", "output"}, "The file to write. Its extension decides the format.", "FILE"},
                 {"size", "In pixels at 96 dpi.", "WxH"},
                 {"dpi", "The resolution of a PNG. The default is 96.", "N"},
                 {"all", "Writes every plot and the scores. FILE is then a folder."},
                 {"frames", "Writes the timeline as this many numbered frames. FILE is then a folder.", "N"},
                 {"format", "Of the files in a folder: png (the default), svg, pdf or csv.", "EXT"},
                 {"bare", "Leaves the experiment out of a PNG or SVG."},
                 {"with-table", "Puts the rows of a table inside a PNG or SVG as well."}}),
            .needs = Command::Needs::Painting,
            .run = exportPlot};
}

}  // namespace plab
