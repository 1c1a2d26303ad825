#pragma once

#include "core/analysis/correction.h"
#include "core/base/errors.h"
#include "core/networks/family.h"

namespace plab {

/// A place in `calibratorKinds`.
enum class CalibratorIndex : std::uint8_t {};

/// Another network's outputs, mapped by a calibrator that is fitted on held-out samples.
struct RecalibratedOptions {
    std::vector<std::string> of;  ///< That network's name alone
    CalibratorIndex method{1};

    const CalibratorKind& calibrator() const { return calibratorKinds.at(static_cast<std::size_t>(method)); }
    bool operator==(const RecalibratedOptions&) const = default;

    static constexpr FamilyName name{"recalibrated", "Recalibrated",
                                     "Another network, repaired on held-out samples"};

    static constexpr Wrapping wrapping{.mostMembers = 1, .needsHeldOut = true};

    Snapshot derive(const std::vector<Snapshot>& members, const WrapperData& data) const;
    void checkForSets(const std::string& prefix) const {
        throw InputError(prefix + "kind", "\"recalibrated\"",
                         "another kind while outputs are sets of classes");
    }

    static Settings<RecalibratedOptions> settings() {
        std::vector<Choice> methods;
        for (const CalibratorKind& kind : calibratorKinds) {
            methods.push_back({kind.key, kind.label});
        }
        return {bindSetting(&RecalibratedOptions::method,
                            {.key = "method",
                             .label = "Method",
                             .help = "A temperature stretches the log odds. Platt's method shifts them too. "
                                     "Isotonic regression fits any rising curve, and needs the most samples.",
                             .choices = methods,
                             .prominent = true})};
    }
};

}  // namespace plab
