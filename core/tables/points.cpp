#include "core/tables/points.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

std::vector<int> columnsNamed(const Table& table, const std::vector<std::string>& names) {
    std::vector<int> all(table.width());
    std::iota(all.begin(), all.end(), 0);
    std::vector<int> found;
    for (const std::string& name : names) {
        if (const std::optional<int> column = columnHeaded(table, name, all)) {
            found.push_back(*column);
        }
    }
    return found;
}

/// All of them, or if there are too many, those with a name and numbers.
std::vector<int> unnamedColumns(const Table& table, std::size_t wanted) {
    std::vector<int> found;
    for (int i = 0; const Column& column : table.columns) {
        if (table.columns.size() == wanted ||
            (column.isNumeric() && !(table.hasHeader() && column.heading.empty()))) {
            found.push_back(i);
        }
        ++i;
    }
    return found;
}

}  // namespace

std::optional<int> columnHeaded(const Table& table, const std::string& name, const std::vector<int>& among) {
    auto found = std::ranges::find_if(
        among, [&](int i) { return table.hasHeader() && table.columns[i].name == name; });
    if (found == among.end()) {
        found = std::ranges::find_if(among, [&](int i) {
            return !name.empty() && lowerCase(table.columns[i].heading) == lowerCase(name);
        });
    }
    return found == among.end() ? std::nullopt : std::optional(*found);
}

Points pointsIn(const Table& table, std::vector<InputColumn> inputs, const InputPlaces& places,
                const std::vector<std::string>& otherNames) {
    const std::vector<std::string> names = namesOf(inputs);
    std::vector<int> columns = columnsNamed(table, names);
    for (const std::vector<std::string>& others : {otherNames, namesOf(plainInputs(std::ssize(names)))}) {
        if (columns.empty()) {
            columns = columnsNamed(table, others);
        }
    }
    if (columns.size() != names.size() && !(table.hasHeader() && places.areNamed)) {
        columns = table.width() == places.width ? places.columns : unnamedColumns(table, names.size());
    }
    if (columns.size() != names.size()) {
        const std::string wanted = joined(names, names.size() == 2 ? " and " : ", ");
        throw InputError(table.hasHeader()
                             ? fmt::format("its columns are {}, but it must have a header that names {}",
                                           joined(table.layout.names), wanted)
                             : fmt::format("it has {}, but must have {}, or a header that names {}",
                                           countText(table.width(), "column"), names.size(), wanted));
    }
    Matrix points(columns.size(), table.rowCount());
    for (Index d = 0; d < points.rows(); ++d) {
        if (inputs[d].isCategory()) {
            const InputValues values(table, columns[d], inputs[d], true);
            points.row(d) = Vector::NullaryExpr(
                points.cols(), [&values](Index row) { return values.at(static_cast<int>(row)); });
        } else {
            points.row(d) = toPoints(numbersOf(table.columns[columns[d]]));
        }
    }
    return {std::move(points), std::move(inputs)};
}

}  // namespace plab
