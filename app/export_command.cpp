#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/validation.h"
#include "core/io/documents/documents.h"
#include "core/io/documents/sweep_planning.h"
#include "core/io/text/files.h"
#include "core/live/batches.h"
#include "core/plots/catalogue.h"
#include "core/sweeps/sweep_choices.h"
#include "ui/render/figure_export.h"

namespace plab {
namespace {

/// The document's results if they are of its settings. Otherwise its sweep anew, or without one, a sweep of
/// the training size.
SweepRecord sweepToShow(const Work& work) {
    if (work.swept && isSweepOf(*work.swept, work.experiment)) {
        return *work.swept;
    }
    Experiment experiment = work.experiment;
    if (experiment.sweep.vary.empty()) {
        experiment.sweep.vary = readySweeps(experiment).front().vary;
    }
    checkCount("For a plot, sweep.vary", experiment.sweep.vary.size(), 1, limits::plottedAxes);
    return {experiment};
}

SweepResultsPtr resultsOf(const SweepRecord& record) {
    ProgressBar bar("Sweeping");
    return computeSweep(planSweep(record), coreCount(), std::ref(bar));
}

Subject untrainedSubject(const Work& work) {
    Subject subject{work, {}, framingFor(work)};
    for (const Pin& pin : work.pins) {
        subject.pins.push_back(computePin(pin));
    }
    return subject;
}

Subject subjectFor(const Work& work, const PlotInfo& plot) {
    const int draws = work.experiment.draws.count;
    Subject subject = untrainedSubject(work);
    subject.scene =
        trainedScene(work.experiment, plot.needsHistory, tickAt(work.view.timeline.value_or(100)));
    if (plot.needsSweep) {
        subject.work.swept = sweepToShow(work);
        subject.sweep = resultsOf(*subject.work.swept);
    } else if (plot.needsDraws || draws > 1) {
        subject.scene.spread = trainedSpread(work);
    }
    if (plot.needsDraws && draws == 1) {
        warn("draws.count is 1, so all of the error shows as bias");
    }
    return subject;
}

Subject subjectForEveryPlot(const Work& work) {
    Subject subject = subjectFor(work, {.needsHistory = true});
    subject.sweep = work.swept ? resultsOf(*work.swept) : nullptr;
    return subject;
}

Carried carriedBy(const Arguments& arguments) {
    if (arguments.has("bare")) {
        return Carried::Nothing;
    }
    return arguments.has("with-table") ? Carried::SettingsAndTable : Carried::Settings;
}

void exportFolder(const Arguments& arguments, const Work& work, std::optional<QSizeF> size, int dpi) {
    const FigureSetOptions options{arguments.has("format") ? arguments.text("format") : "png",
                                   carriedBy(arguments), arguments.text("output")};
    checkExport(options.format, {size.value_or(PictureSize{}.size), dpi});
    if (options.format == "gif") {
        throw InputError("A GIF is one file. Give -o FILE.gif, without --all or --format");
    }
    if (arguments.has("all") && arguments.has("frames")) {
        throw InputError("Give either --all or --frames N");
    }
    const int frames = arguments.integer("frames", 0, 2, lastTick + 1);
    const std::string folder = arguments.text("output");
    makeFolder(folder);
    const std::vector<PendingFile> files =
        frames > 0 ? timelineFrames(untrainedSubject(work), frames, options, neverCancel)
                   : everyPlot(subjectForEveryPlot(work), options, neverCancel);
    refuseToReplace(folder, files, work, arguments.operand());
    FigureExporter exporter;
    for (const PendingFile& file : files) {
        exporter.write(file, folder + "/" + file.name, {size.value_or(usualSize(file.figure)), dpi});
    }
}

void exportPlot(const Arguments& arguments) {
    Work work = arguments.work();
    const PlotInfo plot = plotInfo(arguments.has("plot") ? arguments.text("plot") : work.view.plot);
    work.view.plot = plot.id;
    const std::string path = arguments.text("output");
    const bool isGif = extensionOf(path) == "gif";
    const bool isFolder = arguments.has("all") || (arguments.has("frames") && !isGif);
    std::optional<PictureExtent> extent = isFolder ? std::nullopt : work.figure.size;
    if (arguments.has("size")) {
        extent = parseExtent("--size", arguments.text("size"));
    }
    const std::optional<QSizeF> size = extent ? std::optional(sizeOf(*extent)) : std::nullopt;
    const bool isForPrint = extent && extent->unit != LengthUnit::Pixel;
    const int dpi = arguments.integer("dpi", isForPrint ? printDpi : 96, lowestDpi, limits::pictureSide);
    if (isFolder) {
        exportFolder(arguments, work, size, dpi);
        return;
    }
    if (arguments.has("format")) {
        throw InputError(
            "--format goes with --all or --frames. A single file's extension decides its format");
    }
    checkExport(extensionOf(path), {size.value_or(PictureSize{}.size), dpi});

    refuseToReplace(path, work, arguments.operand());

    if (isGif) {
        const int count = arguments.integer("frames", usualGifFrames, 2, lastTick + 1);
        const std::vector<PendingFile> frames =
            timelineFrames(untrainedSubject(work), count, {"gif", Carried::Nothing}, neverCancel);
        FigureExporter().writeAnimation(frames, path, {size.value_or(usualSize(frames.back().figure)), dpi});
        return;
    }
    const PendingFile file = exportedPlot(plot.id, subjectFor(work, plot), carriedBy(arguments));
    for (const Panel& panel : file.figure.panels) {
        if (!panel.whyOff.empty()) {
            warn(panel.title + ". " + panel.whyOff);
        }
    }
    FigureExporter().write(file, path, {size.value_or(usualSize(file.figure)), dpi});
}

}  // namespace

Command exportCommand() {
    return {
        .name = "export",
        .operand = "SOURCE",
        .summary = "Writes a plot as PNG, SVG, PDF or CSV, or its timeline as GIF.",
        .options = withSourceOptions(
            {{"plot", "Which plot; see 'list plots'. The default is the document's, or overview.", "ID"},
             {{"o", "output"}, "The file to write. Its extension decides the format.", "FILE"},
             {"size", "In pixels at 96 dpi, or in mm, cm or in, as in 85x60mm.", "WxH"},
             {"dpi", "Of a PNG or GIF. The default is 96, or 300 for a size in mm, cm or in.", "N"},
             {"all", "Writes every plot and the scores. FILE is then a folder."},
             {"frames", "Writes the timeline as this many frames. FILE is then a folder or a GIF.", "N"},
             {"format", "Of the files in a folder: png (the default), svg, pdf or csv.", "EXT"},
             {"bare", "Leaves the experiment out of a PNG or SVG."},
             {"with-table", "Puts the rows of a table inside a PNG or SVG, with only the columns in use."}}),
        .needs = Command::Needs::Painting,
        .run = exportPlot};
}

}  // namespace plab
