#include "core/io/reports/figure_csv.h"

#include "core/io/text/csv.h"

namespace plab {

std::string figureCsv(const Figure& figure) {
    std::string csv = "plot,series,x,y,x_end,y_end,value\n";
    for (const Panel& panel : figure.panels) {
        const auto addRow = [&](const std::string& series, Interval x, Interval y, double value = gap) {
            if (!series.empty()) {
                csv += CsvRow()
                           .text(panel.id)
                           .text(series)
                           .number(x.low)
                           .number(y.low)
                           .number(x.high)
                           .number(y.high)
                           .number(value)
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
        const Raster& raster = panel.raster;
        for (int i = 0; i < std::ssize(raster.values); ++i) {
            const auto place = [&raster](int step) { return step / (raster.side - 1.0); };
            addRow(raster.series, {panel.rasterSpan()[0].at(place(i % raster.side)), gap},
                   {panel.rasterSpan()[1].at(place(i / raster.side)), gap}, raster.values[i]);
        }
        for (const Box& box : panel.boxes) {
            addRow(box.series, box.x, box.y);
        }
    }
    return csv;
}

}  // namespace plab
