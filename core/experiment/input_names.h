#pragma once

#include <string>
#include <vector>

#include "core/experiment/experiment.h"

namespace plab {

/// The user's words for an input. Either may be empty.
struct InputName {
    std::string name;
    std::string unit;
    bool operator==(const InputName&) const = default;
};

/// The names are in the order of the inputs. Unnamed ones at the end are left out, so that equal words
/// compare equal.
using InputNames = std::vector<InputName>;

/// Returns the name as the user gave it, which may be not at all.
InputName givenName(const InputNames& names, int input);
void setName(InputNames& names, int input, InputName name);

/// What an input is called until the user names it: x, x₁ or x₂, or its column's heading.
std::string usualName(const Experiment& experiment, int input);
/// The user's name for it, or else the usual one.
InputName nameOf(const InputNames& names, const Experiment& experiment, int input);
/// "Blood glucose (mg/dL)".
std::string axisTitle(const InputName& name);
/// "Blood glucose = 140 mg/dL".
std::string valueText(const InputName& name, const std::string& value);

/// A number in so many digits, or a category's level.
std::string shownValue(const Experiment& experiment, int input, double value, int digits);

/// Names stay with their columns, and likelihoods that replace a table take its headings.
InputNames namesAfterEdit(const InputNames& names, const Experiment& before, const Experiment& after);

}  // namespace plab
