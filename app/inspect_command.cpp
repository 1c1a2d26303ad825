#include "app/command.h"
#include "app/console.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tables/table_report.h"

namespace plab {
namespace {

ReadingOptions readingOptions(const Arguments& arguments) {
    ReadingOptions options{.skipLines = arguments.integer("skip-lines", 0, 0, limits::tableRows)};
    for (const Setting<ReadingOptions>& setting : ReadingOptions::settings()) {
        if (const QString name = QString::fromStdString(setting.info.key);
            setting.info.type == SettingType::Choice && arguments.has(name)) {
            setting.info.check(arguments.text(name), "--");
            setting.set(options, arguments.text(name));
        }
    }
    if (arguments.has("missing")) {
        options.missing = arguments.texts("missing");
    }
    if (arguments.has("gaps")) {
        const Setting<ReadingOptions>& gaps = ReadingOptions::gapsSetting();
        gaps.info.check(arguments.text("gaps"), "--");
        gaps.set(options, arguments.text("gaps"));
    }
    if (arguments.has("encoding")) {
        options.encoding = arguments.text("encoding");
    }
    return options;
}

void printReading(const Arguments& arguments) {
    ProgressBar bar("Reading");
    const LoadedTable loaded = loadTable({arguments.operand()}, readingOptions(arguments), std::ref(bar));
    bar.erase();
    const std::vector<std::string> inputs = arguments.texts("input");
    const std::vector<std::string> categories = arguments.texts("category");
    const TableSpec spec = tableSpecOf(
        loaded,
        {.label = arguments.has("label") ? std::optional<ColumnRef>(arguments.text("label")) : std::nullopt,
         .inputs = {inputs.begin(), inputs.end()},
         .marks = {.categories = {categories.begin(), categories.end()},
                   .count = arguments.has("count") ? std::optional<ColumnRef>(arguments.text("count"))
                                                   : std::nullopt}});
    if (arguments.has("json")) {
        print(tableReportJson(loaded, *spec.data).dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
        return;
    }
    std::vector<std::vector<std::string>> rows;
    for (const ReportLine& line : tableReport(loaded, &*spec.data)) {
        rows.push_back({line.heading, line.text});
    }
    print(alignedTable(rows, 2));
}

}  // namespace

Command inspectCommand() {
    return {
        .name = "inspect",
        .operand = "TABLE",
        .summary = "Prints how a table is read.",
        .options = {{"label", "The column of the classes: its name, or its number from 1.", "COLUMN"},
                    {"input", "A column to use as an input. May be repeated.", "COLUMN"},
                    {"category", "A column of numbers to treat as a category. May be repeated.", "COLUMN"},
                    {"missing", "A cell that means missing, in place of the usual ones. May be repeated.",
                     "TEXT"},
                    {"count", "A column that says how many cases each row stands for.", "COLUMN"},
                    {"encoding", "Such as windows-1252. The default is UTF-8.", "NAME"},
                    {"gaps", "fill or drop.", "WORD"},
                    {"separator", "comma, semicolon, tab, bar or spaces.", "WORD"},
                    {"decimal", "point or comma.", "WORD"},
                    {"header", "yes or no.", "WORD"},
                    {"skip-lines", "Lines to ignore at the top.", "N"},
                    {"json", "Prints JSON instead of text."}},
        .run = printReading};
}

}  // namespace plab
