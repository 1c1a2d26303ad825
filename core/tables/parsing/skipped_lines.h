#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace plab {

/// Lines of a file that were left out for one reason.
struct SkippedLines {
    std::string reason;
    int count = 0;
    std::vector<int> firstLines;
    bool areShort = false;  ///< They may well be rows of data, with cells missing
};

inline SkippedLines& noteSkipped(std::vector<SkippedLines>& skipped, const std::string& reason, int line) {
    auto found = std::ranges::find(skipped, reason, &SkippedLines::reason);
    if (found == skipped.end()) {
        found = skipped.insert(found, {reason});
    }
    if (++found->count <= 5) {
        found->firstLines.push_back(line);
    }
    return *found;
}

}  // namespace plab
