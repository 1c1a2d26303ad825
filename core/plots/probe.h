#pragma once

#include "core/base/matrix.h"
#include "core/figure/marks.h"

namespace plab {

struct FigureSubject;

/// Bayes' rule with the numbers at one input, beside each network's outputs.
struct Probe {
    struct Row {
        Ink ink;
        std::vector<std::string> cells;
    };

    std::vector<Row> rows;  ///< The headings, then the most probable classes in their own order
    bool hasRowNames = true;
};

Probe probeAt(const FigureSubject& subject, const Vector& point);

/// Returns the same without Bayes' rule, for one case among many inputs.
Probe posteriorsOfCase(const FigureSubject& subject, const Vector& point);
/// Returns that case's inputs by name, a few to each line, as far as six lines reach.
Probe inputsOfCase(const FigureSubject& subject, const Vector& point);

}  // namespace plab
