#pragma once

#include <cstdint>

#include "core/base/setting.h"

namespace plab {

enum class Separator : std::uint8_t { Auto, Comma, Semicolon, Tab, Bar, Spaces };
enum class DecimalMark : std::uint8_t { Auto, Point, Comma };
enum class HeaderRow : std::uint8_t { Auto, Yes, No };

enum class Gaps : std::uint8_t { Fill, Drop };
/// A document of format version 1 keeps its columns, rows and results, through any later save.
enum class Rules : std::uint8_t { Current, OfVersion1 };

/// What the user says about how a table is written. The rest is guessed.
struct ReadingOptions {
    Separator separator = Separator::Auto;
    DecimalMark decimal = DecimalMark::Auto;
    HeaderRow header = HeaderRow::Auto;
    int skipLines = 0;

    /// The cells that mean missing, in place of the usual ones. An empty cell always does.
    std::optional<std::vector<std::string>> missing;
    Gaps gaps = Gaps::Fill;
    Rules rules = Rules::Current;

    bool isCurrent() const { return rules == Rules::Current; }
    /// For another file of the same kind, such as a test file.
    ReadingOptions ofCompanion() const {
        return {separator, decimal, HeaderRow::Auto, 0, missing, gaps, rules};
    }

    /// Of the layout.
    static const Settings<ReadingOptions>& settings();
    /// `gaps`, then `rules`.
    static const Settings<ReadingOptions>& policies();
    bool operator==(const ReadingOptions&) const = default;
};

}  // namespace plab
