#include "core/tables/parsing/column.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/parsing/cells.h"

namespace plab {

void Column::add(std::string_view cell, std::optional<double> value, bool isGap, int line) {
    numbers.push_back(isGap ? std::nan("") : value.value_or(std::nan("")));
    if (isGap) {
        ++gapCount;
        codes.insert(codes.end(), fewLevels_ ? 1 : 0, noLevel);
        return;
    }
    if (value) {
        if (numberCount++ == 0) {
            firstNumber_ = {line, inQuotes(asName(cell))};
        }
        hasPlainNumber_ = hasPlainNumber_ || !(cell.starts_with('(') || cell.ends_with('-'));
        isWhole = isWhole && *value == std::floor(*value);
    } else if (!isMissingNumber(cell) && wordCount++ == 0) {
        firstWord = {line, inQuotes(asName(cell.substr(0, 200)))};
    }
    if (fewLevels_) {
        addLevel(cell);
    }
}

void Column::finish() {
    if (numberCount > 0 && !hasPlainNumber_ && isWhole && declared.type == Declaration::Type::Unstated) {
        wordCount += std::exchange(numberCount, 0);
        firstWord = firstNumber_;
        std::ranges::fill(numbers, std::nan(""));
    }
}

void Column::addLevel(std::string_view cell) {
    if (const auto known = codeOf_.find(cell); known != codeOf_.end()) {
        codes.push_back(known->second);
    } else if (codeOf_.size() < 4 * std::size_t{limits::classes}) {  // Some may be spellings of one class
        std::string level = asName(cell);
        codes.push_back(level.empty() || (level != cell && isMissing(level))
                            ? noLevel
                            : static_cast<std::uint8_t>(levels.size()));
        codeOf_.emplace(cell, codes.back());
        if (codes.back() != noLevel) {
            levels.push_back(std::move(level));
        }
    } else {
        fewLevels_ = false;
        codes = std::vector<std::uint8_t>();
        levels.clear();
        codeOf_.clear();
    }
}

}  // namespace plab
