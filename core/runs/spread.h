#pragma once

#include "core/analysis/truth.h"
#include "core/base/progress.h"
#include "core/document/view_settings.h"
#include "core/experiment/experiment.h"
#include "core/experiment/result_specs.h"
#include "core/networks/trainer.h"

// Repeated draws: the same experiment trained under seeds seed, seed + 1, and so on.

namespace plab {

using CurvesPtr = std::shared_ptr<const Matrix>;  ///< Outputs × grid

/// How one network's outputs vary over the draws. Matrices are outputs × grid.
struct NetworkSpread {
    /// A draw in which the network is unusable is left out. With fewer than two left, all below is empty.
    std::vector<CurvesPtr> draws;
    Matrix low;  ///< 10%
    Matrix median;
    Matrix high;  ///< 90%
    Matrix biasSquared;
    Matrix variance;
    /// These are taken over the bulk, if the draws were scored. They sum to the mean, over the draws, of the
    /// squared distance from truth.
    std::optional<double> totalBiasSquared;
    std::optional<double> totalVariance;
    int diverged = 0;
    std::vector<Predictor> firstDraws;  ///< With several inputs, for their boundaries

    bool exists() const { return median.size() > 0; }
};

struct SpreadSpec {
    SpreadSpec(const Experiment& experiment, const PlaneChoice& chosen)
        : outputs(outputsSpec(experiment)), draws(experiment.draws.count), plane(chosen) {}

    OutputsSpec outputs;
    int draws;
    PlaneChoice plane;
    bool operator==(const SpreadSpec&) const = default;
};

struct SpreadOfDraws {
    SpreadSpec spec;
    std::vector<double> grid;
    int count = 0;  ///< Draws done so far
    std::vector<NetworkSpread> networks;
};
using SpreadPtr = std::shared_ptr<const SpreadOfDraws>;

/// One network of one draw, without its training set.
struct DrawnNetwork {
    Snapshot snapshot;
    Vector trainingFrequencies;
};

/// Whether to predict at the points that bias² and variance are summed over, or only where curves are drawn.
enum class DrawScores : std::uint8_t { Skip, Include };

/// Sums up the draws' networks.
class SpreadBuilder {
public:
    struct Outputs {
        CurvesPtr onGrid;  ///< Null if the network is unusable
        Matrix onQuadrature;
        bool diverged = false;
        Predictor quick;
    };

    SpreadBuilder(const Experiment& experiment, const PlaneChoice& plane, TruthPtr truth, DrawScores scores);

    /// Returns the outputs with the corrections that the draw's own experiment asks for. Any thread may call
    /// this.
    Outputs outputsOf(int index, const DrawnNetwork& network, const Experiment& own) const;
    /// Adds the outputs of every network in the next draw.
    void add(const std::vector<Outputs>& draw);
    int count() const { return count_; }
    SpreadPtr summary() const;

private:
    /// Welford's running mean and sum of squared deviations.
    struct Moments {
        Matrix mean;
        Matrix squares;

        void add(const Matrix& values, int count);
    };

    struct Gathered {
        NetworkSpread spread;  ///< Only what is listed or counted
        Moments onGrid;
        Moments onQuadrature;
    };

    Outputs askForOutputs(int index, const DrawnNetwork& network, const Experiment& own) const;
    NetworkSpread summarise(std::size_t network) const;

    SpreadSpec spec_;
    TruthPtr truth_;
    DrawScores scores_;
    std::vector<double> grid_;
    Matrix gridInputs_;
    std::vector<Gathered> networks_;
    int count_ = 0;
};

}  // namespace plab
