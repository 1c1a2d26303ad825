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
#include "core/plots/styling.h"
#include "core/runs/memory.h"

namespace plab {
namespace {

constexpr const char* scoresName = "scores.csv";
constexpr const char* experimentName = "experiment.plab";

std::string scoresCsv(const Subject& subject) {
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
        addRow(scene.experiment.networks[i].name, statusKey(scene.networks[i].frame->snapshot.status),
               scores.networks[i]);
    }
    if (const std::optional<Scores> guess = guessScores(subject.work, *scene.truth)) {
        addRow("guess", "", *guess);
    }
    return csv;
}

std::string counterOf(const Subject& subject) {
    const std::optional<int> network = chosenNetwork(subject.work);
    return network ? subject.work.experiment.networks[*network].name + ": " +
                         subject.scene.networks[*network].frame->snapshot.progress
                   : std::string();
}

/// For a file that will be handed on, and so names no folder.
std::string portableText(Work work, int tick, Carried carried) {
    std::map<std::string, std::string> pathOfName;
    const auto nameOf = [&pathOfName](const std::string& path) {
        std::string name = path.substr(path.rfind('/') + 1);
        while (pathOfName.try_emplace(name, path).first->second != path) {
            name.insert(0, "other-");
        }
        return name;
    };
    forEachExperiment(work, [&](Experiment& experiment) {
        if (std::optional<TableSpec>& table = experiment.table) {
            table->isEmbedded = false;
            for (TableFile* file : {&table->source.file, &table->source.test}) {
                file->path = nameOf(file->path);
            }
        }
    });
    embedForHandingOn(work, carried == Carried::SettingsAndTable);
    work.view.timeline = percentOfTimeline(tick);
    return documentText(work);
}

}  // namespace

PendingFile exportedPlot(const std::string& plot, Subject subject, Carried carried) {
    subject.isSweepStale = false;
    PendingFile file{plot, styledFigure(plot, subject)};
    if (carried == Carried::Nothing) {
        return file;
    }
    Work shown{subject.work.setup(), subject.work.title};
    shown.view.plot = plot;
    if (!plotInfo(plot).needsSweep) {
        shown.swept.reset();
    } else if (shown.swept) {
        shown.swept->experiment.sweep.score = shown.experiment.sweep.score;
        shown.swept->experiment.sweep.target = shown.experiment.sweep.target;
        shown.guesses.clear();
        shown.pins.clear();
        changeExperiment(shown, shown.swept->experiment);
    }
    file.text = portableText(std::move(shown), tickOf(subject.scene), carried);
    return file;
}

std::vector<PendingFile> everyPlot(const Subject& subject, const FigureSetOptions& options,
                                   const Checkpoint& checkpoint) {
    const Scene& scene = subject.scene;
    std::vector<PendingFile> files;
    for (const PlotInfo& info : plotCatalogue()) {
        checkpoint(static_cast<double>(files.size()) / static_cast<double>(plotCatalogue().size()));
        const bool lacksSlice = info.needsPlane && inputCount(scene.experiment) == 1;
        if (lacksSlice || (info.needsSweep && !subject.sweep) || (info.needsDraws && !scene.spread)) {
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
    Work work = subject.work;
    work.view.timeline = percentOfTimeline(tickOf(scene));
    embedForHandingOn(work, options.carried == Carried::SettingsAndTable);
    files.push_back({experimentName, {}, exportedDocumentText(work, options.folder)});
    return files;
}

void refuseToReplace(const std::string& folder, const std::vector<PendingFile>& files, const Work& work,
                     const std::string& opened) {
    for (const PendingFile& file : files) {
        refuseToReplace(folder + "/" + file.name, work, opened);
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

std::vector<PendingFile> timelineFrames(Subject subject, int count, const FigureSetOptions& options,
                                        const Checkpoint& checkpoint) {
    const Experiment& experiment = subject.work.experiment;
    const std::string& plot = subject.work.view.plot;
    threadsThatFit(experiment, Workload::LiveRun);
    Scene& scene = subject.scene;
    scene = {experiment, truthOf(experiment), std::vector<NetworkState>(experiment.networks.size())};
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    std::vector<TrainingRun> runs;
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        runs.emplace_back(trainingSpec(experiment, i), data);
    }
    const TruthPtr historyTruth = plotInfo(plot).needsHistory ? scene.truth : nullptr;
    std::vector<FramePtr> frames;
    std::vector<PendingFile> files;
    for (int frame = 0; frame < count; ++frame) {
        const Checkpoint within = [&](double) { checkpoint(static_cast<double>(frame) / count); };
        within(0);
        const std::vector<FramePtr> earlier = std::exchange(frames, std::vector<FramePtr>(runs.size()));
        const auto train = [&](int network) {
            return runs[network].frameAt(frame * lastTick / (count - 1), historyTruth, within);
        };
        for (int i = 0; i < std::ssize(runs); ++i) {
            fillFrame(experiment, i, frames, train, earlier);
            scene.networks[i].frame = frames[i];
        }
        fitCorrections(scene);
        files.push_back(exportedPlot(plot, subject, options.carried));
        files.back().figure.caption = options.format == "gif" ? counterOf(subject) : "";
        files.back().name = fmt::format("frame-{:03}.{}", frame + 1, options.format);
    }
    return files;
}

}  // namespace plab
