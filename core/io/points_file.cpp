#include "core/io/points_file.h"

#include <fmt/core.h>

#include <boost/token_functions.hpp>
#include <boost/tokenizer.hpp>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/files.h"

namespace plab {
namespace {

std::vector<std::string> cellsOf(const std::string& line, char separator) {
    using Separator = boost::escaped_list_separator<char>;
    std::vector<std::string> cells;
    for (const std::string& cell :
         boost::tokenizer<Separator>(line, Separator("", std::string(1, separator), "\""))) {
        cells.emplace_back(trimmed(cell));
        if (separator == ';') {
            std::ranges::replace(cells.back(), ',',
                                 '.');  // Such files come from where the comma is the decimal mark
        }
    }
    return cells;
}

/// The first separator on the first line.
char separatorOf(std::string_view text) {
    const std::size_t found = text.find_first_of(",;\t|\r\n", text.find_first_not_of(" \r\n"));
    return found == std::string_view::npos || text[found] == '\r' || text[found] == '\n' ? ',' : text[found];
}

/// Takes one line off the front of `text`, whichever way lines end.
std::string takeLine(std::string_view& text) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string line(trimmed(text.substr(0, end)));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

double numberInCell(const std::string& cell, const std::string& name, int line) {
    const std::optional<double> number = parseNumber(cell);
    if (!number) {
        throw InputError(fmt::format("{} on line {}", name, line), inQuotes(cell), "a number");
    }
    return *number;
}

struct PointColumns {
    std::size_t count = 0;
    std::vector<std::size_t> inputs;
    bool hasHeader = false;
};

PointColumns pointColumns(const std::vector<std::string>& cells, const std::string& line,
                          const std::vector<std::string>& names) {
    PointColumns columns{cells.size(), {}, true};
    for (const std::string& name : names) {
        const auto named = std::ranges::find_if(
            cells, [&name](const std::string& cell) { return cell == name || cell == "X" + name.substr(1); });
        if (named != cells.end()) {
            columns.inputs.push_back(named - cells.begin());
        }
    }
    if (columns.inputs.size() == names.size()) {
        return columns;
    }
    if (cells.size() != names.size()) {
        throw InputError(
            "the first line", inQuotes(line),
            countText(std::ssize(names), "number") + ", or a header that names " + joined(names, " and "));
    }
    // A first cell that only starts like a number is a faulty point, not a header to skip.
    const bool numeric =
        cells[0].find_first_of("0123456789+-.") == 0 || cells[0] == "nan" || cells[0] == "inf";
    columns.inputs = {0, 1};
    columns.inputs.resize(names.size());
    columns.hasHeader = !numeric;
    return columns;
}

}  // namespace

std::vector<std::string> inputNames(int inputs) {
    return inputs == 1 ? std::vector<std::string>{"x"} : std::vector<std::string>{"x1", "x2"};
}

Matrix parsePoints(std::string_view text, int inputs) {
    const std::vector<std::string> names = inputNames(inputs);
    if (text.find('\0') != std::string_view::npos) {
        throw InputError("it has zero bytes, but must be a CSV file in UTF-8");
    }
    text = withoutByteOrderMark(text);
    std::vector<double> points;
    PointColumns columns;
    const char separator = separatorOf(text);
    for (int number = 1; !text.empty(); ++number) {
        const std::string line = takeLine(text);
        if (line.find_first_not_of(separator) == std::string::npos) {
            continue;
        }
        const std::vector<std::string> cells = cellsOf(line, separator);
        if (columns.count == 0) {
            columns = pointColumns(cells, line, names);
            if (columns.hasHeader) {
                continue;
            }
        }
        if (cells.size() != columns.count) {
            throw InputError(fmt::format("line {} has {}, but the first line has {}", number,
                                         countText(std::ssize(cells), "cell"), columns.count));
        }
        if (points.size() / inputs == limits::predictionPoints) {
            throw InputError(fmt::format("it has more than the limit of {}",
                                         countText(limits::predictionPoints, "point")));
        }
        for (int i = 0; i < inputs; ++i) {
            points.push_back(numberInCell(cells[columns.inputs[i]], names[i], number));
        }
    }
    if (points.empty()) {
        throw InputError("it has no points");
    }
    return toPoints(points).reshaped(inputs, std::ssize(points) / inputs);
}

Matrix loadPoints(const std::string& path, int inputs) {
    const std::string text = readFile(path, limits::tableBytes);
    try {
        return parsePoints(text, inputs);
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.what());
    }
}

}  // namespace plab
