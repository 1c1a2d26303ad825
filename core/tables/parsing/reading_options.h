#pragma once

#include <cstdint>

#include "core/base/setting.h"

namespace plab {

enum class Separator : std::uint8_t { Auto, Comma, Semicolon, Tab, Bar, Spaces };
enum class DecimalMark : std::uint8_t { Auto, Point, Comma };
enum class HeaderRow : std::uint8_t { Auto, Yes, No };

enum class Gaps : std::uint8_t { Fill, Drop };

/// What the user says about how a table is written. The rest is guessed.
struct ReadingOptions {
    Separator separator = Separator::Auto;
    DecimalMark decimal = DecimalMark::Auto;
    HeaderRow header = HeaderRow::Auto;
    int skipLines = 0;

    /// The cells that mean missing, in place of the usual ones. An empty cell always does.
    std::optional<std::vector<std::string>> missing;
    Gaps gaps = Gaps::Fill;
    /// `automatic`, for UTF-8, or a name such as windows-1252. A byte-order mark overrules either.
    std::string encoding = automatic;
    std::string testEncoding;    ///< Of a test file; empty for the same
    bool keepsEveryRow = false;  ///< Empty rows and totals too, so that results line up with the file

    /// Returns the options for another file of the same kind, such as a test file.
    ReadingOptions ofCompanion() const {
        return {separator,
                decimal,
                HeaderRow::Auto,
                0,
                missing,
                gaps,
                testEncoding.empty() ? encoding : testEncoding};
    }

    /// These are the settings of the layout.
    static const Settings<ReadingOptions>& settings();
    static const Setting<ReadingOptions>& gapsSetting();
    bool operator==(const ReadingOptions&) const = default;
};

}  // namespace plab
