#pragma once

#include <optional>
#include <span>

#include "core/base/setting.h"
#include "core/kernels/mlp_layout.h"
#include "core/networks/family.h"

namespace plab {

using kernels::Activation;
using kernels::Cost;
enum class Schedule : std::uint8_t { Constant, Linear };
enum class Optimizer : std::uint8_t { Backprop, Lbfgs };
enum class InitialWeights : std::uint8_t { SpreadOfDraws, Small };

struct MlpOptions {
    std::vector<int> hidden{24};
    Activation activation = Activation::Sigmoid;
    Cost cost = Cost::CrossEntropy;
    double step = 0.02;
    double momentum = 0.6;
    Schedule schedule = Schedule::Linear;
    int passes = 10;
    int minPresentations = 80'000;
    double weightDecay = 0;
    InitialWeights initialWeights = InitialWeights::SpreadOfDraws;
    double initialSlope = 6;
    Optimizer optimizer = Optimizer::Backprop;
    int iterations = 150;
    std::optional<double> weightPrior = 1;  ///< Empty to have it chosen
    double earlyStopping = 0;
    double exponent = 1.5;
    double focus = 2;
    bool triesSquares = false;
    std::optional<Tuning> keptTuning;  ///< It is set only during a drag, and never saved.

    /// Returns the MLP that a user gets by adding one. A document's defaults are the paper's method.
    static MlpOptions recommended();

    /// Returns the exponent of its cost, if that has one.
    double power() const { return cost == Cost::Focal ? focus : exponent; }

    /// Minkowski's cost with an exponent under 2 pushes an output to 0 before the hidden nodes have found its
    /// class, and
    /// there the sigmoid has no slope. So the first tenth of the steps use the exponent 2. Returns how many
    /// that is.
    std::int64_t gentleSteps(std::int64_t steps) const {
        return cost == Cost::Minkowski && exponent < 2 ? steps / 10 : 0;
    }

    /// How many patterns are shown in all.
    std::int64_t presentations(std::int64_t samples) const {
        return std::max<std::int64_t>({passes * samples, minPresentations, 1});
    }

    static constexpr FamilyName name{"mlp", "MLP", "Multilayer perceptron", true, FamilyGroup::OfPaper};
    static Settings<MlpOptions> settings();
    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    void resize(int nodes) { hidden.assign(std::max<std::size_t>(1, hidden.size()), nodes); }
    void suitTable(const TableTraits& table);
    void keepTuning(const Tuning& tuning) { keptTuning = weightPrior ? std::nullopt : std::optional(tuning); }
    double trainerBytes(const TrainingSizes& sizes) const;
    double modelBytes(const TrainingSizes& sizes) const;
    double uncertainWeights(const TrainingSizes& sizes) const;
    void checkForSets(const std::string& prefix) const;
    std::optional<Matrix> aim(const MeanTargets& targets) const;
    int repeatsAtOnce() const;
    std::vector<std::optional<Snapshot>> trainSideBySide(std::span<const Repeat> repeats,
                                                         const ProgressCallback& onProgress) const;
    void holdLength(TrainingLength held, int samples);
    void lengthen(int times);
    std::string lengthNote(int fewest, int most) const;

    bool operator==(const MlpOptions&) const = default;
};

}  // namespace plab
