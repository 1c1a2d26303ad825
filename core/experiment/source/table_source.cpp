#include <fmt/format.h>

#include <numeric>

#include "core/base/checks.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/experiment/source/source_kinds.h"
#include "core/experiment/source/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/problem/sampling.h"
#include "core/tables/class_order.h"

namespace plab {
namespace {

/// The slice runs through the means of the first and the last class, and on to near the edges of the map.
Slice sliceOfTable(const TableData& data, std::array<int, 2> pair) {
    // Nothing lies between two levels, so the slice keeps to the commonest level of a category.
    for (const std::size_t held : {1, 0}) {
        if (data.rows->columns[pair.at(held)].isCategory()) {
            const Interval range = data.extents[pair.at(1 - held)].padded(-0.02);
            Slice slice{{{range.low, range.low}, {range.high, range.high}}};
            slice[0].at(held) = slice[1].at(held) = data.medians[pair.at(held)];
            return slice;
        }
    }
    const Interval x = data.extents[pair[0]].padded(-0.1);
    const Interval y = data.extents[pair[1]].padded(-0.1);
    const Eigen::Array2d low(x.low, y.low);
    const Eigen::Array2d size(x.length(), y.length());
    const Eigen::Array2d from = (data.classMeans(pair, 0).array() - low) / size;
    const Eigen::Array2d to = (data.classMeans(pair, Eigen::indexing::last).array() - low) / size;
    const Eigen::Array2d middle = ((from + to) / 2).max(0.1).min(0.9);
    const Eigen::Array2d along =
        (to - from).matrix().norm() > 0.01 ? Eigen::Array2d(to - from) : Eigen::Array2d(1, 0);
    const auto edge = [&](const Eigen::Array2d& way) {
        const Eigen::Array2d end =
            low +
            size * (middle + way * ((way > 0).select(1 - middle, middle) / way.abs().max(1e-9)).minCoeff());
        return std::array{end[0], end[1]};
    };
    return {edge(-along), edge(along)};
}

void checkGiven(const GivenOptions& given, const std::string& prefix, const TableData& data,
                const std::vector<ClassSpec>& classes) {
    const std::vector<InputColumn>& columns = data.rows->columns;
    const auto givenColumn = [&columns](const std::string& name) {
        const std::optional<int> place = findNamed(columns, name);
        return place && columns[*place].isGiven ? &columns[*place] : nullptr;
    };
    for (const auto& [owner, column] : given.columns) {
        if (!findNamed(classes, owner)) {
            throw InputError("A class in " + prefix + ".columns", inQuotes(owner),
                             "one of " + joined(namesOf(classes)));
        }
        if (givenColumn(column) == nullptr || givenColumn(column)->isCategory()) {
            throw InputError("A column in " + prefix + ".columns", inQuotes(column),
                             "the name of a column of numbers in table.given");
        }
    }
    if (!given.predicted.empty() &&
        (givenColumn(given.predicted) == nullptr || given.columns.size() != 1 || classes.size() != 2)) {
        throw InputError(
            prefix + ".predicted", inQuotes(given.predicted),
            "null, or with two classes and one column of probabilities, a column in table.given");
    }
    if (given.columns.size() + 1 < classes.size()) {
        throw InputError(
            prefix + ".columns",
            "must name a column for every class, or for all but one: " + joined(namesOf(classes)) +
                (data.outputDoubts.empty() ? "" : ". " + joined(data.outputDoubts, " ")));
    }
}

void checkNetworkOn(const TableSpec& table, const NetworkSpec& network,
                    const std::vector<ClassSpec>& classes) {
    const std::vector<InputColumn>& columns = table.data->rows->columns;
    if (isTrained(network) && table.heldOut == 1 && !table.data->testRows) {
        throw InputError({"table.held_out", "the share held out"}, "1",
                         "under 1, to leave rows for training " + network.name);
    }
    if (isTrained(network) && table.data->roles.inputs.empty()) {
        throw InputError("The table has only given outputs, and no inputs to train " + network.name + " on");
    }
    if (std::ranges::any_of(network.inputs, [&columns](int input) {
            return input < std::ssize(columns) && columns[input].isGiven;
        })) {
        throw InputError("networks." + network.name + ".inputs",
                         "names a column of given outputs, which no network may see");
    }
    if (hasOutputsFile(network)) {
        throw InputError("networks." + network.name + ".file",
                         "is for a known problem. With a table, given outputs are among its columns");
    }
    if (const GivenOptions* given = givenOf(network)) {
        checkGiven(*given, "networks." + network.name, *table.data, classes);
    }
}

}  // namespace

SourceFacts factsOf(const TableSpec& table) {
    static constexpr SourcePhrases phrases{.earlier = "earlier table",
                                           .scoredOn = "held-out rows",
                                           .checkedWith = "held-out row",
                                           .population = "Held-out rows",
                                           .samples = "Training rows",
                                           .usualMix = "as in the table",
                                           .newData = "New split",
                                           .hideTruth = "Hide observed",
                                           .showTruth = "Show observed",
                                           .cost = "Cost",
                                           .noTruth = "Off: a table has no known truth"};
    const TableData& data = *table.data;
    const auto rows = static_cast<double>(data.rows->size());
    const double scored = data.testRows ? static_cast<double>(data.testRows->size()) : table.heldOut * rows;
    return {.phrases = &phrases,
            .usualPositive = usualPositive(data),
            .mostSamples = availableRows(table),
            .storedRows = rows + scored,
            .scoredPoints = scored,
            .fillsGaps = table.source.reading.gaps == Gaps::Fill,
            .choosesPair = true,
            .labels = data.classLabels};
}

std::vector<InputColumn> inputColumns(const TableSpec& table) {
    return table.data->rows->columns;
}

InputSpace inputSpace(const TableSpec& table, const PlaneChoice& plane) {
    const TableData& data = *table.data;
    InputSpace space{data.rows->columns, data.extents, data.medians, plane.pair.value_or(data.bestPair)};
    if (table.inputCount() > 1) {
        space.slice = plane.slice.value_or(sliceOfTable(data, space.pair));
    }
    return space;
}

DataSpec dataSpec(const TableSpec& table, const Experiment& experiment) {
    return {RowSplit{table.data->rows, heldOutCounts(table)}, trainingCounts(table, experiment.training)};
}

TruthSpec truthSpec(const TableSpec& table, const Experiment& experiment) {
    const Seed split = table.data->testRows ? Seed{} : Seed{experiment.seed, experiment.training.dataDraw};
    std::vector uses{HeldOutFor::Scores};
    if ((experiment.decision.fitTemperature && isOneOfM(experiment)) ||
        std::ranges::any_of(experiment.networks, needsHeldOut<NetworkSpec>)) {
        uses.push_back(HeldOutFor::Calibration);
    }
    if (experiment.decision.coverage && isOneOfM(experiment)) {
        uses.push_back(HeldOutFor::Coverage);
    }
    return {{.source = RowSplit{table.data->rows, heldOutCounts(table)},
             .seed = split,
             .outputSets = outputSets(experiment)},
            hasOwnPriors(experiment) ? worldPriors(experiment) : std::vector<double>(),
            table.data->testRows,
            uses};
}

WeightedPoints worldSamples(const RowSplit& /*split*/, const WorldSpec& spec, Purpose /*purpose*/,
                            HeldOutFor use) {
    return thinned(heldOutPoints(spec.truth, use), spec.count);
}

void checkSource(const TableSpec& table, const Experiment& experiment) {
    checkSettings(tableSettings(), table, "table.");
    std::vector<double> judged = worldPriors(experiment);
    checkProportions(std::vector<Field>(judged.size(), "an entry of table.priors"), judged,
                     "the entries of table.priors");
    const std::vector<int> held = table.data->testRows ? table.data->testRows->counts : heldOutCounts(table);
    if (std::inner_product(judged.begin(), judged.end(), held.begin(), 0.0) < 1 / limits::magnitude) {
        throw InputError(
            "No row can be held out of a class whose prior is above 0. A class needs two rows, or rows in a "
            "test file");
    }
    for (const NetworkSpec& network : experiment.networks) {
        checkNetworkOn(table, network, experiment.classes);
    }
    if (experiment.training.repeatConfused > 0) {
        throw InputError("training.repeat_confused needs known likelihoods, which a table does not have");
    }
    if (experiment.training.targets == Targets::Posteriors) {
        throw InputError("training.targets", "\"posteriors\"",
                         "\"labels\" with a table, whose posteriors are not known");
    }
    if (table.isEmbedded && !table.source.canEmbed()) {
        throw InputError(
            fmt::format("The table is too large to go inside a document, which has room for {} MB of it",
                        limits::embeddedBytes >> 20));
    }
}

}  // namespace plab
