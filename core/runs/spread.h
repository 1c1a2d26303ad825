#pragma once

#include "core/analysis/truth.h"
#include "core/base/checkpoint.h"
#include "core/experiment/experiment.h"
#include "core/experiment/result_specs.h"
#include "core/experiment/view_settings.h"

// Repeated draws: the same experiment trained under seeds seed, seed + 1, and so on.

namespace plab {

using CurvesPtr = std::shared_ptr<const Matrix>;  ///< Outputs × grid

/// How one network's outputs vary over the draws. Matrices are outputs × grid.
struct NetworkSpread {
    std::vector<CurvesPtr> draws;
    Matrix low;  ///< 10%
    Matrix median;
    Matrix high;  ///< 90%
    Matrix biasSquared;
    Matrix variance;
    /// Over the bulk. They sum to the mean, over the draws, of the squared distance from truth.
    std::optional<double> totalBiasSquared;
    double totalVariance = 0;
    int diverged = 0;
};

struct SpreadSpec {
    SpreadSpec(const Experiment& experiment, const PlaneChoice& chosen)
        : outputs(outputsSpec(experiment)), draws(experiment.draws.count), plane(chosen) {}

    OutputsSpec outputs;
    int draws;
    PlaneChoice plane;
    bool operator==(const SpreadSpec&) const = default;
};

struct Spread {
    SpreadSpec spec;
    std::vector<double> grid;
    int count = 0;  ///< Draws done so far
    std::vector<NetworkSpread> networks;
};
using SpreadPtr = std::shared_ptr<const Spread>;

/// Gathers draws, and holds their curves but not their models.
class SpreadBuilder {
public:
    struct NetworkDraw {
        CurvesPtr onGrid;
        Matrix onQuadrature;
        bool diverged = false;
    };
    using Draw = std::vector<NetworkDraw>;

    SpreadBuilder(const Experiment& experiment, const PlaneChoice& plane);

    /// Any thread may call this.
    std::vector<Draw> train(std::size_t first, std::size_t count, const Checkpoint& checkpoint) const;
    void add(const Draw& draw);
    SpreadPtr summary() const;

private:
    /// Welford's running mean and sum of squared deviations.
    struct Moments {
        Matrix mean;
        Matrix squares;

        void add(const Matrix& values, int count);
    };
    struct Gathered {
        std::vector<CurvesPtr> draws;
        Moments onGrid;
        Moments onQuadrature;
        int diverged = 0;
    };

    NetworkSpread summarise(std::size_t network) const;

    Experiment experiment_;
    SpreadSpec spec_;
    TruthPtr truth_;
    std::vector<double> grid_;
    Matrix gridInputs_;
    std::vector<Gathered> networks_;
    int count_ = 0;
};

}  // namespace plab
