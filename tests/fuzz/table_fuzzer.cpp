#include <cstdint>
#include <cstdlib>

#include "core/base/errors.h"
#include "core/io/tables/table_report.h"
#include "core/tables/points.h"

/// The first byte chooses the reading options. Anything but an InputError is a finding.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace plab;
    if (size == 0) {
        return 0;
    }
    const int choice = bytes[0] < 128 ? 0 : bytes[0] - 128;
    const ReadingOptions options{static_cast<Separator>(choice % 6), static_cast<DecimalMark>(choice / 6 % 3),
                                 static_cast<HeaderRow>(choice / 18 % 3), choice / 54};
    const TableFile file{"fuzz", Shared(std::string(bytes + 1, bytes + size))};
    try {
        const LoadedTable loaded = loadTable(file, options);
        const TableSpec spec = tableSpecOf(loaded, {.test = size % 2 == 0 ? file : TableFile{}});
        const LabelledRows& rows = *spec.data->rows;
        if (rows.inputs.array().isInf().any() || (rows.inputs.hasNaN() && !rows.hasGaps) ||
            rows.size() + spec.data->incompleteRows != loaded.table.rowCount()) {
            std::abort();
        }
        tableReport(loaded, &*spec.data);
        tableReportJson(loaded, *spec.data).dump();  // Throws on text that is not UTF-8
        pointsIn(loaded.table, rows.columns);
    } catch (const InputError&) {
    }
    return 0;
}
