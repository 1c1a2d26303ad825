#pragma once

#include <string>
#include <vector>

#include "core/base/errors.h"
#include "core/base/interval.h"
#include "core/base/limits.h"
#include "core/base/setting.h"

namespace plab {

// Checks of one field. Each throws an InputError that names it.

void checkRange(const Field& field, double value, Interval allowed);

/// One line of text that every export can hold.
void checkLine(const Field& field, const std::string& text, int longest = limits::nameLength);

/// Throws unless a list at `field` has `fewest` to `most` entries.
void checkCount(const Field& field, std::size_t count, int fewest, int most);

/// Each is some text, and differs from the others.
void checkNames(const std::string& list, const std::vector<std::string>& names);
/// Priors and weights: each 0 or more, and not all 0. `all` names them together.
void checkProportions(const std::vector<Field>& fields, const std::vector<double>& proportions,
                      const Field& all);

template <class Owner>
void checkSettings(const Settings<Owner>& settings, const Owner& owner, const std::string& prefix) {
    for (const Setting<Owner>& setting : settings) {
        setting.info.check(setting.get(owner), prefix);
    }
}

}  // namespace plab
