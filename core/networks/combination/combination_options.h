#pragma once

#include "core/base/setting.h"

namespace plab {

enum class CombiningRule : std::uint8_t { ScaledProduct, Product, Average };

/// §4.3: the outputs of several networks made into one set.
struct CombinationOptions {
    std::vector<std::string> of;  ///< The members' names
    CombiningRule rule = CombiningRule::ScaledProduct;

    bool operator==(const CombinationOptions&) const = default;

    static Settings<CombinationOptions> settings() {
        return {bindSetting(&CombinationOptions::rule,
                            {.key = "rule",
                             .label = "Rule",
                             .help = "The scaled product divides each output by its training prior, "
                                     "multiplies, and applies the prior once. "
                                     "It is exact if the members' inputs are independent within each class.",
                             .choices = {{"scaled-product", "Scaled product"},
                                         {"product", "Plain product"},
                                         {"average", "Average"}},
                             .prominent = true})};
    }
};

}  // namespace plab
