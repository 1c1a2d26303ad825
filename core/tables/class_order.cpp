#include "core/tables/class_order.h"

#include <algorithm>
#include <array>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/row_gathering.h"

namespace plab {
namespace {

/// `sources` has the former place of each class, if it had one.
Shared<LabelledRows> renumbered(const Shared<LabelledRows>& rows,
                                const std::vector<std::optional<int>>& sources) {
    if (!rows) {
        return rows;
    }
    LabelledRows moved = *rows;
    std::vector<std::uint8_t> places(rows->counts.size());
    moved.counts.clear();
    for (const std::optional<int> source : sources) {
        if (source) {
            places[*source] = moved.counts.size();
        }
        moved.counts.push_back(source ? rows->counts[*source] : 0);
    }
    for (std::uint8_t& label : moved.labels) {
        label = places[label];
    }
    return moved == *rows ? rows : Shared(std::move(moved));
}

/// 1 for a yes, −1 for a no, and otherwise 0. Weka writes a number before either.
int signOfAnswer(const std::string& label) {
    static constexpr std::array<std::string_view, 10> yes{"yes", "y", "true",    "t",  "positive",
                                                          "pos", "+", "present", "ja", "oui"};
    static constexpr std::array<std::string_view, 10> no{"no",  "n", "false",  "f",    "negative",
                                                         "neg", "-", "absent", "nein", "non"};
    const std::string word = lowerCase(label.substr(label.find(':') + 1));
    return static_cast<int>(std::ranges::count(yes, word) - std::ranges::count(no, word));
}

}  // namespace

std::vector<TableClass> classesOf(const TableData& data) {
    std::vector<TableClass> classes;
    for (std::size_t c = 0; c < data.classNames.size(); ++c) {
        classes.push_back({data.classLabels[c], data.classNames[c]});
    }
    return classes;
}

TableData withClasses(TableData data, std::vector<TableClass> classes) {
    std::vector<std::optional<int>> sources;
    for (const TableClass& own : classes) {
        const std::optional<int> source = placeOfName(own.label, data.classLabels);
        if (source && std::ranges::count(sources, source) > 0) {
            throw InputError("table.classes", "lists the label " + inQuotes(own.label) + " twice");
        }
        sources.push_back(source);
    }
    for (int c = 0; const TableClass& own : classesOf(data)) {
        if (std::ranges::count(sources, c++) == 0) {
            sources.emplace_back(c - 1);
            classes.push_back(own);
        }
    }
    if (classes.size() > limits::classes) {
        throw InputError("table.classes",
                         "makes more than the limit of " + countText(limits::classes, "class"));
    }
    const TableData before = data;
    data.classNames.clear();
    data.classLabels.clear();
    data.classMeans.resize(Eigen::NoChange, std::ssize(classes));
    for (Index c = 0; c < std::ssize(classes); ++c) {
        data.classNames.push_back(classes[c].name);
        data.classLabels.push_back(sources[c] ? before.classLabels[*sources[c]] : classes[c].label);
        data.classMeans.col(c) = sources[c] ? Vector(before.classMeans.col(*sources[c])) : data.medians;
        if (!sources[c]) {
            data.notes.push_back("The class " + inQuotes(classes[c].label) + " has no rows.");
        }
    }
    data.rows = renumbered(data.rows, sources);
    data.testRows = renumbered(data.testRows, sources);
    return data;
}

std::vector<std::string> labelsWithoutRows(const TableData& data) {
    const auto isGiven = [&data](const std::string& name) {
        const auto found = std::ranges::find(data.rows->columns, name, &InputColumn::name);
        return found != data.rows->columns.end() && found->isGiven;
    };
    std::vector<std::string> labels;
    // Without the whole set, the columns that are given would be scaled to sum to one.
    const bool usesOffer = std::ranges::any_of(data.offeredOutputs.names(), isGiven);
    for (const auto& [label, column] : (usesOffer ? data.offeredOutputs : data.givenOutputs).columns) {
        if (!placeOfName(label, data.classLabels)) {
            labels.push_back(label);
        }
    }
    return labels;
}

int usualPositive(const TableData& data) {
    const std::vector<std::string>& labels = data.classLabels;
    if (labels.size() != 2 || (parseNumber(labels[0]) && parseNumber(labels[1]))) {
        return static_cast<int>(labels.size()) - 1;
    }
    if (signOfAnswer(labels[0]) * signOfAnswer(labels[1]) < 0) {
        return signOfAnswer(labels[0]) > 0 && labels[0] < labels[1] ? 0 : 1;
    }
    return data.rows->counts[0] < data.rows->counts[1] ? 0 : 1;
}

}  // namespace plab
