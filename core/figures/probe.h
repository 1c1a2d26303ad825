#pragma once

#include "core/figures/marks.h"

namespace plab {

struct Scene;

/// Bayes' rule with the numbers at one input, beside each network's outputs.
struct Probe {
    struct Row {
        Ink ink;
        std::vector<std::string> cells;
    };

    std::vector<Row> rows;  ///< The headings, then the most probable classes in their own order
};

/// `resolution` is the width of a pixel: x is rounded to it first, so the numbers belong to the x shown.
Probe probeAt(const Scene& scene, double x, double resolution);

}  // namespace plab
