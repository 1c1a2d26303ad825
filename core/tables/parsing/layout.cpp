#include "core/tables/parsing/layout.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/arff.h"
#include "core/tables/parsing/cells.h"
#include "core/tables/parsing/header_finder.h"
#include "core/tables/parsing/orange.h"
#include "core/tables/parsing/sample.h"

namespace plab {
namespace {

constexpr std::string_view separatorBytes = "?,;\t| ";  // In the order of Separator

/// A lone name over rows like 0,5.
bool isOneColumnOfDecimals(const RowSample& sample) {
    return sample.separator == ',' && sample.width == 2 && sample.rows.size() > 1 &&
           sample.rows.front().cells.size() == 1 && !isNumeric(sample.rows.front().text) &&
           sample.rows.front().text.find(' ') == std::string_view::npos &&
           std::all_of(sample.rows.begin() + 1, sample.rows.end(),
                       [](const Record& row) { return numberInCell(row.text, ',').has_value(); });
}

/// What the sample's cells say of the decimal mark. One like 1,250 or 1.250 can be read with either.
struct MarkEvidence {
    MarkEvidence(const RowSample& sample, int firstLine) : hundreds(sample.width) {
        for (const Record& row : sample.rows) {
            for (int i = 0; row.line >= firstLine && !row.looksLikeComment() &&
                            i < std::min<int>(sample.width, std::ssize(row.cells));
                 ++i) {
                add(row.cells[i], i, row.line);
            }
        }
    }

    void add(std::string_view cell, int column, int line) {
        const bool withPoint = numberInCell(cell, '.').has_value();
        const bool withComma = numberInCell(cell, ',').has_value();
        points += withPoint && !withComma ? 1 : 0;
        commas += withComma && !withPoint ? 1 : 0;
        const std::size_t mark = cell.find_first_of(".,");
        if (withPoint && mark == std::string_view::npos) {
            hundreds[column] = hundreds[column] || cell.size() == 3;
        } else if (withPoint && withComma && doubt.empty()) {
            doubt = fmt::format("{} on line {}", inQuotes(cell), line);
            doubtfulMark = cell[mark];
            doubtfulColumn = column;
        }
    }

    int points = 0;
    int commas = 0;
    std::vector<bool>
        hundreds;  ///< Columns with a plain number like 950, beside which 1.250 is likely to be thousands
    std::string doubt;
    char doubtfulMark = '.';
    int doubtfulColumn = 0;
};

void findDecimalMark(const RowSample& sample, TableLayout& layout) {
    const MarkEvidence seen(sample, layout.firstLine);
    layout.decimal = seen.commas > seen.points ? ',' : '.';
    if (seen.points + seen.commas > 0 || seen.doubt.empty()) {
        return;
    }
    // Semicolons go with decimal commas, and the other separators with points.
    const bool isUsual = seen.doubtfulMark == (sample.separator == ';' ? ',' : '.');
    if (!isUsual || (seen.hundreds[seen.doubtfulColumn] && sample.separator != ',')) {
        throw InputError(
            fmt::format("the {} in {} could be a decimal mark or could separate thousands. Set the decimal "
                        "mark to comma or point",
                        seen.doubtfulMark == ',' ? "comma" : "point", seen.doubt));
    }
    layout.decimal = seen.doubtfulMark;
    if (layout.decimal == ',') {
        layout.note = "The comma in " + seen.doubt +
                      " is read as a decimal mark. If it separates thousands, set the decimal mark to point.";
    }
}

void refuseSparseRows(const RowSample& sample) {
    const auto isIndexed = [](const Record& row) {
        const std::size_t pair = row.text.find(" 1:");
        return pair < 6 && isNumeric(row.text.substr(0, pair)) &&
               row.text.find(" 2:") != std::string_view::npos;
    };
    if (!sample.rows.empty() && isIndexed(sample.rows.front())) {
        throw InputError(fmt::format("line {} is in LIBSVM's sparse form. Save the table as CSV",
                                     sample.rows.front().line));
    }
}

}  // namespace

ReadingOptions TableLayout::asOptions() const {
    return {static_cast<Separator>(separatorBytes.find(isBlanks(separator) ? ' ' : separator)),
            decimal == '.' ? DecimalMark::Point : DecimalMark::Comma,
            names.empty() ? HeaderRow::No : HeaderRow::Yes};
}

TableLayout layoutOf(std::string_view text, const ReadingOptions& options) {
    const std::optional<TableLayout> arff = arffLayout(text);
    if (std::optional<TableLayout> declared = arff ? arff : orangeLayout(text, options)) {
        declared->decimal = options.decimal == DecimalMark::Comma ? ',' : '.';
        if (!arff && options.decimal == DecimalMark::Auto) {
            findDecimalMark({text, declared->separator, declared->firstLine, declared->quotes()}, *declared);
        }
        return *declared;
    }
    TableLayout layout{.firstLine = options.skipLines + 1};
    const RowSample sample =
        options.separator == Separator::Auto
            ? bestSample(text, layout.firstLine, layout.quotes())
            : RowSample(text, separatorBytes.at(static_cast<std::size_t>(options.separator)),
                        layout.firstLine, layout.quotes());
    if (options.separator == Separator::Auto && isOneColumnOfDecimals(sample)) {
        ReadingOptions asDecimals = options;
        asDecimals.separator = Separator::Semicolon;
        asDecimals.decimal = DecimalMark::Comma;
        return layoutOf(text, asDecimals);
    }
    refuseSparseRows(sample);
    layout.separator = sample.separator;
    layout.width = sample.width;
    if (layout.width > limits::tableColumns) {
        throw InputError("it has more than the limit of " + countText(limits::tableColumns, "column"));
    }
    findHeader(sample, options, layout);
    layout.holdsNumbers = sample.isNumericColumn;
    layout.hasNumbers = std::ranges::count(sample.isNumericColumn, true) > 0;
    if (options.decimal == DecimalMark::Auto) {
        findDecimalMark(sample, layout);
    } else {
        layout.decimal = options.decimal == DecimalMark::Comma ? ',' : '.';
    }
    return layout;
}

}  // namespace plab
