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

std::vector<std::string> cellsOf(const std::string& line) {
    using Separator = boost::escaped_list_separator<char>;
    std::vector<std::string> cells;
    for (const std::string& cell : boost::tokenizer<Separator>(line, Separator("", ",", "\""))) {
        cells.emplace_back(trimmed(cell));
    }
    return cells;
}

/// Takes one line off the front of `text`, whichever way lines end.
std::string takeLine(std::string_view& text) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string line(trimmed(text.substr(0, end)));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

struct PointColumns {
    std::size_t count = 0;
    std::size_t input = 0;
    bool hasHeader = false;
};

PointColumns pointColumns(const std::vector<std::string>& cells, const std::string& line) {
    const auto named =
        std::ranges::find_if(cells, [](const std::string& cell) { return cell == "x" || cell == "X"; });
    if (named != cells.end()) {
        return {cells.size(), static_cast<std::size_t>(named - cells.begin()), true};
    }
    if (cells.size() > 1) {
        throw InputError("the first line", inQuotes(line), "one number, or a header with a column named x");
    }
    // A first cell that only starts like a number is a faulty point, not a header to skip.
    const bool numeric =
        cells[0].find_first_of("0123456789+-.") == 0 || cells[0] == "nan" || cells[0] == "inf";
    return {1, 0, !numeric};
}

}  // namespace

std::vector<double> parsePoints(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw InputError("it has zero bytes, but must be a CSV file in UTF-8");
    }
    text = withoutByteOrderMark(text);
    std::vector<double> points;
    PointColumns columns;
    for (int number = 1; !text.empty(); ++number) {
        const std::string line = takeLine(text);
        if (line.empty()) {
            continue;
        }
        const std::vector<std::string> cells = cellsOf(line);
        if (columns.count == 0) {
            columns = pointColumns(cells, line);
            if (columns.hasHeader) {
                continue;
            }
        }
        if (cells.size() != columns.count) {
            throw InputError(fmt::format("line {} has {}, but the first line has {}", number,
                                         countText(std::ssize(cells), "cell"), columns.count));
        }
        const std::optional<double> x = parseNumber(cells[columns.input]);
        if (!x) {
            throw InputError(fmt::format("x on line {}", number), inQuotes(cells[columns.input]), "a number");
        }
        if (points.size() == limits::predictionPoints) {
            throw InputError(fmt::format("it has more than the limit of {}",
                                         countText(limits::predictionPoints, "point")));
        }
        points.push_back(*x);
    }
    if (points.empty()) {
        throw InputError("it has no points");
    }
    return points;
}

std::vector<double> loadPoints(const std::string& path) {
    const std::string text = readFile(path, limits::tableBytes);
    try {
        return parsePoints(text);
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.what());
    }
}

}  // namespace plab
