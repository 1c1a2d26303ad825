#pragma once

#include <QFile>

#include "core/io/documents/assignments.h"
#include "core/io/documents/documents.h"
#include "core/io/text/csv.h"
#include "core/live/batches.h"
#include "core/plots/assembly.h"
#include "core/plots/catalogue.h"
#include "core/problem/sampling.h"
#include "core/runs/scene.h"

namespace plab::testing {

/// An example with changes written as on the command line.
inline DocumentContents exampleContents(const std::string& name,
                                        const std::vector<std::string>& changes = {}) {
    std::vector<Assignment> assignments;
    std::ranges::transform(changes, std::back_inserter(assignments), parseAssignment);
    return withAssignments(loadExample(name), assignments);
}

inline Experiment example(const std::string& name, const std::vector<std::string>& changes = {}) {
    return exampleContents(name, changes).experiment;
}

inline std::string textOf(const Experiment& experiment) {
    return documentText({{experiment}});
}

/// With the default view.
inline Figure figureOf(const std::string& plot, const Scene& scene) {
    const DocumentContents contents{{scene.experiment}};
    return buildFigure(plot, {contents, scene, framingFor(contents)});
}

/// Whether it has something to show only with words, a recalibration, members or three classes.
inline bool needsMore(const PlotInfo& plot) {
    return plot.id == "words" || plot.id == "recalibration" || plot.id == "repair" || plot.id == "triangle" ||
           plot.id == "uncertainty";
}

/// Whether the family learns from samples and needs nothing else, such as a file.
inline bool isBuiltIn(const Family& family) {
    return isTrained({{}, family.defaults}) && family.group != FamilyGroup::Own;
}

/// Classes with equal priors and the default networks.
inline Experiment experimentOf(const std::vector<std::vector<Component>>& likelihoods) {
    Experiment experiment;
    experiment.classes.clear();
    experiment.source = KnownProblem{likelihoods};
    for (int c = 0; c < std::ssize(likelihoods); ++c) {
        experiment.classes.push_back({"C" + std::to_string(c), 1, c});
    }
    return experiment;
}

inline Problem problemOf(const Experiment& experiment) {
    return {ownProblem(experiment), worldPriors(experiment)};
}

/// An example's training set as CSV.
inline std::string sampledCsv(const std::string& name, int samples, int seed = 1) {
    const Experiment experiment =
        example(name, {"training.samples=" + std::to_string(samples), "seed=" + std::to_string(seed)});
    const TrainingSet data = drawTrainingSet(dataSpec(experiment));
    std::string csv = data.inputCount() == 1 ? "u,class\n" : "u,v,class\n";
    for (Index n = 0; n < data.size(); ++n) {
        CsvRow row;
        for (const double value : data.inputs.col(n)) {
            row.number(value);
        }
        csv += row.text(experiment.classes[data.labels[n]].name).line();
    }
    return csv;
}

inline SceneScores scoresOf(const Experiment& experiment) {
    return scoreScene(finishedScene(experiment), TrainingSetScores::Include);
}

inline Scores bayesScores(Experiment experiment) {
    experiment.networks.clear();
    return scoresOf(experiment).bayes;
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

}  // namespace plab::testing
