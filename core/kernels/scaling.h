#pragma once

#include <cstddef>

namespace plab::kernels {

/// It maps each input x to (x − mean) ÷ deviation, held within ± `farthest`. A NaN stays one.
struct Scaling {
    const double* means;
    const double* deviations;
    std::size_t inputs;
    double farthest;
};

/// Both `points` and `scaled` are a point at a time.
void scalePoints(const Scaling& scaling, const double* points, std::size_t count, double* scaled);

}  // namespace plab::kernels
