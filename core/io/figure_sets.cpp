#include "core/io/figure_sets.h"

#include <fmt/format.h>

#include "core/experiment/memory.h"
#include "core/figures/catalogue.h"
#include "core/io/csv.h"
#include "core/io/pictures.h"

namespace plab {
namespace {

std::string scoresCsv(const Scene& scene) {
    const SceneScores scores = scoreScene(scene, TrainingSetScores::Include);
    CsvRow header;
    header.text("network").text("status");
    for (const ScoreInfo& info : scoreList()) {
        header.text(info.key);
    }
    std::string csv = header.line();
    const auto addRow = [&csv](const std::string& name, const std::string& status, const Scores& own) {
        CsvRow row;
        row.text(name).text(status);
        for (const ScoreInfo& info : scoreList()) {
            row.number(own.*info.member);
        }
        csv += row.line();
    };
    if (scene.truth->problem) {
        addRow("true", "", scores.bayes);
    }
    for (std::size_t i = 0; i < scores.networks.size(); ++i) {
        addRow(scene.experiment.networks[i].name, statusKey(scene.networks[i].frame->snapshot.status),
               scores.networks[i]);
    }
    if (scores.guess) {
        addRow("guess", "", *scores.guess);
    }
    return csv;
}

}  // namespace

Figure exportedFigure(const std::string& plot, const Scene& scene, const Framing& framing, Carried carried) {
    Figure figure = buildFigure(plot, scene, framing);
    figure.document = carriedText(scene.experiment, plot, tickOf(scene), carried);
    return figure;
}

std::vector<PendingFile> everyPlot(const Scene& scene, const Framing& framing,
                                   const FigureSetOptions& options, const Checkpoint& checkpoint) {
    std::vector<PendingFile> files;
    for (const PlotInfo& info : plotCatalogue()) {
        checkpoint(static_cast<double>(files.size()) / static_cast<double>(plotCatalogue().size()));
        const bool lacksSlice =
            (info.id.starts_with("slice") || info.id == "map") && inputCount(scene.experiment) == 1;
        if (lacksSlice || (info.needsSweep && !scene.sweep) || (info.needsDraws && !scene.spread)) {
            continue;
        }
        Figure figure = exportedFigure(info.id, scene, framing, options.carried);
        if (std::ranges::any_of(figure.panels, [](const Panel& panel) { return panel.whyOff.empty(); })) {
            files.push_back({info.id + "." + options.format, std::move(figure)});
        }
    }
    files.push_back({"scores.csv", {}, scoresCsv(scene)});
    files.push_back({"experiment.plab",
                     {},
                     carriedText(scene.experiment, scene.experiment.view.plot, tickOf(scene),
                                 std::max(options.carried, Carried::Settings))});
    return files;
}

std::vector<PendingFile> timelineFrames(const Experiment& experiment, const Framing& framing, int count,
                                        const FigureSetOptions& options, const Checkpoint& checkpoint) {
    threadsThatFit(experiment, Workload::LiveRun);
    Scene scene{experiment, truthOf(experiment), std::vector<NetworkState>(experiment.networks.size())};
    const auto data = std::make_shared<SharedData>(dataSpec(experiment));
    std::vector<TrainingRun> runs;
    for (int i = 0; i < std::ssize(experiment.networks); ++i) {
        runs.emplace_back(trainingSpec(experiment, i), data);
    }
    const TruthPtr historyTruth = plotInfo(experiment.view.plot).needsHistory ? scene.truth : nullptr;
    std::vector<PendingFile> files;
    for (int frame = 0; frame < count; ++frame) {
        const Checkpoint within = [&](double) { checkpoint(static_cast<double>(frame) / count); };
        within(0);
        for (std::size_t i = 0; i < runs.size(); ++i) {
            scene.networks[i].frame = runs[i].frameAt(frame * lastTick / (count - 1), historyTruth, within);
        }
        fitCorrections(scene);
        files.push_back({fmt::format("frame-{:03}.{}", frame + 1, options.format),
                         exportedFigure(experiment.view.plot, scene, framing, options.carried)});
    }
    return files;
}

}  // namespace plab
