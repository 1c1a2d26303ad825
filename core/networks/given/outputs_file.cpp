#include "core/networks/given/outputs_file.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/networks/given/point_lookup.h"
#include "core/problem/integration/integration.h"
#include "core/tables/parsing/table.h"

namespace plab {
namespace {

std::filesystem::path nativePath(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

/// Of at most its first `lines`.
Table tableInFile(const std::string& path, int lines) {
    std::error_code error;
    if (const std::uintmax_t size = file_size(nativePath(path), error); error || size > limits::tableBytes) {
        throw InputError(error ? "its file is not there" : "its file is too large");
    }
    std::ifstream file(nativePath(path), std::ios::binary);
    std::string text;
    for (std::string line; lines-- > 0 && std::getline(file, line);) {
        text += line + "\n";
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return parseTable(
        std::string_view(text).substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
}

/// As R's `make.names` would leave it, which puts dots for blanks and signs, and an X before a digit.
std::string plainHeading(const std::string& heading) {
    std::string plain = lowerCase(trimmed(heading));
    std::ranges::replace_if(
        plain,
        [](unsigned char letter) { return letter < 128 && std::isalnum(letter) == 0 && letter != '_'; }, '.');
    return plain;
}

/// Takes the column out of `free`.
const Column* takeColumn(std::vector<const Column*>& free, const std::string& heading) {
    const auto isLike = [&heading](const Column* column) {
        const std::string own = plainHeading(column->heading);
        return own == plainHeading(heading) ||
               (column->heading.starts_with('X') && own == "x" + plainHeading(heading));
    };
    auto found = std::ranges::find(free, heading, &Column::heading);
    found = found == free.end() ? std::ranges::find_if(free, isLike) : found;
    const Column* column = found == free.end() ? nullptr : *found;
    std::erase(free, column);
    return column;
}

/// The inputs' and then the classes', with null for any that is missing.
std::vector<const Column*> headedColumns(const Table& table, Index inputs,
                                         const std::vector<std::string>& classes) {
    std::vector<const Column*> free;
    std::ranges::transform(table.columns, std::back_inserter(free),
                           [](const Column& column) { return &column; });
    std::vector<const Column*> found;
    for (const InputColumn& input : plainInputs(inputs)) {
        found.push_back(takeColumn(free, input.name));
    }
    for (const std::string& heading : classes) {
        found.push_back(takeColumn(free, heading));
    }
    return found;
}

Matrix numbersIn(const Table& table, std::span<const Column* const> columns) {
    Matrix numbers(columns.size(), table.rowCount());
    for (Index row = 0; const Column* column : columns) {
        for (int n = 0; n < table.rowCount(); ++n) {
            if (n >= std::ssize(column->numbers) || !std::isfinite(column->numbers[n])) {
                throw InputError(
                    fmt::format("line {} has no number under {}", table.lines[n], column->heading));
            }
            numbers(row, n) = column->numbers[n];
        }
        ++row;
    }
    return numbers;
}

/// Six digits pass, and so do four decimals where components are about 1 wide.
bool areSamePoints(const Matrix& given, const Matrix& wanted, const Array& narrowest) {
    return ((given - wanted).array().abs() <= (1e-5 * wanted.array().abs()).colwise() + 1e-4 * narrowest)
        .all();
}

Matrix sortedAlongRows(Matrix points) {
    for (auto row : points.rowwise()) {
        std::sort(row.begin(), row.end());
    }
    return points;
}

bool areRounded(const Matrix& given, const Matrix& wanted) {
    for (int digits = 0; digits <= 8; ++digits) {
        const double unit = std::pow(10.0, -digits);
        const auto isNear = [&](const Eigen::ArrayXXd& rounded) {
            return ((given.array() - rounded).abs() < 1e-3 * unit).all();
        };
        if (isNear((wanted.array() / unit).round() * unit) ||
            (digits > 0 &&
             isNear(wanted.unaryExpr([digits](double x) { return roundToDigits(x, digits); })))) {
            return true;
        }
    }
    return false;
}

void checkPoints(const Matrix& given, const Matrix& wanted, const Problem& problem) {
    const std::string remedy = "Write the points again, and run your model on them";
    if (given.cols() != wanted.cols()) {
        throw InputError(
            fmt::format("the problem has changed, or rows are missing: its file has {}, for {}. {}",
                        countText(given.cols(), "row"), countText(wanted.cols(), "point"), remedy));
    }
    Array narrowest = Array::Constant(wanted.rows(), limits::magnitude);
    for (const Shape* shape : problem.shapes()) {
        for (Index d = 0; d < narrowest.size(); ++d) {
            narrowest[d] = std::min(narrowest[d], placement(*shape, d).width);
        }
    }
    if (areSamePoints(given, wanted, narrowest)) {
        return;
    }
    if (areRounded(given, wanted)) {
        throw InputError("its inputs are rounded too far to be recognised. Keep six digits");
    }
    if (areSamePoints(sortedAlongRows(given), sortedAlongRows(wanted), narrowest)) {
        throw InputError("its rows are in another order than the points");
    }
    throw InputError("its outputs are for other points, so the problem has changed. " + remedy);
}

}  // namespace

FileOutputs readOutputsFile(const GivenOptions& options) {
    const Problem problem(options.problem, options.priors);
    const Index inputs = problem.inputCount();
    const Table table = tableInFile(options.file, limits::tableRows);
    const std::vector<const Column*> found = headedColumns(table, inputs, options.headings);
    if (const auto missing = std::ranges::find(found, nullptr) - found.begin(); missing < inputs) {
        throw InputError("its file has no column " + plainInputs(inputs)[missing].name +
                         ". It must keep the columns of the points");
    }
    FileOutputs outputs;
    std::vector<const Column*> present;
    std::vector<std::string> absent;
    for (const std::string& heading : options.headings) {
        if (const Column* column = found[inputs + outputs.places.size()]) {
            outputs.places.emplace_back(present.size());
            present.push_back(column);
        } else {
            outputs.places.emplace_back();
            absent.push_back(heading);
        }
    }
    const auto isNamed = [&absent](const auto& named) {
        return std::ranges::count(absent, named.second) > 0;
    };
    if (absent.size() > 1 || std::ranges::any_of(options.columns, isNamed)) {
        throw InputError("its file has no column for " + joined(absent) +
                         ". All classes but one need theirs");
    }
    Matrix points = std::move(integrationOf(problem)->points.inputs);
    checkPoints(numbersIn(table, std::span(found).first(inputs)), points, problem);
    outputs.lookUp = lookUpAmong(std::move(points), numbersIn(table, present), problem);
    return outputs;
}

std::string stateOfFile(const std::string& path) {
    std::error_code ignored;
    return fmt::format("{} {}", file_size(nativePath(path), ignored),
                       last_write_time(nativePath(path), ignored).time_since_epoch().count());
}

bool headsOutputs(const std::string& path, Index inputs, const std::vector<std::string>& classes) {
    try {
        const Table start = tableInFile(path, 20);
        const std::vector<const Column*> found = headedColumns(start, inputs, classes);
        return std::count(found.begin(), found.begin() + inputs, nullptr) == 0 &&
               std::ranges::count(found, nullptr) <= 1;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace plab
