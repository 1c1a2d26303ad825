#include "core/io/reports/predictions.h"

#include "core/experiment/table_split.h"
#include "core/io/tables/table_files.h"
#include "core/io/text/csv.h"
#include "core/tables/points.h"

namespace plab {
namespace {

CsvRow predictionHeader(const Scene& scene) {
    std::vector<std::string> sources = namesOf(scene.experiment.networks);
    sources.insert(sources.begin(), scene.truth->problem ? 1 : 0, "true");
    CsvRow header;
    for (const std::string& name : columnNames(scene.experiment)) {
        header.text(name);
    }
    for (const std::string& source : sources) {
        for (const std::string& output : outputNames(scene.experiment)) {
            header.text(std::string(source).append(":").append(output));
        }
    }
    return header;
}

std::vector<CsvRow> predictionRows(const Scene& scene, const Matrix& points, bool corrected) {
    std::vector<Predictor> predictors{scene.truth->predictor()};
    std::erase(predictors, nullptr);
    for (const NetworkState& network : scene.networks) {
        predictors.push_back(corrected ? network.predictor() : network.rawPredictor());
    }
    std::vector<CsvRow> rows(points.cols());
    for (Index i = 0; i < points.size(); ++i) {
        rows[i / points.rows()].number(points(i));
    }
    const Matrix filled = points.array().isNaN().select(0, points);
    for (const Predictor& predictor : predictors) {
        const Matrix values = predictor(filled);
        for (Index i = 0; i < values.size(); ++i) {
            const Index n = i / values.rows();
            rows[n].number(points.col(n).hasNaN() ? std::nullopt : std::optional(values(i)));
        }
    }
    return rows;
}

}  // namespace

Matrix loadPoints(const std::string& path, const Experiment& experiment) {
    const Table table = loadTable({path}).table;
    const ColumnRoles roles = experiment.table ? experiment.table->data->roles : ColumnRoles{};
    return withErrorsFrom(path, [&] {
        // Outputs are read against the rows of the file, so none may go missing unseen.
        for (const SkippedLines& skipped : table.skipped) {
            if (skipped.areShort) {
                throw InputError("line " + std::to_string(skipped.firstLines.front()) + " has " +
                                 skipped.reason);
            }
        }
        return pointsIn(table, columnNames(experiment), roles.inputs,
                        static_cast<int>(roles.whyUnused.size()));
    });
}

void writePredictions(const Scene& scene, const Matrix& points, bool corrected, const TextSink& sink) {
    sink(predictionHeader(scene).line());
    forEachBlock(points.cols(), [&](Index first, Index count) {
        for (const CsvRow& row : predictionRows(scene, points.middleCols(first, count), corrected)) {
            sink(row.line());
        }
    });
}

void writeHeldOutPredictions(const Scene& scene, bool corrected, const TextSink& sink) {
    const Experiment& experiment = scene.experiment;
    const std::size_t deciding = isOneOfM(experiment) ? scene.networks.size() : 0;
    CsvRow header = predictionHeader(scene).text("line").text("class");
    for (std::size_t i = 0; i < deciding; ++i) {
        header.text(experiment.networks[i].name + " decides");
    }
    sink(header.line());
    const LabelledRows held = heldOutRows(truthSpec(experiment));
    forEachBlock(held.size(), [&](Index first, Index count) {
        const Matrix points = held.inputs.middleCols(first, count);
        std::vector<CsvRow> rows = predictionRows(scene, points, corrected);
        for (Index n = 0; n < count; ++n) {
            rows[n]
                .text(std::to_string(held.lines[first + n]))
                .text(experiment.classes[held.labels[first + n]].name);
        }
        for (std::size_t i = 0; i < deciding; ++i) {
            for (Index n = 0; const Verdict& verdict :
                              decisionRule(experiment).verdicts(scene.networks[i].predictor()(points))) {
                rows[n++].text(
                    verdict.rejected || verdict.decided < 0 ? "" : experiment.classes[verdict.decided].name);
            }
        }
        for (const CsvRow& row : rows) {
            sink(row.line());
        }
    });
}

}  // namespace plab
