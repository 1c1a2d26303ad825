#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/source/source_phrases.h"
#include "core/problem/data_spec.h"
#include "core/problem/input_space.h"
#include "core/problem/integration/integration.h"

// All that differs between a known problem and a table. Each kind of source answers in a file of its own, and
// the rest of the program asks here.
namespace plab {

enum class HeldOutFor : std::uint8_t { Scores, Calibration, Coverage };

/// Exactly what decides the points that networks are judged on.
struct TruthSpec {
    DataSpec data;               ///< The likelihoods or the table's split, and the outputs; no counts
    std::vector<double> priors;  ///< Empty if a table's rows all weigh the same
    Shared<LabelledRows> testRows;
    /// A table's held-out rows are dealt out among these uses, so that none sees another's.
    std::vector<HeldOutFor> uses{HeldOutFor::Scores};

    bool operator==(const TruthSpec&) const = default;
};

/// Exactly what decides a set of fresh samples of the world.
struct WorldSpec {
    TruthSpec truth;
    Seed seed;
    int count = 0;
    bool isAmongRandomPoints = false;  ///< For a model in a file, which has answers only there

    bool operator==(const WorldSpec&) const = default;
};

/// Plain facts, each of which both kinds have.
struct SourceFacts {
    const SourcePhrases* phrases = nullptr;
    int usualPositive = 0;
    std::optional<int> mostSamples;  ///< To train on; empty if there is no end to them
    double storedRows = 0;
    double scoredPoints = 0;  ///< Roughly
    bool fillsGaps = false;
    bool choosesPair = false;         ///< Whether the maps can be asked for any two inputs
    std::vector<std::string> labels;  ///< Of the classes, if a file has its own
};

SourceFacts factsOf(const Experiment& experiment);
std::vector<InputColumn> inputColumns(const Experiment& experiment);
InputSpace inputSpace(const Experiment& experiment, const PlaneChoice& plane = {});
DataSpec dataSpec(const Experiment& experiment);
TruthSpec truthSpec(const Experiment& experiment);

/// Returns the samples that suit this network, or without one, any network that answers everywhere.
WorldSpec worldSpec(const Experiment& experiment, int count, std::optional<int> network = {});

/// Samples in the world's proportions, each with its 0/1 targets. Sets of different purposes are
/// independent of each other and of the training set. A table has only its held-out rows to give.
WeightedPoints worldSamples(const WorldSpec& spec, Purpose purpose, HeldOutFor use = HeldOutFor::Scores);

/// The part of `validate` that concerns the source, and what networks need of it.
void checkSource(const Experiment& experiment);

/// One for each class, as they are written; or none.
const std::vector<Mixture>& likelihoodsOf(const Experiment& experiment);

inline const SourcePhrases& phrasesFor(const Experiment& experiment) {
    return *factsOf(experiment).phrases;
}

/// The inputs as CSV heads them: "x", or "x1" and "x2", or a table's own names.
inline std::vector<std::string> columnNames(const Experiment& experiment) {
    return namesOf(inputColumns(experiment));
}

/// Whether the maps can be asked to show these two inputs.
bool isPairOf(std::array<int, 2> pair, const Experiment& experiment);

/// Whether each of its components has one correlation between its inputs.
bool hasCorrelations(const Experiment& experiment);

inline int positiveClass(const Experiment& experiment) {
    return experiment.decision.positive.value_or(factsOf(experiment).usualPositive);
}

inline const std::string& positiveName(const Experiment& experiment) {
    return experiment.classes.at(positiveClass(experiment)).name;
}

}  // namespace plab
