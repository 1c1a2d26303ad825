#include "core/edits/table_edits.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/analysis/score_list.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/thinning.h"
#include "core/edits/edits.h"
#include "core/experiment/source/fit_likelihoods.h"
#include "core/experiment/source/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/networks/input_encoding.h"
#include "core/problem/training_set.h"

namespace plab {
namespace {

/// Returns the strongest correlation between any two of the first 24 inputs, over at most 500 rows.
double strongestCorrelation(const LabelledRows& rows) {
    const Matrix raw = rows.inputs(Eigen::indexing::all, spreadRows(rows.size(), 500));
    constexpr int mostInputs = 24;
    std::vector<int> first;
    for (int input = 0; input < std::ssize(rows.columns) && std::ssize(first) < mostInputs; ++input) {
        if (!rows.columns[input].isGiven) {
            first.push_back(input);
        }
    }
    const Matrix seen = InputEncoding(rows.columns, first, raw).apply(raw);
    const Matrix some = seen.topRows(std::min<Index>(mostInputs, seen.rows()));
    if (some.rows() == 0) {
        return 0;
    }
    const Matrix standard = Standardiser::of(some).apply(some);
    Matrix correlations = standard.lazyProduct(standard.transpose()) / static_cast<double>(some.cols());
    correlations.diagonal().setZero();
    return correlations.cwiseAbs().maxCoeff();
}

/// Returns options whose columns go by the names of the classes.
GivenOptions givenOptionsFor(const TableData& data) {
    const ModelOutputs& outputs = data.givenOutputs;
    GivenOptions given{.predicted = outputs.predicted, .scale = outputs.scale};
    for (const TableClass& owner : classesOf(data)) {
        if (const auto own = outputs.columns.find(owner.label); own != outputs.columns.end()) {
            given.columns[owner.name] = own->second;
        }
    }
    return given.columns.size() + 1 >= data.classNames.size() ? given : GivenOptions();
}

/// A rule of thumb may leave the allowed range on a table that is large enough.
void keepWithinRanges(const Family& family, NetworkOptions& options) {
    for (const Setting<NetworkOptions>& setting : family.settings) {
        if (const SettingValue value = setting.get(options); std::holds_alternative<double>(value)) {
            setting.set(options, setting.info.allowed.clamp(std::get<double>(value)));
        }
    }
}

/// Given outputs come and go with their columns, and trained networks need inputs.
void fitNetworksToTable(Experiment& experiment, bool hadGivenColumns) {
    TableSpec& table = ownTable(experiment);
    const auto isLost = [&table](const NetworkSpec& network) {
        const auto isThere = [&table](const auto& own) {
            const std::optional<int> place = findNamed(table.data->rows->columns, own.second);
            return place && table.data->rows->columns[*place].isGiven &&
                   std::ranges::count(table.data->classNames, own.first) > 0;
        };
        const GivenOptions* given = givenOf(network);
        const bool lacksPredicted = given != nullptr && !given->predicted.empty() &&
                                    !isThere(std::pair(table.data->classNames.front(), given->predicted));
        return given != nullptr ? !std::ranges::all_of(given->columns, isThere) || lacksPredicted ||
                                      given->columns.size() + 1 < table.data->classNames.size()
                                : isTrained(network) && table.data->roles.inputs.empty();
    };
    const bool losesGiven = std::ranges::any_of(experiment.networks, [&isLost](const NetworkSpec& network) {
        return givenOf(network) != nullptr && isLost(network);
    });
    for (auto lost = std::ranges::find_if(experiment.networks, isLost); lost != experiment.networks.end();
         lost = std::ranges::find_if(experiment.networks, isLost)) {
        removeNetwork(experiment, static_cast<int>(lost - experiment.networks.begin()));
    }
    if ((!hadGivenColumns || losesGiven) && !givenOptionsFor(*table.data).columns.empty() &&
        std::ssize(experiment.networks) < limits::networks) {
        addNetworkOf(experiment, familyOf(GivenOptions{}));
    }
}

}  // namespace

TableTraits traitsOf(const Experiment& experiment) {
    const LabelledRows& rows = *ownTable(experiment).data->rows;
    const auto isSeenCategory = [](const InputColumn& column) {
        return column.isCategory() && !column.isGiven;
    };
    return {static_cast<double>(availableRows(ownTable(experiment))),
            static_cast<double>(encodedWidth(rows.columns)), static_cast<double>(experiment.classes.size()),
            strongestCorrelation(rows), std::ranges::any_of(rows.columns, isSeenCategory)};
}

NetworkOptions defaultOptions(const Family& family, const Experiment& experiment) {
    NetworkOptions options = family.defaults;
    if (tableOf(experiment)) {
        family.suitTable(options, traitsOf(experiment));
        keepWithinRanges(family, options);
        if (std::holds_alternative<GivenOptions>(options)) {
            options = givenOptionsFor(*ownTable(experiment).data);
        }
    }
    return options;
}

NetworkOptions recommendedOptions(const Family& family, const Experiment& experiment) {
    if (!std::holds_alternative<MlpOptions>(family.defaults)) {
        return defaultOptions(family, experiment);
    }
    MlpOptions mlp = MlpOptions::recommended();
    if (!isOneOfM(experiment)) {
        mlp.cost = Cost::CrossEntropy;
    }
    return mlp;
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
    const TableSpec* old = tableOf(experiment);
    const bool keepsClasses = old != nullptr && namesOf(experiment.classes) == data.classNames;
    const bool keepsPriors = keepsClasses && hasOwnPriors(experiment);
    if (!keepsClasses) {
        experiment.classes.clear();
        for (const std::string& name : data.classNames) {
            experiment.classes.push_back({name, 1, static_cast<int>(experiment.classes.size())});
        }
        experiment.outputs.clear();
        experiment.words.clear();
        experiment.training.noiseByClass.clear();
        experiment.training.priors.clear();
        experiment.decision.loss.clear();
        experiment.decision.positive.reset();
    }
    if (old == nullptr || old->data->inputNames != data.inputNames ||
        old->data->roles.given.size() != data.roles.given.size()) {
        for (NetworkSpec& network : experiment.networks) {
            network.inputs.clear();
        }
        experiment.training.keep = {};
    }
    const bool hadGivenColumns = old != nullptr && !old->data->givenOutputs.empty();
    experiment.source = std::move(table);
    if (!keepsPriors) {
        useTablePriors(experiment);
    }
    fitNetworksToTable(experiment, hadGivenColumns);
}

void useTablePriors(Experiment& experiment) {
    for (std::size_t c = 0; const int count : ownTable(experiment).worldCounts()) {
        experiment.classes[c++].prior = count;
    }
}

void leaveRowsForTraining(Experiment& experiment) {
    if (TableSpec* table = tableOf(experiment); table != nullptr && table->heldOut == 1) {
        table->heldOut = TableSpec().heldOut;
    }
}

void renameClassOfTable(Experiment& experiment, int index, const std::string& name) {
    TableSpec& table = ownTable(experiment);
    table.source.classes = classesOf(*table.data);
    table.source.classes[index].name = name;
    table.data = Shared(withClasses(*table.data, table.source.classes));
}

DocumentContents documentFor(TableSpec table, std::string title) {
    DocumentContents contents{{experimentFor(std::move(table))}, std::move(title)};
    if (std::ranges::none_of(contents.experiment.networks, isTrained)) {
        ownTable(contents.experiment).heldOut = 1;
        contents.view.plot = "calibration";
    }

    return contents;
}

void moveClassUp(Experiment& experiment, int index) {
    const auto swapped = [index](int c) { return c == index || c == index - 1 ? 2 * index - 1 - c : c; };
    const auto swapEntries = [index](auto& list) {
        if (!list.empty()) {
            std::swap(list.at(index - 1), list.at(index));
        }
    };
    const int positive = swapped(positiveClass(experiment));
    TableSpec& table = ownTable(experiment);
    table.source.classes = classesOf(*table.data);
    swapEntries(table.source.classes);
    table.data = Shared(withClasses(*table.data, table.source.classes));
    swapEntries(experiment.classes);
    swapEntries(experiment.training.priors);
    swapEntries(experiment.decision.loss);
    std::ranges::for_each(experiment.decision.loss, swapEntries);
    swapEntries(experiment.training.noiseByClass);
    std::ranges::for_each(experiment.training.noiseByClass, swapEntries);
    for (WordSpec& word : experiment.words) {
        std::ranges::transform(word.classes, word.classes.begin(), swapped);
    }
    for (OutputSpec& output : experiment.outputs) {
        std::ranges::transform(output.classes, output.classes.begin(), swapped);
        std::ranges::sort(output.classes);
    }
    for (int c = 0; ClassSpec & owner : experiment.classes) {
        owner.colour = c++;
    }
    experiment.decision.positive = positive;
}

bool fitLikelihoodsKeepingTable(DocumentContents& contents) {
    const TableSpec& table = ownTable(contents.experiment);
    const bool isSetAside = table.isEmbedded && !table.source.file.path.starts_with(':');
    Experiment fitted = contents.experiment;
    fitLikelihoods(fitted);
    if (isSetAside) {
        setAside(contents);
    }
    changeExperiment(contents, std::move(fitted));
    return isSetAside;
}

void fitLikelihoods(Experiment& experiment) {
    if (inputCount(experiment) > 2) {
        throw InputError("Likelihoods can be fitted to one or two inputs. Choose fewer columns first");
    }
    if (std::ranges::any_of(ownTable(experiment).data->rows->columns, [](const InputColumn& column) {
            return column.isCategory() || column.isGiven;
        })) {
        throw InputError(
            "Likelihoods can be fitted to numbers only, and not to categories or given outputs. Choose other "
            "columns first");
    }
    experiment.training.samples = trainingSize(experiment);
    KnownProblem problem;
    for (int c = 0; c < std::ssize(experiment.classes); ++c) {
        problem.likelihoods.push_back(fitLikelihood(*ownTable(experiment).data->rows, c));
    }
    const int positive = positiveClass(experiment);
    experiment.source = std::move(problem);
    if (positive != positiveClass(experiment)) {
        experiment.decision.positive = positive;
    }
}

void setEmbedded(DocumentContents& contents, bool isEmbedded) {
    forEachTable(contents, [isEmbedded, file = ownTable(contents.experiment).source.file](TableSpec& table,
                                                                                          Experiment&) {
        if (table.source.file == file) {
            table.isEmbedded = isEmbedded;
        }
    });
}

bool keepEarlierRows(DocumentContents& contents) {
    const TableSource now = ownTable(contents.experiment).source;
    std::set<std::string> paths;
    for (const TableSpec& table : tablesIn(contents)) {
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
    forEachTable(contents, [&](TableSpec& table, Experiment&) {
        keep(table, table.source.file, now.file);
        keep(table, table.source.test, now.test);
    });
    return keptAny;
}

}  // namespace plab
