#include "tests/support/random_tables.h"

#include <fmt/format.h>
#include <QStringEncoder>

#include <cmath>

#include "core/base/text.h"
#include "tests/support/dice.h"

namespace plab::testing {
namespace {

struct Dialect {
    explicit Dialect(Dice& dice)
        : separator(dice.oneOf<std::string>({",", ", ", ";", "\t", "|", " ", "   "})),
          end(dice.oneOf<std::string>({"\n", "\r\n", "\r"})),
          hasHeader(dice.chance(0.7)),
          hasDecimalCommas(dice.chance(0.3)),
          quotesAll(dice.chance(0.2)),
          labelIsFirst(dice.chance(0.3)),
          rowNames(hasHeader ? dice.whole(0, 3) : 0) {
        preamble = dice.oneOf<std::string>(
            {"", "", "# Measured on 3 May, by hand" + end + "# 2 runs" + end, "Results" + end + end});
    }

    std::string quoted(const std::string& cell) const {
        if (!quotesAll && cell.find_first_of(separator.substr(0, 1) + "\"") == std::string::npos) {
            return cell;
        }
        return "\"" + QString::fromStdString(cell).replace("\"", "\"\"").toStdString() + "\"";
    }

    /// Row −1 is the header.
    std::string line(std::vector<std::string> cells, const std::string& label, int row) const {
        cells.insert(labelIsFirst ? cells.begin() : cells.end(), label);
        std::ranges::transform(cells, cells.begin(),
                               [this](const std::string& cell) { return quoted(cell); });
        if (rowNames > 1 && row >= 0) {
            cells.insert(cells.begin(), quoted(std::to_string(row + 1)));
        } else if (rowNames == 2) {
            cells.insert(cells.begin(), "\"\"");
        }
        return joined(cells, separator) + end;
    }

    std::string number(Dice& dice, double& value) const {
        std::string text = dice.chance(0.1) ? fmt::format("{:.2e}", dice.real(-1e-9, 1e-9))
                                            : fmt::format("{:.{}f}", dice.real(-50, 50), dice.whole(1, 5));
        value = parseNumber(text).value();
        std::ranges::replace(text, '.', hasDecimalCommas ? ',' : '.');
        return text;
    }

    std::string separator;
    std::string end;
    bool hasHeader;
    bool hasDecimalCommas;
    bool quotesAll;
    bool labelIsFirst;
    int rowNames;  ///< 2: under an empty cell; 3: under none
    std::string preamble;
};

void encodeAtRandom(WrittenTable& table, const std::string& text, Dice& dice) {
    const auto encoding =
        dice.oneOf({QStringConverter::Utf8, QStringConverter::Utf8, QStringConverter::Utf16LE,
                    QStringConverter::Utf16BE, QStringConverter::Latin1});
    QStringEncoder encoder(
        encoding, dice.chance(0.5) ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    table.bytes = QByteArray(encoder(QString::fromStdString(text))).toStdString();
    if (!QStringConverter::encodingForData(table.bytes) && encoding != QStringConverter::Utf8) {
        table.encoding = QStringConverter::nameForEncoding(encoding);
    }
}

}  // namespace

WrittenTable randomTable(std::uint32_t seed) {
    Dice dice(seed);
    const Dialect dialect(dice);
    const int inputs = dice.whole(1, 6);
    WrittenTable table{.rows = dice.whole(12, 60), .inputs = Matrix(inputs, 0)};
    const auto classes = dice.oneOf<std::vector<std::string>>({{"0", "1"},
                                                               {"i", "I", "3'"},
                                                               {"-1", "1", "10"},
                                                               {"très \"bien\"", "a, b; c", "=1+1"},
                                                               {"class 1", "class 2"},
                                                               {"+", "-"}});
    std::vector<std::string> names;
    for (int d = 0; d < inputs; ++d) {
        names.push_back(dice.oneOf<std::string>({"v", "Größe ", "mass (g), "}) + std::to_string(d));
    }
    std::string text = dialect.preamble + (dialect.hasHeader ? dialect.line(names, "class", -1) : "");
    for (int row = 0; row < table.rows; ++row) {
        const bool lacksOne = row > 5 && dice.chance(0.1);
        std::vector<std::string> cells;
        Vector values(inputs);
        for (double& value : values) {
            cells.push_back(dialect.number(dice, value));
        }
        const std::string& label = classes[row % classes.size()];
        if (lacksOne) {
            cells[dice.whole(0, inputs - 1)] =
                dice.oneOf<std::string>({"NA", "?", dialect.separator.starts_with(' ') ? "NaN" : ""});
        } else {
            table.inputs.conservativeResize(Eigen::NoChange, table.inputs.cols() + 1);
            table.inputs.rightCols(1) = values;
            table.labels.push_back(label);
        }
        text += dialect.line(cells, label, row) + (dice.chance(0.05) ? dialect.end : "");
    }
    text.resize(text.size() - (dice.chance(0.3) ? dialect.end.size() : 0));
    encodeAtRandom(table, text, dice);
    return table;
}

}  // namespace plab::testing
