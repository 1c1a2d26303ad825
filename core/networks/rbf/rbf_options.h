#pragma once

#include "core/base/limits.h"
#include "core/base/setting.h"
#include "core/base/text.h"
#include "core/networks/family.h"

namespace plab {

struct RbfOptions {
    int nodes = 24;
    double widthFactor = 8;
    int emIterations = 10;
    bool whiten = false;
    bool bias = false;
    int tailNodes = 0;

    bool operator==(const RbfOptions&) const = default;

    static constexpr FamilyName name{"rbf", "RBF", "Radial basis function network", false,
                                     FamilyGroup::OfPaper};
    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    void resize(int count) { nodes = count; }
    void suitTable(const TableTraits& table) {
        nodes = static_cast<int>(
            std::clamp(0.5 * std::sqrt(table.rows * table.classes), 2.0, std::max(24.0, 4 * table.classes)));
        // Estimating every correlation takes several rows for each input.
        whiten = (table.strongestCorrelation > 0.5 || table.hasCategories) && table.rows >= 8 * table.inputs;
        widthFactor = whiten ? 30 : widthAlongAxes(table);
    }
    /// Nodes follow the axes, so only wide ones can tell the two sides of a slanting ridge apart.
    static double widthAlongAxes(const TableTraits& table) {
        const double thinness = std::max(0.08, 1 - table.strongestCorrelation);
        return roundToDigits(std::max(RbfOptions().widthFactor / thinness, 4 * table.inputs), 1);
    }

    double trainerBytes(const TrainingSizes& sizes) const {
        return whiten ? 8 * sizes.samples * sizes.inputs : 0;
    }

    double modelBytes(const TrainingSizes& sizes) const {
        return 8 * ((nodes + tailNodes) * (2 * sizes.inputs + sizes.outputs) +
                    (whiten ? sizes.inputs * sizes.inputs : 0));
    }

    static Settings<RbfOptions> settings() {
        return {
            bindSetting(
                &RbfOptions::nodes,
                {.key = "nodes",
                 .label = "Nodes",
                 .help = "Gaussian nodes. There are never more than the training set has distinct inputs.",
                 .allowed = {1, limits::nodes},
                 .slider = Slider::Logarithmic,
                 .usual = {1, 128},
                 .prominent = true}),
            bindSetting(&RbfOptions::widthFactor, {.key = "width_factor",
                                                   .label = "Width factor",
                                                   .help = "Multiplies the variances that EM finds, which "
                                                           "alone are too narrow to give smooth outputs.",
                                                   .allowed = {0.01, 1e4},
                                                   .slider = Slider::Logarithmic,
                                                   .usual = {0.25, 256}}),
            bindSetting(&RbfOptions::emIterations,
                        {.key = "em_iterations",
                         .label = "EM iterations",
                         .help = "Iterations of expectation-maximisation that place the nodes.",
                         .allowed = {0, 10'000},
                         .slider = Slider::Logarithmic,
                         .usual = {1, 200}}),
            bindSetting(
                &RbfOptions::whiten,
                {.key = "whiten",
                 .label = "Decorrelate the inputs",
                 .help = "Nodes follow the axes. This first turns and stretches the inputs until "
                         "they are uncorrelated within the classes, so that nodes suit a slanting cloud."}),
            bindSetting(
                &RbfOptions::bias,
                {.key = "bias",
                 .label = "A node with a constant output",
                 .help =
                     "Far from the data, the outputs then tend to a constant, and not to 0 (section 3.1)."}),
            bindSetting(&RbfOptions::tailNodes,
                        {.key = "tail_nodes",
                         .label = "Tail nodes",
                         .help = "Extra nodes on the samples that the others cover least (section 3.1).",
                         .allowed = {0, 64},
                         .slider = Slider::Linear,
                         .usual = {0, 16}}),
        };
    }
};

}  // namespace plab
