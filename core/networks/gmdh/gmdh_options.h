#pragma once

#include "core/base/setting.h"
#include "core/networks/family.h"

namespace plab {

struct GmdhOptions {
    double penalty = 1;
    int maxLayers = 8;
    int survivors = 3;

    bool operator==(const GmdhOptions&) const = default;

    static constexpr FamilyName name{"gmdh", "GMDH", "Polynomial network", false, FamilyGroup::OfPaper};
    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
    void suitTable(const TableTraits& table) { maxLayers = table.rows < 2000 ? 2 : 4; }

    static Settings<GmdhOptions> settings() {
        return {
            bindSetting(&GmdhOptions::penalty, {.key = "penalty",
                                                .label = "Penalty",
                                                .help = "The price of each coefficient in the predicted "
                                                        "squared error. A higher one stops growth sooner.",
                                                .allowed = {0, 1e6},
                                                .slider = Slider::Logarithmic,
                                                .usual = {0.01, 100}}),
            bindSetting(&GmdhOptions::maxLayers, {.key = "max_layers",
                                                  .label = "Most layers",
                                                  .help = "Growth stops here at the latest.",
                                                  .allowed = {1, 16},
                                                  .slider = Slider::Linear,
                                                  .usual = {1, 16}}),
            bindSetting(&GmdhOptions::survivors,
                        {.key = "survivors",
                         .label = "Survivors",
                         .help = "How many of a layer's best nodes are offered to the next.",
                         .allowed = {1, 8},
                         .slider = Slider::Linear,
                         .usual = {1, 8}}),
        };
    }
};

}  // namespace plab
