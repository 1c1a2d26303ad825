#include "core/io/reports/predictions.h"

#include "core/base/text.h"
#include "core/experiment/source/table_split.h"
#include "core/io/tables/table_files.h"
#include "core/io/text/csv.h"
#include "core/networks/input_encoding.h"
#include "core/problem/sampling.h"
#include "core/tables/points.h"
#include "core/tables/table_notes.h"

namespace plab {
namespace {

CsvRow inputHeader(const Experiment& experiment) {
    CsvRow header;
    for (const std::string& name : columnNames(experiment)) {
        header.text(name);
    }
    return header;
}

CsvRow predictionHeader(const Scene& scene) {
    std::vector<std::string> sources = namesOf(scene.experiment.networks);
    sources.insert(sources.begin(), scene.truth->problem ? 1 : 0, "true");
    CsvRow header = inputHeader(scene.experiment);
    for (const std::string& source : sources) {
        for (const std::string& output : outputNames(scene.experiment)) {
            header.text(std::string(source).append(":").append(output));
        }
    }
    return header;
}

std::vector<bool> pointsWithoutOutputs(const Matrix& values, const std::vector<InputColumn>& columns,
                                       const Experiment& experiment) {
    std::vector<bool> lacking(values.cols());
    const bool fillsGaps = factsOf(experiment).fillsGaps;
    for (Index i = 0; i < values.size(); ++i) {
        if (std::isnan(values(i)) && (!fillsGaps || columns[i % values.rows()].isGiven)) {
            lacking[i / values.rows()] = true;
        }
    }
    for (Index n = 0; n < values.cols(); ++n) {
        lacking[n] = lacking[n] || values.col(n).array().isNaN().all();
    }
    return lacking;
}

/// Writes the columns of some points.
class PredictionRows {
public:
    /// A network that was trained without gaps fills none itself, so those among numbers are filled here.
    PredictionRows(const Scene& scene, const Points& points, bool corrected)
        : experiment_(scene.experiment),
          points_(points),
          predictors_{scene.truth->predictor()},
          fills_(Vector::Zero(points.values.rows())) {
        std::erase(predictors_, nullptr);
        for (const NetworkState& network : scene.networks) {
            if (!network.hasOutputs()) {
                throw InputError(experiment_.networks[&network - scene.networks.data()].name + " " +
                                 network.problem());
            }
            predictors_.push_back(corrected ? network.predictor() : network.rawPredictor());
        }
        for (Index d = 0; d < fills_.size() && !scene.networks.empty(); ++d) {
            if (points.values.row(d).hasNaN()) {
                fills_[d] = points.columns[d].isCategory()
                                ? std::nan("")
                                : medianOfKnown(toList(scene.networks[0].trained->data->inputs.row(d)));
            }
        }
    }

    std::vector<CsvRow> rows(Index first, Index count) const {
        const Matrix values = points_.values.middleCols(first, count);
        const std::vector<bool> lacking = pointsWithoutOutputs(values, points_.columns, experiment_);
        std::vector<CsvRow> made(count);
        for (Index n = 0; n < count; ++n) {
            addInputCells(made[n], values.col(n), points_.columns);
        }
        const Matrix filled = values.array().isNaN().select(fills_.replicate(1, count), values);
        for (const Predictor& predictor : predictors_) {
            const Matrix outputs = predictor(filled);
            for (Index i = 0; i < outputs.size(); ++i) {
                const Index n = i / outputs.rows();
                made[n].number(lacking[n] ? std::nullopt : std::optional(outputs(i)));
            }
        }
        return made;
    }

private:
    const Experiment& experiment_;
    const Points& points_;
    std::vector<Predictor> predictors_;
    Vector fills_;
};

}  // namespace

void addInputCells(CsvRow& row, const Vector& inputs, const std::vector<InputColumn>& columns) {
    for (Index d = 0; const InputColumn& column : columns) {
        const double value = inputs[d++];
        if (column.isCategory() && !std::isnan(value)) {
            row.text(column.levels[column.levelAt(value)]);
        } else {
            row.number(value);
        }
    }
}

void writeSamples(const Experiment& experiment, const TextSink& sink) {
    const TrainingSet data = drawTrainingSet(dataSpec(experiment));
    const std::vector<InputColumn> columns = inputColumns(experiment);
    sink(inputHeader(experiment).text("class").line());
    for (Index i = 0; i < data.size(); ++i) {
        CsvRow row;
        addInputCells(row, data.inputs.col(i), columns);
        sink(row.text(experiment.classes[data.labels[i]].name).line());
    }
}

void writeScoredPoints(const Experiment& experiment, const TextSink& sink) {
    const TruthPtr truth = truthOf(experiment);
    const std::vector<InputColumn> columns = inputColumns(experiment);
    sink(inputHeader(experiment).line());
    for (const auto& point : truth->points().inputs.colwise()) {
        CsvRow row;
        addInputCells(row, point, columns);
        sink(row.line());
    }
}

std::vector<std::string> pointWarnings(const Points& points, const Experiment& experiment) {
    std::vector<std::string> warnings;
    if (const auto lacking =
            std::ranges::count(pointsWithoutOutputs(points.values, points.columns, experiment), true);
        lacking > 0) {
        warnings.push_back("No outputs for " + countText(lacking, "row") + " with a missing input");
    } else if (points.values.hasNaN()) {
        warnings.push_back(filledNote(points.values.array().isNaN().count()));
    }
    if (const std::string note = newLevelsNote(inputColumns(experiment), points.columns); !note.empty()) {
        warnings.push_back("Among the points, " + note);
    }
    return warnings;
}

Points loadPoints(const std::string& path, const Setup& setup) {
    const Experiment& experiment = setup.experiment;
    ReadingOptions reading{.keepsEveryRow = true};
    InputPlaces places;
    if (const TableSpec* table = tableOf(experiment)) {
        const ColumnRoles& roles = table->data->roles;
        reading.missing = table->source.reading.missing;
        reading.encoding = table->source.reading.encoding;
        places = {roles.inputs, static_cast<int>(roles.whyUnused.size()),
                  std::holds_alternative<std::string>(*table->source.label)};
        places.columns.insert(places.columns.end(), roles.given.begin(), roles.given.end());
    }
    const Table table = loadTable({path}, reading).table;
    std::vector<std::string> ownNames;
    for (int input = 0; input < inputCount(experiment); ++input) {
        ownNames.push_back(nameOf(setup.inputs, experiment, input).name);
    }
    return withErrorsFrom(path, [&] {
        // Outputs are read against the rows of the file, so none may go missing unseen.
        for (const SkippedLines& skipped : table.skipped) {
            if (skipped.areShort) {
                throw InputError("line " + std::to_string(skipped.firstLines.front()) + " has " +
                                 skipped.reason);
            }
        }
        return pointsIn(table, inputColumns(experiment), places, ownNames);
    });
}

void writePredictions(const Scene& scene, const Points& points, bool corrected, const TextSink& sink) {
    const PredictionRows maker(scene, points, corrected);
    sink(predictionHeader(scene).line());
    forEachBlock(points.values.cols(), [&](Index first, Index count) {
        for (const CsvRow& row : maker.rows(first, count)) {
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
    const Points all{held.inputs, held.columns};
    const PredictionRows maker(scene, all, corrected);
    forEachBlock(held.size(), [&](Index first, Index count) {
        const Matrix points = held.inputs.middleCols(first, count);
        std::vector<CsvRow> rows = maker.rows(first, count);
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
