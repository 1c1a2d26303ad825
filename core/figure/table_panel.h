#pragma once

#include "core/figure/figure.h"

namespace plab {

/// A table of numbers, drawn as a plot so that it exports like one.
struct NumberTable {
    enum class Format : std::uint8_t { Decimals, Percent, PerThousand };

    struct Column {
        std::string heading;
        Ink ink;
    };
    struct Row {
        std::string heading;
        std::vector<double> numbers;  ///< NaN for an empty cell
        bool isTruth = false;
        std::vector<double> asides;  ///< If any: in brackets under the numbers
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    Format format = Format::Decimals;
    bool isShaded = false;  ///< Larger numbers get darker cells
    std::string asideName;  ///< Whose the asides are
};

/// Returns roughly how many pixels a heading needs in the smallest type.
double widthOfHeading(const std::string& heading);

Panel tablePanel(std::string title, const NumberTable& table);

/// A plot with nothing but a reason for that.
Panel messagePanel(std::string title, const std::string& reason);

}  // namespace plab
