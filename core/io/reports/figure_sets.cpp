#include "core/io/reports/figure_sets.h"

#include <fmt/format.h>

#include <QFileInfo>
#include <map>

#include "core/base/limits.h"
#include "core/io/documents/documents.h"
#include "core/io/tables/table_embedding.h"
#include "core/io/text/csv.h"
#include "core/io/text/files.h"
#include "core/plots/catalogue.h"
#include "core/plots/context/stacks.h"
#include "core/plots/styling.h"
#include "core/runs/memory.h"

namespace plab {
namespace {

constexpr const char* scoresName = "scores.csv";
constexpr const char* experimentName = "experiment.plab";

std::string scoresCsv(const FigureSubject& subject) {
    const Scene& scene = subject.scene;
    const SceneScores scores = scoreScene(scene, TrainingSetScores::Include);
    CsvRow header;
    header.text("network").text("status");
    for (const ScoreInfo& info : scoreList()) {
        header.text(info.key);
    }
    std::string csv = header.text("positive").line();
    const auto addRow = [&](const std::string& name, const std::string& status, const Scores& own) {
        CsvRow row;
        row.text(name).text(status);
        for (const ScoreInfo& info : scoreList()) {
            row.number(own.*info.member);
        }
        csv += row.text(positiveName(scene.experiment)).line();
    };
    if (scene.truth->problem) {
        addRow("true", "", scores.bayes);
    }
    for (std::size_t i = 0; i < scores.networks.size(); ++i) {
        addRow(scene.experiment.networks[i].name, statusKey(scene.networks[i].trained->snapshot.status),
               scores.networks[i]);
    }
    if (const std::optional<Scores> guess = guessScores(subject.contents, *scene.truth)) {
        addRow("guess", "", *guess);
    }
    return csv;
}

std::string counterOf(const FigureSubject& subject) {
    const std::optional<int> network = chosenNetwork(subject.contents);
    return network ? subject.contents.experiment.networks[*network].name + ": " +
                         subject.scene.networks[*network].trained->snapshot.progress
                   : std::string();
}

/// Returns the text for a file that will be handed on, and so names no folder.
std::string portableText(DocumentContents contents, int tick, Carried carried) {
    hideFoldersOfTables(contents, carried == Carried::SettingsAndTable);
    contents.view.timeline = percentOfTimeline(tick);
    return documentText(contents);
}

}  // namespace

PendingFile exportedPlot(const std::string& plot, FigureSubject subject, Carried carried) {
    subject.isSweepStale = false;
    PendingFile file{plot, styledFigure(plot, subject)};
    if (carried == Carried::Nothing || isAtTeachersStep(subject.contents)) {
        return file;
    }
    DocumentContents shown{subject.contents.setup(), subject.contents.title};
    shown.view.plot = plot;
    shown.view.scores = plot == scoreTableId ? subject.contents.view.scores : std::vector<std::string>();
    if (!plotInfo(plot).needsSweep) {
        shown.swept.reset();
    } else if (shown.swept) {
        shown.swept->experiment.sweep.plotLike(shown.experiment.sweep);
        shown.guesses.clear();
        shown.pins.clear();
        changeExperiment(shown, shown.swept->experiment);
    }
    file.text = portableText(std::move(shown), tickOf(subject.scene), carried);
    return file;
}

std::vector<PendingFile> everyPlot(const FigureSubject& subject, const FigureSetOptions& options,
                                   const ProgressCallback& onProgress) {
    const Scene& scene = subject.scene;
    std::vector<PendingFile> files;
    for (const PlotInfo& info : plotCatalogue()) {
        onProgress(static_cast<double>(files.size()) / static_cast<double>(plotCatalogue().size()));
        if (!info.isOfUse(scene.experiment) || (info.needsSweep && !subject.sweep) ||
            (info.needsDraws && !scene.spread)) {
            continue;
        }
        PendingFile file = exportedPlot(info.id, subject, options.carried);
        file.name += "." + options.format;
        if (std::ranges::any_of(file.figure.panels,
                                [](const Panel& panel) { return panel.whyOff.empty(); })) {
            files.push_back(std::move(file));
        }
    }
    files.push_back({scoresName, {}, scoresCsv(subject)});
    // Unlike a picture, a document must open, so it finds its tables as a saved one does.
    DocumentContents contents = subject.contents;
    contents.view.timeline = percentOfTimeline(tickOf(scene));
    embedForHandingOn(contents, options.carried == Carried::SettingsAndTable);
    files.push_back({experimentName, {}, exportedDocumentText(contents, options.folder)});
    return files;
}

void refuseToReplace(const std::string& folder, const std::vector<PendingFile>& files,
                     const DocumentContents& contents, const std::string& opened) {
    for (const PendingFile& file : files) {
        refuseToReplace(folder + "/" + file.name, contents, opened);
    }
    for (const PendingFile& file : files) {
        const std::string path = folder + "/" + file.name;
        if (!QFileInfo(QString::fromStdString(path)).isFile()) {
            continue;
        }
        if ((file.name == experimentName && !isUnchangedExport(path)) ||
            (file.name == scoresName &&
             !withoutByteOrderMark(readFile(path, limits::fileBytes)).starts_with("network,status,"))) {
            throw InputError("Exporting would replace " + path +
                             ", which is not as an export left it. Move that file, or choose another folder");
        }
    }
}

std::vector<PendingFile> timelineFrames(FigureSubject subject, int count, const FigureSetOptions& options,
                                        const ProgressCallback& onProgress) {
    const Experiment& experiment = subject.contents.experiment;
    const std::string& plot = subject.contents.view.plot;
    threadsThatFit(experiment, Workload::LiveRun);
    Scene& scene = subject.scene;
    scene = {experiment, truthOf(experiment), std::vector<NetworkState>(experiment.networks.size())};
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    std::vector<TrainingRun> runs;
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        runs.emplace_back(trainingSpec(experiment, i), data);
    }
    const TruthPtr historyTruth = plotInfo(plot).needsHistory ? scene.truth : nullptr;
    std::vector<TrainedNetworkPtr> frames;
    std::vector<PendingFile> files;
    for (int trained = 0; trained < count; ++trained) {
        const ProgressCallback within = [&](double) { onProgress(static_cast<double>(trained) / count); };
        within(0);
        const std::vector<TrainedNetworkPtr> earlier =
            std::exchange(frames, std::vector<TrainedNetworkPtr>(runs.size()));
        const auto train = [&](int network) {
            return runs[network].trainedAt(trained * lastTick / (count - 1), historyTruth, within);
        };
        for (int i = 0; i < std::ssize(runs); ++i) {
            trainWithMembers(experiment, i, frames, train, earlier);
            scene.networks[i].trained = frames[i];
        }
        fitCorrections(scene);
        files.push_back(exportedPlot(plot, subject, options.carried));
        files.back().figure.caption = options.format == "gif" ? counterOf(subject) : "";
        files.back().name = fmt::format("frame-{:03}.{}", trained + 1, options.format);
    }
    return files;
}

}  // namespace plab
