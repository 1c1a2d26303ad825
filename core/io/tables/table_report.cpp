#include "core/io/tables/table_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/base/text.h"

namespace plab {
namespace {

std::pair<std::string, std::string> layoutWords(const TableLayout& layout) {
    const Settings<ReadingOptions>& settings = ReadingOptions::settings();
    return {settingText(settings[0].get(layout.asOptions())),
            settingText(settings[1].get(layout.asOptions()))};
}

std::string briefList(std::vector<std::string> names, std::size_t most = 30) {
    const std::string rest = names.size() > most ? fmt::format(" and {} more", names.size() - most) : "";
    names.resize(std::min(names.size(), most));
    return joined(names) + rest;
}

std::vector<std::string> namesOfInputs(const TableData& data, bool areGiven, bool countsLevels = false) {
    std::vector<std::string> names;
    for (const InputColumn& column : data.rows->columns) {
        if (column.isGiven == areGiven) {
            names.push_back(column.name + (countsLevels && column.isCategory()
                                               ? " (" + countText(std::ssize(column.levels), "level") + ")"
                                               : ""));
        }
    }
    return names;
}

std::string outputsText(const ModelOutputs& outputs) {
    std::vector<std::string> parts;
    for (const auto& [label, column] : outputs.columns) {
        parts.push_back(column + " for " +
                        (outputs.predicted.empty() ? label : "the class in " + outputs.predicted));
    }
    return joined(parts) + ", as " + scaleNoun(outputs.scale);
}

Json offeredNetworkJson(const ModelOutputs& outputs) {
    return {{"kind", "given"},
            {"columns", outputs.columns},
            {"predicted", outputs.predicted.empty() ? Json() : Json(outputs.predicted)},
            {"scale", scaleKey(outputs.scale)}};
}

std::string skippedText(const SkippedLines& skipped) {
    return fmt::format("{}: {} (line{} {}{})", countText(skipped.count, "row"), skipped.reason,
                       skipped.count > 1 ? "s" : "", fmt::join(skipped.firstLines, ", "),
                       skipped.count > std::ssize(skipped.firstLines) ? ", …" : "");
}

}  // namespace

std::vector<ReportLine> tableReport(const LoadedTable& loaded, const TableData* data) {
    const Table& table = loaded.table;
    const auto [separator, decimal] = layoutWords(table.layout);
    std::vector<ReportLine> lines{
        {"Format", fmt::format("{}{}; separator: {}; decimal mark: {}", table.layout.isArff ? "ARFF, " : "",
                               loaded.encoding, separator, decimal)},
        {"Header",
         !table.hasHeader()
             ? "none"
             : fmt::format("{} {}{}", table.layout.isArff ? "up to line" : "line", table.layout.headerLine,
                           table.layout.hasRowNames ? ", without a cell over the row names" : "")},
        {"Rows", countText(table.rowCount())}};
    if (data == nullptr) {
        return lines;
    }
    if (const std::optional<int> count = data->roles.count) {
        lines.back().text += fmt::format(", which stand for {} by {}", countText(data->rows->size(), "case"),
                                         table.columns[*count].name);
    } else if (data->rows->size() < table.rowCount()) {
        lines.back().text += ", of which " + countText(data->rows->size()) + " are used";
    }
    std::vector<std::string> classes;
    const ColumnClasses all(table.columns[data->roles.label]);
    for (std::size_t c = 0; c < data->classNames.size(); ++c) {
        const int used = data->rows->counts[c];
        const int total =
            used == 0 || data->roles.count
                ? used
                : all.counts[std::ranges::find(all.names, data->classLabels[c]) - all.names.begin()];
        classes.push_back(data->classNames[c] + " (" + countText(used) +
                          (used < total ? " of " + countText(total) : "") + ")");
    }
    lines.insert(lines.end(), {{"Label", data->labelName},
                               {"Classes", joined(classes)},
                               {"Inputs", briefList(namesOfInputs(*data, false, true))}});
    if (!data->roles.given.empty()) {
        lines.push_back({"Given", data->givenOutputs.empty() ? briefList(namesOfInputs(*data, true))
                                                             : outputsText(data->givenOutputs)});
    }
    std::map<std::string, std::vector<std::string>> unused;
    for (std::size_t i = 0; const std::string& reason : data->roles.whyUnused) {
        unused[reason].push_back(table.columns[i++].name);
    }
    unused.erase("");
    for (const auto& [reason, names] : unused) {
        lines.push_back({"Not used", briefList(names) + " (" + reason + ")"});
    }
    for (const SkippedLines& skipped : data->skipped) {
        lines.push_back({"Skipped", skippedText(skipped), true});
    }
    if (data->testRows) {
        lines.push_back({"Test rows", countText(data->testRows->size())});
    }
    for (const std::string& note : data->notes) {
        lines.push_back({"Note", note, true});
    }
    return lines;
}

Json tableReportJson(const LoadedTable& loaded, const TableData& data) {
    const Table& table = loaded.table;
    const auto nameOf = [&table](int column) {
        return std::visit([](const auto& ref) { return Json(ref); }, refTo(table, column));
    };
    const auto [separator, decimal] = layoutWords(table.layout);
    Json report{
        {"encoding", loaded.encoding},
        {"separator", separator},
        {"decimal", decimal},
        {"header", table.hasHeader()},
        {"rows", table.rowCount()},
        {"columns", table.width()},
        {"label", nameOf(data.roles.label)},
        {"classes", Json::object()},
        {"inputs", Json::array()},
        {"used_rows", data.rows->size()},
        {"used_classes", Json::object()},
        {"unused_columns", Json::array()},
        {"skipped", Json::array()},
        {"notes", data.notes},
        {"categories", Json::object()},
        {"filled_cells", data.filledCells},
        {"count", data.roles.count ? nameOf(*data.roles.count) : Json()},
        {"offered", data.offeredOutputs.names()},
        {"offered_network", data.offeredOutputs.empty() ? Json() : offeredNetworkJson(data.offeredOutputs)},
        {"configurations", data.configurations}};
    for (const InputColumn& column : data.rows->columns) {
        if (column.isCategory()) {
            report["categories"][column.name] = column.levels;
        }
    }
    const ColumnClasses classes(table.columns[data.roles.label]);
    for (std::size_t c = 0; c < classes.names.size(); ++c) {
        report["classes"][classes.names[c]] = classes.counts[c];
    }
    for (std::size_t c = 0; c < data.classNames.size(); ++c) {
        report["used_classes"][data.classNames[c]] = data.rows->counts[c];
    }
    if (data.roles.count) {
        report["classes"] = report["used_classes"];
    }
    for (const int column : data.roles.inputs) {
        report["inputs"].push_back(nameOf(column));
    }
    for (int column = 0; column < table.width(); ++column) {
        if (const std::string& reason = data.roles.whyUnused[column]; !reason.empty()) {
            report["unused_columns"].push_back({{"column", nameOf(column)}, {"reason", reason}});
        }
    }
    for (const SkippedLines& skipped : data.skipped) {
        report["skipped"].push_back(
            {{"reason", skipped.reason}, {"count", skipped.count}, {"first_lines", skipped.firstLines}});
    }
    return report;
}

std::vector<std::string> tableWarnings(const TableData& data) {
    std::vector<std::string> warnings;
    for (const SkippedLines& skipped : data.skipped) {
        warnings.push_back("Skipped " + skippedText(skipped) + ".");
    }
    warnings.insert(warnings.end(), data.notes.begin(), data.notes.end());
    return warnings;
}

std::string columnsInUse(const TableData& data, std::size_t mostInList) {
    std::string text =
        "Label: " + data.labelName + (data.roles.count ? ". Rows stand for their counts." : ".");
    for (const auto& [heading, names] : {std::pair(" Inputs: ", namesOfInputs(data, false)),
                                         {" Given outputs: ", namesOfInputs(data, true)},
                                         {" Left out: ", data.leftOut}}) {
        text += names.empty() ? "" : heading + briefList(names, mostInList) + ".";
    }
    return text;
}

}  // namespace plab
