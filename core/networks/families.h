#pragma once

#include <span>

#include "core/networks/gaussian/gaussian_options.h"
#include "core/networks/given/given_options.h"
#include "core/networks/gmdh/gmdh_options.h"
#include "core/networks/knn/knn_options.h"
#include "core/networks/linear/linear_options.h"
#include "core/networks/logistic/logistic_options.h"
#include "core/networks/mixture/mixture_options.h"
#include "core/networks/mlp/mlp_options.h"
#include "core/networks/naive_bayes/naive_bayes_options.h"
#include "core/networks/parzen/parzen_options.h"
#include "core/networks/rbf/rbf_options.h"
#include "core/networks/script/script_options.h"
#include "core/networks/wrappers/bayesian_options.h"
#include "core/networks/wrappers/combination_options.h"
#include "core/networks/wrappers/ensemble_options.h"
#include "core/networks/wrappers/recalibrated_options.h"

namespace plab {

/// The one registration of every family. A document that names no kind gets the first.
using NetworkOptions =
    std::variant<MlpOptions, RbfOptions, GmdhOptions, GaussianOptions, MixtureOptions, ParzenOptions,
                 KnnOptions, LogisticOptions, LinearOptions, NaiveBayesOptions, CombinationOptions,
                 RecalibratedOptions, EnsembleOptions, BayesianOptions, GivenOptions, ScriptOptions>;

/// A kind of network, as documents, forms, sweeps and estimates know it. Each function stands for the member
/// of the same name in the family's options, and does nothing, or gives 0, if they have none.
struct Family {
    std::string kind;
    std::string label;
    std::string description;
    bool usesSeed;
    NetworkOptions defaults;
    Settings<NetworkOptions> settings;

    Wrapping wrapping;
    FamilyGroup group = FamilyGroup::Conventional;

    /// Just one of the next three is not null.
    std::unique_ptr<Trainer> (*makeTrainer)(const NetworkOptions&, TrainingSetPtr data, Seed weights);
    std::unique_ptr<Trainer> (*trainCopies)(const NetworkOptions&, CopyTrainer, TrainingSetPtr data,
                                            Seed weights);
    Snapshot (*derive)(const NetworkOptions&, const std::vector<Snapshot>& members, const WrapperData&);

    /// Returns the settings that this very network has, beyond its family's.
    Settings<NetworkOptions> (*ownSettings)(const NetworkOptions&, OwnSettings extent);
    /// Throws an InputError for whatever the settings' own rules cannot refuse. `prefix` begins the paths.
    void (*check)(const NetworkOptions&, const std::string& prefix);
    /// Fills in whatever else decides the training, from outside the document.
    void (*completeForSpec)(NetworkOptions&);
    /// Returns how many copies of its member a wrapper trains.
    int (*copyCount)(const NetworkOptions&);
    /// Follows the renaming of a class, or without a new name, its removal.
    void (*renameClass)(NetworkOptions&, const std::string& from, const std::optional<std::string>& to);
    /// Sets the number of nodes, if the family has such a number.
    void (*resize)(NetworkOptions&, int nodes);
    /// Makes the defaults cautious enough for a table.
    void (*suitTable)(NetworkOptions&, const TableTraits&);
    /// Has a network that would choose its own tuning take this one, which is far quicker.
    void (*keepTuning)(NetworkOptions&, const Tuning&);
    /// A rough estimate of what training needs beyond the training set.
    double (*trainerBytes)(const NetworkOptions&, const TrainingSizes&);
    /// A rough estimate of what one trained model holds.
    double (*modelBytes)(const NetworkOptions&, const TrainingSizes&);
    /// Returns how many weights the network has if it is fitted to the peak of their posterior, and otherwise
    /// 0.
    double (*uncertainWeights)(const NetworkOptions&, const TrainingSizes&);
    /// Throws an InputError if the options cannot train outputs for sets of classes. `prefix` begins their
    /// paths.
    void (*checkForSets)(const NetworkOptions&, const std::string& prefix);

    /// The outputs with the least cost, unless they are the mean targets themselves.
    std::optional<Matrix> (*aim)(const NetworkOptions&, const MeanTargets&);
    /// How many repeats can be trained side by side in the time of a few.
    int (*repeatsAtOnce)(const NetworkOptions&);
    /// Trains to the end, on sets of one size and shape. A repeat that gives nothing is left to its own
    /// trainer.
    std::vector<std::optional<Snapshot>> (*trainSideBySide)(const NetworkOptions&, std::span<const Repeat>,
                                                            const ProgressCallback&);

    /// Keeps the length of training that the options have with `samples`, whatever the training set.
    void (*holdLength)(NetworkOptions&, TrainingLength held, int samples);
    /// Makes the training so many times as long, if its length is a matter of choice.
    void (*lengthen)(NetworkOptions&, int times);
    /// What stays fixed of that length from `fewest` samples to `most`, to follow the network's name.
    std::string (*lengthNote)(const NetworkOptions&, int fewest, int most);
};

/// Returns the families in the order of NetworkOptions' alternatives.
const std::vector<Family>& families();
const Family& familyOf(const NetworkOptions& options);

/// Returns the family's settings, and then the network's own.
Settings<NetworkOptions> settingsOf(const NetworkOptions& options, OwnSettings extent);

}  // namespace plab
