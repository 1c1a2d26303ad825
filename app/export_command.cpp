#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/experiment/validation.h"
#include "core/io/documents/assignments.h"
#include "core/io/documents/documents.h"
#include "core/io/text/files.h"
#include "core/live/batches.h"
#include "core/plots/catalogue.h"
#include "core/sweeps/sweep_choices.h"
#include "core/sweeps/sweep_planning.h"
#include "ui/render/figure_export.h"
#include "ui/render/glyphs.h"
#include "ui/render/slide_painter.h"

namespace plab {
namespace {

/// The document's results if they are of its settings. Otherwise its sweep anew, or without one, a sweep of
/// the training size.
SweepRecord sweepToShow(const DocumentContents& contents) {
    if (contents.swept && isSweepOf(*contents.swept, contents.experiment, experimentWith)) {
        return *contents.swept;
    }
    Experiment experiment = contents.experiment;
    if (experiment.sweep.vary.empty()) {
        experiment.sweep.vary = readySweeps(experiment).front().vary;
    }
    checkCount("For a plot, sweep.vary", experiment.sweep.vary.size(), 1, limits::plottedAxes);
    return {experiment};
}

SweepResultsPtr resultsOf(const SweepRecord& record) {
    ProgressBar bar("Sweeping");
    return computeSweep(planSweep(record, experimentWith), coreCount(), std::ref(bar));
}

FigureSubject untrainedSubject(const DocumentContents& contents) {
    FigureSubject subject{contents, {}, framingFor(contents)};
    for (const Pin& pin : contents.pins) {
        subject.pins.push_back(computePin(pin));
    }
    return subject;
}

FigureSubject subjectFor(const DocumentContents& contents, const PlotInfo& plot) {
    const int draws = contents.experiment.draws.count;
    FigureSubject subject = untrainedSubject(contents);
    subject.scene =
        trainedScene(contents.experiment, plot.needsHistory, tickAt(contents.view.timeline.value_or(100)));
    if (plot.needsSweep) {
        subject.contents.swept = sweepToShow(contents);
        subject.sweep = resultsOf(*subject.contents.swept);
    } else if (plot.needsDraws || draws > 1) {
        subject.scene.spread = trainedSpread(contents);
    }
    if (plot.needsDraws && draws == 1) {
        warn("draws.count is 1, so all of the error shows as bias");
    }
    return subject;
}

FigureSubject subjectForEveryPlot(const DocumentContents& contents) {
    FigureSubject subject = subjectFor(contents, {.needsHistory = true});
    subject.sweep = contents.swept ? resultsOf(*contents.swept) : nullptr;
    return subject;
}

void tellOfFaults(const QString& warning) {
    if (!warning.isEmpty()) {
        warn(warning.toStdString());
    }
}

void exportLesson(const Arguments& arguments, const DocumentContents& contents) {
    const std::string pages = arguments.text("lesson");
    const std::string path = arguments.text("output");
    if (pages != "slides" && pages != "handout") {
        throw InputError("--lesson", inQuotes(pages), "slides or handout");
    }
    if (extensionOf(path) != "pdf") {
        throw InputError("With --lesson, the file's extension", inQuotes(extensionOf(path)), "pdf");
    }
    refuseToReplace(path, contents, arguments.operand());
    const std::vector<Slide> slides = slidesOf(contents, neverCancel);
    writeFile(path, SlidePainter()
                        .pdf(slides, pages == "slides" ? LessonPages::Slides : LessonPages::Handout)
                        .toStdString());
    tellOfFaults(missingGlyphsNote(slides));
}

Carried carriedBy(const Arguments& arguments) {
    if (arguments.has("bare")) {
        return Carried::Nothing;
    }
    return arguments.has("with-table") ? Carried::SettingsAndTable : Carried::Settings;
}

void exportFolder(const Arguments& arguments, const DocumentContents& contents, std::optional<QSizeF> size,
                  int dpi) {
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
        frames > 0 ? timelineFrames(untrainedSubject(contents), frames, options, neverCancel)
                   : everyPlot(subjectForEveryPlot(contents), options, neverCancel);
    refuseToReplace(folder, files, contents, arguments.operand());
    FigureExporter exporter;
    for (const PendingFile& file : files) {
        exporter.write(file, folder + "/" + file.name, {size.value_or(usualSize(file.figure)), dpi});
    }
    tellOfFaults(exporter.warning());
}

void exportPlot(const Arguments& arguments) {
    DocumentContents contents = arguments.contents();
    if (arguments.has("lesson")) {
        exportLesson(arguments, contents);
        return;
    }
    FigureExporter exporter;
    const PlotInfo plot = plotInfo(arguments.has("plot") ? arguments.text("plot") : contents.view.plot);
    contents.view.plot = plot.id;
    const std::string path = arguments.text("output");
    const bool isGif = extensionOf(path) == "gif";
    const bool isFolder = arguments.has("all") || (arguments.has("frames") && !isGif);
    std::optional<PictureExtent> extent = isFolder ? std::nullopt : contents.figure.size;
    if (arguments.has("size")) {
        extent = parseExtent("--size", arguments.text("size"));
    }
    const std::optional<QSizeF> size = extent ? std::optional(sizeOf(*extent)) : std::nullopt;
    const bool isForPrint = extent && extent->unit != LengthUnit::Pixel;
    const int dpi = arguments.integer("dpi", isForPrint ? printDpi : 96, lowestDpi, limits::pictureSide);
    if (isFolder) {
        exportFolder(arguments, contents, size, dpi);
        return;
    }
    if (arguments.has("format")) {
        throw InputError(
            "--format goes with --all or --frames. A single file's extension decides its format");
    }
    checkExport(extensionOf(path), {size.value_or(PictureSize{}.size), dpi});

    refuseToReplace(path, contents, arguments.operand());

    if (isGif) {
        const int count = arguments.integer("frames", usualGifFrames, 2, lastTick + 1);
        const std::vector<PendingFile> frames =
            timelineFrames(untrainedSubject(contents), count, {"gif", Carried::Nothing}, neverCancel);
        exporter.writeAnimation(frames, path, {size.value_or(usualSize(frames.back().figure)), dpi});
        tellOfFaults(exporter.warning());
        return;
    }
    const PendingFile file = exportedPlot(plot.id, subjectFor(contents, plot), carriedBy(arguments));
    for (const Panel& panel : file.figure.panels) {
        if (!panel.whyOff.empty()) {
            warn(panel.title + ". " + panel.whyOff);
        }
    }
    exporter.write(file, path, {size.value_or(usualSize(file.figure)), dpi});
    tellOfFaults(exporter.warning());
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
             {"lesson", "Writes the document's lesson as a PDF: slides, or a handout.", "KIND"},
             {"bare", "Leaves the experiment out of a PNG or SVG."},
             {"with-table", "Puts the rows of a table inside a PNG or SVG, with only the columns in use."}}),
        .needs = Command::Needs::Painting,
        .run = exportPlot};
}

}  // namespace plab
