#pragma once

#include <string>

#include "core/problem/component.h"

namespace plab {

/// Throws an InputError that names the field at fault. Every component must have the inputs that `first` has,
/// and the same bits.
void checkLikelihood(const Mixture& mixture, const std::string& owner, const Shape& first);

}  // namespace plab
