#pragma once

#include "core/base/setting.h"

namespace plab {

enum class Activation : std::uint8_t { Sigmoid, Tanh, Relu };
enum class Cost : std::uint8_t { SquaredError, CrossEntropy, NormalizedLikelihood };
enum class Schedule : std::uint8_t { Constant, Linear };
enum class Optimizer : std::uint8_t { Backprop, Lbfgs };
enum class InitialWeights : std::uint8_t { Spread, Small };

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
    InitialWeights initialWeights = InitialWeights::Spread;
    double initialSlope = 6;
    Optimizer optimizer = Optimizer::Backprop;
    int iterations = 150;
    double weightPrior = 1;

    /// How many patterns are shown in all.
    std::int64_t presentations(std::int64_t samples) const {
        return std::max<std::int64_t>({passes * samples, minPresentations, 1});
    }

    static Settings<MlpOptions> settings();
    bool operator==(const MlpOptions&) const = default;
};

}  // namespace plab
