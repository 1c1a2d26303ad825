#pragma once

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/setting.h"
#include "core/networks/family.h"

namespace plab {

enum class CombiningRule : std::uint8_t { ScaledProduct, Product, Average };

/// §4.3: the outputs of several networks made into one set.
struct CombinationOptions {
    std::vector<std::string> of;  ///< The members' names
    CombiningRule rule = CombiningRule::ScaledProduct;

    bool operator==(const CombinationOptions&) const = default;

    static constexpr FamilyName name{"combination", "Combination", "Several networks' outputs as one"};
    static constexpr Wrapping wrapping{.mostMembers = limits::networks};

    Snapshot derive(const std::vector<Snapshot>& members, const WrapperData& data) const;
    void checkForSets(const std::string& prefix) const {
        if (rule != CombiningRule::Average) {
            throw InputError(prefix + "rule", "a product", "\"average\" while outputs are sets of classes");
        }
    }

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
