#include "core/experiment/table_edits.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/analysis/score_list.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/experiment/edits.h"
#include "core/experiment/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/networks/input_encoding.h"
#include "core/problem/training_set.h"
#include "core/tables/fit_likelihoods.h"

namespace plab {
namespace {

/// Between any two of the first 24 inputs, over at most 500 rows.
double strongestCorrelation(const LabelledRows& rows) {
    const Matrix raw = rows.inputs(Eigen::indexing::all, spreadRows(rows.size(), 500));
    const Matrix seen = InputEncoding(rows.columns, {}, raw).apply(raw);
    const Matrix some = seen.topRows(std::min<Index>(24, seen.rows()));
    if (some.rows() == 0) {
        return 0;
    }
    const Matrix standard = Standardiser::of(some).apply(some);
    Matrix correlations = standard.lazyProduct(standard.transpose()) / static_cast<double>(some.cols());
    correlations.diagonal().setZero();
    return correlations.cwiseAbs().maxCoeff();
}

/// The columns that the table offers as a model's outputs, if they are read as such.
std::map<std::string, std::string> acceptedOutputs(const TableData& data) {
    const std::vector<InputColumn>& columns = data.rows->columns;
    const auto isGiven = [&columns](const auto& offered) {
        const std::optional<int> place = findNamed(columns, offered.second);
        return place && columns[*place].isGiven;
    };
    return std::ranges::all_of(data.offeredOutputs, isGiven) ? data.offeredOutputs
                                                             : std::map<std::string, std::string>();
}

/// Given outputs come and go with their columns, and trained networks need inputs.
void fitNetworksToTable(Experiment& experiment, bool hadGivenColumns) {
    TableSpec& table = experiment.table.value();
    const auto isLost = [&table](const NetworkSpec& network) {
        const auto isThere = [&table](const auto& own) {
            const std::optional<int> place = findNamed(table.data->rows->columns, own.second);
            return place && table.data->rows->columns[*place].isGiven &&
                   std::ranges::count(table.data->classNames, own.first) > 0;
        };
        const GivenOptions* given = givenOf(network);
        return given != nullptr ? !std::ranges::all_of(given->columns, isThere)
                                : isTrained(network) && table.data->roles.inputs.empty();
    };
    const bool losesGiven = std::ranges::any_of(experiment.networks, [&isLost](const NetworkSpec& network) {
        return givenOf(network) != nullptr && isLost(network);
    });
    for (auto lost = std::ranges::find_if(experiment.networks, isLost); lost != experiment.networks.end();
         lost = std::ranges::find_if(experiment.networks, isLost)) {
        removeNetwork(experiment, static_cast<int>(lost - experiment.networks.begin()));
    }
    if ((!hadGivenColumns || losesGiven) && !acceptedOutputs(*table.data).empty() &&
        std::ssize(experiment.networks) < limits::networks) {
        addNetworkOf(experiment, familyOf(GivenOptions{}));
    }
}

}  // namespace

NetworkOptions defaultOptions(const Family& family, const Experiment& experiment) {
    NetworkOptions options = family.defaults;
    if (const std::optional<TableSpec>& table = experiment.table) {
        family.suitTable(options, {static_cast<double>(availableRows(*table)),
                                   static_cast<double>(encodedWidth(table->data->rows->columns)),
                                   static_cast<double>(experiment.classes.size()),
                                   strongestCorrelation(*table->data->rows),
                                   std::ranges::any_of(table->data->rows->columns, &InputColumn::isCategory),
                                   !table->source.reading.isCurrent()});
        if (auto* given = std::get_if<GivenOptions>(&options)) {
            given->columns = acceptedOutputs(*table->data);
        }
    }
    return options;
}

Experiment experimentFor(TableSpec table) {
    Experiment experiment;
    replaceTable(experiment, std::move(table));
    if (std::ranges::any_of(experiment.networks, std::not_fn(isTrained))) {
        std::erase_if(experiment.networks, isTrained);
        experiment.networks.front().line = 0;
    }
    experiment.training.samples = limits::samples;
    experiment.sweep.score = scoreIndex("error");
    for (NetworkSpec& network : experiment.networks) {
        network.options = defaultOptions(familyOf(network.options), experiment);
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
    if (!experiment.table || experiment.table->data->inputNames != data.inputNames ||
        experiment.table->data->roles.given.size() != data.roles.given.size()) {
        for (NetworkSpec& network : experiment.networks) {
            network.inputs.clear();
        }
    }
    const bool hadGivenColumns = experiment.table && !experiment.table->data->roles.given.empty();
    experiment.table = std::move(table);
    if (!keepsPriors) {
        useTablePriors(experiment);
    }
    fitNetworksToTable(experiment, hadGivenColumns);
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
    if (std::ranges::any_of(experiment.table->data->rows->columns, [](const InputColumn& column) {
            return column.isCategory() || column.isGiven;
        })) {
        throw InputError(
            "Likelihoods can be fitted to numbers only, and not to categories or given outputs. Choose other "
            "columns first");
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
