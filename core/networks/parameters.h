#pragma once

#include "core/base/matrix.h"

#include <string>
#include <variant>
#include <vector>

namespace plab {

struct Parameter;

/// A trained network's numbers under their names, as a tree that the `weights` command writes out.
using Parameters = std::vector<Parameter>;

struct Parameter {
    std::string key;
    std::variant<double, std::string, std::vector<double>, Matrix, std::vector<Parameters>> value;
};

}  // namespace plab
