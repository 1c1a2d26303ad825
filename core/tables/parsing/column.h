#pragma once

#include "core/tables/parsing/layout.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plab {

/// One column of a table, kept both as numbers and as kinds of text for as long as either could be of use.
class Column {
public:
    static constexpr std::uint8_t noLevel = 255;

    struct Cell {
        int line = 0;
        std::string text;
    };

    /// `value` is the number that the cell spells, if it spells one.
    void add(std::string_view cell, std::optional<double> value, bool isGap, int line);

    /// Call this after the last cell. Whole numbers that are all written as in "20-" or "(1)" are names.
    void finish();

    bool isNumeric() const {
        return declared.type == Declaration::Type::Unstated ? numberCount > wordCount
                                                            : declared.type == Declaration::Type::Number;
    }
    bool hasFewLevels() const { return fewLevels_; }

    std::string name;     ///< Unique, and never empty
    std::string heading;  ///< As the file has it
    Declaration declared;
    std::vector<double> numbers;      ///< NaN where there is none
    std::vector<std::uint8_t> codes;  ///< Into `levels`. Both are emptied if there are too many levels.
    std::vector<std::string> levels;
    int numberCount = 0;
    int wordCount = 0;
    int gapCount = 0;
    bool isWhole = true;  ///< All its numbers are
    std::optional<Cell> firstWord;

private:
    void addLevel(std::string_view cell);

    std::map<std::string, std::uint8_t, std::less<>> codeOf_;
    bool fewLevels_ = true;
    bool hasPlainNumber_ = false;
    std::optional<Cell> firstNumber_;
};

}  // namespace plab
