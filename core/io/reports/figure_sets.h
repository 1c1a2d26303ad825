#pragma once

#include "core/figure/figure.h"
#include "core/plots/context/subject.h"

namespace plab {

enum class Carried : std::uint8_t { Nothing, Settings, SettingsAndTable };

/// A file that is waiting to be written: a figure with the document that it carries, or without panels, text.
struct PendingFile {
    std::string name;
    Figure figure;
    std::string text;
};

struct FigureSetOptions {
    std::string format = "png";
    Carried carried = Carried::Settings;
    std::string folder;  ///< That the files are for
};

/// A plot, and what a picture of it carries: the setup that it shows, without the lesson. Of a table that is
/// the name but not the folder, and the rows only if asked. A sweep is shown with the settings that it was
/// run with. On a step that is for the teacher, it carries nothing.
PendingFile exportedPlot(const std::string& plot, FigureSubject subject, Carried carried);

/// Every plot that has something to show, the scores as CSV, and the document. The scene needs its history.
std::vector<PendingFile> everyPlot(const FigureSubject& subject, const FigureSetOptions& options,
                                   const ProgressCallback& onProgress);

/// Throws an InputError if writing these files would replace one that the document reads, or a document or a
/// table of scores that no export wrote.
void refuseToReplace(const std::string& folder, const std::vector<PendingFile>& files,
                     const DocumentContents& contents, const std::string& opened);

/// The view's plot at `count` evenly spaced ticks from the first to the last, on axes that hold still.
/// The subject needs no scene. The frames of a GIF have the training counter as their caption.
std::vector<PendingFile> timelineFrames(FigureSubject subject, int count, const FigureSetOptions& options,
                                        const ProgressCallback& onProgress);

}  // namespace plab
