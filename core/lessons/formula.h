#pragma once

#include "core/lessons/live_text.h"

namespace plab {

/// An equation as a tree, ready to be typeset.
struct Formula {
    enum class Kind : std::uint8_t {
        Row,       ///< Its parts side by side
        Upright,   ///< A word, a figure or a sign
        Variable,  ///< A letter that stands alone
        Live,      ///< A number of the run
        Unknown,   ///< A command that is not understood, as it was typed
        Fraction,  ///< Its first part over its second
        Raised,
        Lowered,
        Bold,
        Hat,
        Bar,
        Limits  ///< An operator such as a sum, then what goes under it, then what goes over it
    };

    Kind kind = Kind::Row;
    std::string text;
    std::vector<Formula> parts;

    bool operator==(const Formula&) const = default;
};

/// Reads a small part of TeX: groups in braces, \frac, \text, \mathbf, \hat, \bar, ^, _ and the names of
/// common symbols. Spaces stay as they are typed. Any text gives a formula.
Formula parseFormula(const LiveText& text);

/// The commands in it that were not understood.
std::vector<std::string> unknownCommands(const Formula& formula);

}  // namespace plab
