#pragma once

#include <cstdint>

#include "core/base/setting.h"

namespace plab {

enum class Separator : std::uint8_t { Auto, Comma, Semicolon, Tab, Bar, Spaces };
enum class DecimalMark : std::uint8_t { Auto, Point, Comma };
enum class HeaderRow : std::uint8_t { Auto, Yes, No };

/// What the user says about how a table is written. The rest is guessed.
struct ReadingOptions {
    Separator separator = Separator::Auto;
    DecimalMark decimal = DecimalMark::Auto;
    HeaderRow header = HeaderRow::Auto;
    int skipLines = 0;

    static const Settings<ReadingOptions>& settings();
    bool operator==(const ReadingOptions&) const = default;
};

}  // namespace plab
