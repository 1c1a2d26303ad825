#include "core/networks/given/outputs_file.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <numeric>

#include "core/base/checksum.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/networks/given/point_lookup.h"
#include "core/problem/integration/integration.h"
#include "core/tables/parsing/table.h"
#include "core/tables/points.h"
#include "core/tables/roles/model_outputs.h"
#include "core/tables/roles/output_signs.h"

namespace plab {
namespace {

std::filesystem::path nativePath(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

std::string bytesOfFile(const std::string& path, std::uintmax_t most = limits::tableBytes) {
    std::error_code error;
    const std::uintmax_t size = file_size(nativePath(path), error);
    if (error || size > limits::tableBytes) {
        throw InputError(error ? "its file is not there" : "its file is too large");
    }
    std::string bytes(std::min(size, most), '\0');
    std::ifstream(nativePath(path), std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

/// Reads as for any table, unless that takes a header of numbered classes for data.
Table tableIn(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    Table table = parseTable(text);
    if (!table.hasHeader()) {
        table = parseTable(text, {.header = HeaderRow::Yes});
    }
    return table;
}

/// The places of a file's columns.
struct OutputsLayout {
    std::vector<int> inputs;
    std::map<std::string, int> outputs;  ///< By class
};

/// The classes that the user has given no column get theirs as they would in a table.
OutputsLayout layoutOf(const Table& table, Index inputs, const GivenOptions& options) {
    OutputsLayout layout;
    std::vector<int> free(table.width());
    std::iota(free.begin(), free.end(), 0);
    const auto take = [&](const std::string& heading, const std::string& complaint) {
        const std::optional<int> column = columnHeaded(table, heading, free);
        if (!column) {
            throw InputError("its file has no column " + heading + complaint);
        }
        std::erase(free, *column);
        return *column;
    };
    for (const InputColumn& input : plainInputs(inputs)) {
        layout.inputs.push_back(take(input.name, ". It must keep the columns of the points"));
    }
    std::vector<std::string> unnamed;
    for (const std::string& owner : options.classes) {
        if (const auto named = options.columns.find(owner); named != options.columns.end()) {
            layout.outputs[owner] = take(named->second, ", which is named for " + owner);
        } else {
            unnamed.push_back(owner);
        }
    }
    const OutputsMatch match =
        free.empty() || unnamed.empty() ? OutputsMatch() : OutputFinder(table, free).matchFor(unnamed);
    if (!match.doubt.empty()) {
        throw InputError(match.doubt);
    }
    for (const auto& [owner, column] : match.outputs.columns) {
        if (std::erase(unnamed, owner) == 0) {
            throw InputError("its file has a column " + column + ", which is for none of the classes");
        }
        layout.outputs[owner] = findNamed(table.columns, column).value();
    }
    if (unnamed.size() > 1) {
        throw InputError("its file has no column for " + joined(unnamed) +
                         ". All classes but one need theirs");
    }
    return layout;
}

Matrix numbersIn(const Table& table, const std::vector<int>& columns) {
    Matrix numbers(columns.size(), table.rowCount());
    for (Index row = 0; const int index : columns) {
        const Column* column = &table.columns[index];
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

/// Throws unless the values could be on the scale that is set. Only typical points count, since some models'
/// outputs leave 0 to 1 far from the data.
void checkScale(const Matrix& values, const WeightedPoints& points, OutputScale scale) {
    constexpr int enoughPoints = 200;
    const Matrix typical = typicalPoints({.inputs = values, .weights = points.weights}, enoughPoints);
    if (scale == OutputScale::Logit || sumToOne(scale == OutputScale::Percent ? typical / 100 : typical)) {
        return;
    }
    const auto fitting =
        std::ranges::count_if(typical.colwise(), [](const auto& own) { return areProbabilities(own); });
    const bool areMostlyInRange = 10 * fitting >= 9 * typical.cols();
    const bool areLogarithms = typical.rows() > 1 && sumToOne(typical.array().exp());
    if (const OutputScale found =
            areMostlyInRange && !areLogarithms ? OutputScale::Probability : scaleOf(typical);
        found != scale) {
        throw InputError(
            fmt::format("its outputs look like {}, and not {}. If so, set its Scale to that (scale={})",
                        scaleNoun(found), scaleNoun(scale), scaleKey(found)));
    }
}

/// Fills in the places and the columns of `outputs`, and returns their values.
Matrix takeOutputs(const Table& table, const OutputsLayout& layout, const GivenOptions& options,
                   FileOutputs& outputs) {
    std::vector<int> present;
    for (const std::string& owner : options.classes) {
        if (const auto own = layout.outputs.find(owner); own != layout.outputs.end()) {
            outputs.places.emplace_back(present.size());
            outputs.columns[owner] = table.columns[own->second].name;
            present.push_back(own->second);
        } else {
            outputs.places.emplace_back();
        }
    }
    return numbersIn(table, present);
}

}  // namespace

FileOutputs readOutputsFile(const GivenOptions& options) {
    const std::string bytes = bytesOfFile(options.file);
    if (!options.stamp.trainingSet.empty() && checksumOfBytes(bytes) != options.stamp.contents) {
        const std::u8string name = nativePath(options.file).filename().u8string();
        throw InputError(std::string(name.begin(), name.end()) +
                         " is not the file that this work was made with");
    }
    const Problem problem(options.problem, options.priors);
    const Table table = tableIn(bytes);
    const OutputsLayout layout = layoutOf(table, problem.inputCount(), options);
    FileOutputs outputs{.points = std::move(integrationOf(problem)->points)};
    checkPoints(numbersIn(table, layout.inputs), outputs.points.inputs, problem);
    Matrix values = takeOutputs(table, layout, options, outputs);
    checkScale(values, outputs.points, options.scale);
    outputs.lookUp = lookUpAmong(outputs.points.inputs, std::move(values), problem);
    return outputs;
}

std::optional<FileOutputs> earlierOutputsIn(const GivenOptions& options) {
    const Problem problem(options.problem, options.priors);
    if (problem.inputCount() > 2) {
        return std::nullopt;
    }
    try {
        const Table table = tableIn(bytesOfFile(options.file));
        const OutputsLayout layout = layoutOf(table, problem.inputCount(), options);
        Matrix points = numbersIn(table, layout.inputs);
        if (points.cols() == 0 || (points.rows() == 1 && !std::ranges::is_sorted(points.reshaped()))) {
            return std::nullopt;
        }
        FileOutputs outputs;
        outputs.lookUp =
            lookUpAmong(std::move(points), takeOutputs(table, layout, options, outputs), problem);
        return outputs;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string checksumOfFile(const std::string& path) {
    try {
        return checksumOfBytes(bytesOfFile(path));
    } catch (const InputError&) {
        return {};
    }
}

std::string stateOfFile(const std::string& path) {
    std::error_code ignored;
    return fmt::format("{} {}", file_size(nativePath(path), ignored),
                       last_write_time(nativePath(path), ignored).time_since_epoch().count());
}

bool headsOutputs(const std::string& path, Index inputs, const std::vector<std::string>& classes) {
    try {
        constexpr std::size_t enoughBytes = 100'000;
        const std::string start = bytesOfFile(path, enoughBytes);
        const Table table = tableIn(std::string_view(start).substr(0, start.rfind('\n')));
        std::vector<int> all(table.width());
        std::iota(all.begin(), all.end(), 0);
        for (const InputColumn& input : plainInputs(inputs)) {
            const std::optional<int> column = columnHeaded(table, input.name, all);
            if (!column || all.size() == 1) {
                return false;
            }
            std::erase(all, *column);
        }
        const OutputsMatch match = OutputFinder(table, all).matchFor(classes);
        return !match.outputs.empty() || !match.doubt.empty();
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace plab
