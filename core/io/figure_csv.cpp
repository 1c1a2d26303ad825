#include "core/io/figure_csv.h"

#include "core/io/csv.h"

namespace plab {

std::string figureCsv(const Figure& figure) {
    std::string csv = "plot,series,x,y,x_end,y_end\n";
    for (const Panel& panel : figure.panels) {
        const auto addRow = [&](const std::string& series, Interval x, Interval y) {
            if (!series.empty()) {
                csv += CsvRow()
                           .text(panel.id)
                           .text(series)
                           .number(x.low)
                           .number(y.low)
                           .number(x.high)
                           .number(y.high)
                           .line();
            }
        };
        const auto addPoints = [&](const auto& mark) {
            for (std::size_t i = 0; i < mark.xs.size(); ++i) {
                addRow(mark.series, {mark.xs[i], gap}, {mark.ys[i], gap});
            }
        };
        std::ranges::for_each(panel.curves, addPoints);
        std::ranges::for_each(panel.dots, addPoints);
        for (const Band& band : panel.bands) {
            for (std::size_t i = 0; i < band.xs.size(); ++i) {
                addRow(band.series, {band.xs[i], gap}, {band.lows[i], band.highs[i]});
            }
        }
        for (const Box& box : panel.boxes) {
            addRow(box.series, box.x, box.y);
        }
    }
    return csv;
}

}  // namespace plab
