#include "core/experiment/table_edits.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/analysis/score_list.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/experiment/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/problem/training_set.h"
#include "core/tables/fit_likelihoods.h"

namespace plab {
namespace {

/// Between any two of the first 24 inputs, over at most 500 rows.
double strongestCorrelation(const LabelledRows& rows) {
    const Matrix some =
        rows.inputs(Eigen::seqN(0, std::min<Index>(24, rows.inputs.rows())), spreadRows(rows.size(), 500));
    const Matrix standard = Standardiser::of(some).apply(some);
    Matrix correlations = standard.lazyProduct(standard.transpose()) / static_cast<double>(some.cols());
    correlations.diagonal().setZero();
    return correlations.cwiseAbs().maxCoeff();
}

}  // namespace

NetworkOptions defaultOptions(const Family& family, const Experiment& experiment, Defaults defaults) {
    NetworkOptions options = family.defaults;
    if (const std::optional<TableSpec>& table = experiment.table) {
        family.suitTable(
            options, {static_cast<double>(availableRows(*table)), static_cast<double>(inputCount(experiment)),
                      static_cast<double>(experiment.classes.size()),
                      strongestCorrelation(*table->data->rows), defaults});
    }
    return options;
}

Experiment experimentFor(TableSpec table, Defaults defaults) {
    Experiment experiment;
    replaceTable(experiment, std::move(table));
    experiment.training.samples = limits::samples;
    experiment.sweep.score = scoreIndex("error");
    for (NetworkSpec& network : experiment.networks) {
        network.options = defaultOptions(familyOf(network.options), experiment, defaults);
    }
    return experiment;
}

void replaceTable(Experiment& experiment, TableSpec table) {
    const TableData& data = *table.data;
    const bool keepsClasses = experiment.table && namesOf(experiment.classes) == data.classNames;
    const bool keepsPriors = keepsClasses && hasOwnPriors(experiment);
    if (!keepsClasses) {
        experiment.classes.clear();
        for (const std::string& name : data.classNames) {
            experiment.classes.push_back({name, 1, {}, static_cast<int>(experiment.classes.size())});
        }
        experiment.outputs.clear();
        experiment.training.priors.clear();
        experiment.decision.loss.clear();
    }
    if (!experiment.table || experiment.table->data->inputNames != data.inputNames) {
        for (NetworkSpec& network : experiment.networks) {
            network.inputs.clear();
        }
    }
    experiment.table = std::move(table);
    if (!keepsPriors) {
        useTablePriors(experiment);
    }
}

void useTablePriors(Experiment& experiment) {
    for (std::size_t c = 0; const int count : experiment.table->worldCounts()) {
        experiment.classes[c++].prior = count;
    }
}

void fitLikelihoods(Experiment& experiment) {
    if (inputCount(experiment) > 2) {
        throw InputError("Likelihoods can be fitted to one or two inputs. Choose fewer columns first");
    }
    experiment.training.samples = trainingSize(experiment);
    for (int c = 0; ClassSpec & owner : experiment.classes) {
        owner.likelihood = fitLikelihood(*experiment.table->data->rows, c++);
    }
    experiment.table.reset();
}

void setEmbedded(Work& work, bool isEmbedded) {
    forEachExperiment(work,
                      [isEmbedded, file = work.experiment.table.value().source.file](Experiment& experiment) {
                          if (experiment.table && experiment.table->source.file == file) {
                              experiment.table->isEmbedded = isEmbedded;
                          }
                      });
}

bool keepEarlierRows(Work& work) {
    const TableSource now = work.experiment.table.value().source;
    std::set<std::string> paths;
    for (const TableSpec& table : tablesIn(work)) {
        paths.insert({table.source.file.path, table.source.test.path});
    }
    bool keptAny = false;
    const auto keep = [&](TableSpec& table, TableFile& file, const TableFile& fresh) {
        if (file.path == fresh.path && file.text != fresh.text && table.source.canEmbed()) {
            while (paths.contains(file.path)) {
                file.path += ".earlier";
            }
            table.isEmbedded = keptAny = true;
        }
    };
    forEachExperiment(work, [&](Experiment& experiment) {
        if (std::optional<TableSpec>& table = experiment.table) {
            keep(*table, table->source.file, now.file);
            keep(*table, table->source.test, now.test);
        }
    });
    return keptAny;
}

}  // namespace plab
