#include "core/io/tables/table_text.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/text/encoding.h"

namespace plab {
namespace {

void refuseOtherKinds(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr const char* picture = "a picture, not a table. Use the file of the numbers themselves, as CSV";
    constexpr const char* archive = "compressed, or one of R's own files. Unpack it, or write it out as CSV";
    static constexpr std::array<std::pair<std::string_view, const char*>, 14> kinds{
        {{"PK\x03\x04",
          "a workbook (Excel or OpenDocument) or a ZIP archive. In the spreadsheet, save the sheet as CSV, "
          "or copy its cells and paste them"},
         {"\xD0\xCF\x11\xE0",
          "an Excel workbook. In the spreadsheet, save the sheet as CSV, or copy its cells and paste them"},
         {"\x89PNG", picture},
         {"\xFF\xD8\xFF", picture},
         {"GIF89a", picture},
         {"%PDF-", "a PDF, not a table. Copy its rows and paste them, or save them as CSV"},
         {"\x1F\x8B", archive},
         {"\xFD"
          "7zXZ",
          archive},
         {"BZh91", archive},
         {"PAR1\x15", "a Parquet file. Write it out as CSV"},
         {"\x93NUMPY", "a NumPy array. Write it out with savetxt"},
         {"SQLite format 3\0"sv, "a database. Export one table as CSV"},
         {"MATLAB 5.0", "a MATLAB file. Write it out as CSV"},
         {"{\\rtf", "rich text. Save it as plain text"}}};
    for (const auto& [start, what] : kinds) {
        if (bytes.starts_with(start)) {
            throw InputError(std::string("it is ") + what);
        }
    }
}

void refuseMarkup(std::string_view text) {
    const std::string start = lowerCase(text.substr(0, 20));
    if (std::ranges::any_of(std::array{"<!doctype", "<html", "<?xml", "<svg", "<table"},
                            [&start](const char* tag) { return start.starts_with(tag); })) {
        throw InputError(
            "it is a web page or XML, not a table. Download the raw file, or save the table as CSV");
    }
    if ((text.starts_with('{') && text.ends_with('}')) || (text.starts_with('[') && text.ends_with(']'))) {
        throw InputError("it is JSON, not a table. Save it as CSV, with a row for each sample");
    }
}

}  // namespace

TableText decodeTable(std::string_view bytes, const std::string& encoding) {
    refuseOtherKinds(bytes);
    TableText table{{}, encodingOf(bytes, encoding)};
    std::string& text = table.text = decoded(bytes, table.encoding);
    text.erase(text.find_last_not_of('\x1A') + 1);  // The end of a file under DOS
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        throw InputError("line " + std::to_string(1 + std::ranges::count(text.substr(0, zero), '\n')) +
                         " has a zero byte, so it is not text. Save the table as CSV, or if it is UTF-16, "
                         "set the encoding (table.encoding)");
    }
    refuseMarkup(trimmed(text));
    return table;
}

}  // namespace plab
